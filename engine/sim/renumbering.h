#pragma once

#include "engine/sim/state_fields.h"

namespace kz {

/// The new index of each old element of a list; `nullopt` for one that has gone.
using Mapping = std::vector<std::optional<int>>;

/// Carries the state's tagged fields over to an edited world, by what the table says that they refer to.
struct Renumbering {
    Mapping levels;
    Mapping mobs;
    Mapping tiles; ///< By TileId.
    Mapping items;
    Mapping weapons;
    Mapping teams;

    const Mapping* mappingOf(Refers refers) const
    {
        switch (refers) {
        case Refers::Nothing:
        case Refers::Entity: break;
        case Refers::Level: return &levels;
        case Refers::Mob: return &mobs;
        case Refers::Tile: return &tiles;
        case Refers::Item: return &items;
        case Refers::Weapon: return &weapons;
        case Refers::Team: return &teams;
        }
        return nullptr;
    }

    /// False if the value cannot do without something that has gone. Such an element leaves its list.
    template <typename Value>
    bool apply(const StateField& field, Value& value) const
    {
        if constexpr (Described<Value>) {
            bool kept = true;
            FieldsOf<Value>::each([&](const StateField& row,
                                      auto& member) { kept = (row.tag == 0 || apply(row, member)) && kept; },
                                  value);
            return kept;
        } else if constexpr (requires { value.remove(0), value[0].present; }) {
            for (uint32_t index = 0; index < value.size(); ++index) {
                if (value[index].present && !apply(field, value[index]))
                    value.remove(index);
            }
        } else if constexpr (StateList<Value>) {
            Value kept;
            for (auto& element : value) {
                if (apply(field, element))
                    kept.push_back(element);
            }
            value = std::move(kept);
        } else if constexpr (requires { value.has_value(); }) {
            if (value && !apply(field, *value))
                value.reset();
        } else if constexpr (std::is_integral_v<Value>) {
            if (const Mapping* mapping = mappingOf(field.refers)) {
                const auto now = (*mapping)[value];
                value = static_cast<Value>(now.value_or(0));
                return now.has_value();
            }
        }
        return true;
    }
};

} // namespace kz
