#pragma once

#include "engine/sim/entity.h"

#include <climits>

namespace kz {

/// What a field's number is an index into.
enum class Refers : uint8_t { Nothing, Entity, Level, Mob, Tile, Item, Weapon, Team };

/// Where the first release put a field. That layout is frozen, and later fields are found by their tags.
struct FirstLayout {
    uint8_t mask = 0; ///< Its bit in a spectator's record. Without one, only a snapshot has it.
    bool isByte = false;
    /// Its place, from 1, in the checksum's sum for every entity, for a player, and for any other.
    uint8_t everyone = 0;
    uint8_t player = 0;
    uint8_t other = 0;
};

/// One row of the table in state_fields.h.
struct StateField {
    int tag; ///< Unique in its struct, and never reused. 0 for a field in the first layout.
    const char* name;
    int64_t most = INT_MAX / 2; ///< The largest number, or the longest text or list.
    Refers refers = Refers::Nothing;
    FirstLayout first{};
    bool lengthIsKnown = false; ///< Of a list whose length the first layout gives.
};

/// Specialised for each struct of the state, with `each(visit, structs...)`: it calls
/// `visit(field, members...)` for each row.
template <typename Struct>
struct FieldsOf;

template <typename Value>
concept Described = requires
{
    sizeof(FieldsOf<Value>);
};

template <typename Value>
concept StateList = !std::same_as<Value, QString> && requires(Value list)
{
    list.resize(0);
};

/// Any other member is a number that is never negative.
template <typename Value>
constexpr uint64_t toNumber(const Value& value)
{
    if constexpr (std::same_as<Value, Cell>)
        return value.y << 8 | value.x;
    else if constexpr (requires { value.has_value(); })
        return value ? toNumber(*value) + 1 : 0;
    else
        return static_cast<uint64_t>(value);
}

template <typename Value>
constexpr Value fromNumber(uint64_t number)
{
    if constexpr (std::same_as<Value, Cell>)
        return {static_cast<int>(number & UINT8_MAX), static_cast<int>(number >> 8)};
    else if constexpr (requires(Value value) { value.has_value(); })
        return number == 0 ? Value() : Value(fromNumber<typename Value::value_type>(number - 1));
    else
        return static_cast<Value>(number);
}

/// Whether any tagged field differs.
template <typename Value>
bool differs(const StateField& field, const Value& a, const Value& b)
{
    if constexpr (Described<Value>) {
        bool found = false;
        FieldsOf<Value>::each(
            [&](const StateField& row, const auto& from, const auto& to) {
                found = found || (row.tag != 0 && differs(row, from, to));
            },
            a, b);
        return found;
    } else if constexpr (StateList<Value>) {
        const typename Value::value_type blank{};
        bool found = a.size() != b.size() && !field.lengthIsKnown;
        for (size_t index = 0; index < b.size() && !found; ++index)
            found = differs(field, index < a.size() ? a[index] : blank, b[index]);
        return found;
    } else {
        return a != b;
    }
}

} // namespace kz
