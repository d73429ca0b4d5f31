#pragma once

#include "engine/sim/state_field.h"
#include "engine/wire/bytes.h"

/// Writes and reads whatever engine/sim/state_fields.h describes.
namespace kz::spectator {

template <typename Value>
void writeMember(ByteWriter& writer, const StateField& field, const Value& value)
{
    if constexpr (std::same_as<Value, QString>)
        writer.text(value);
    else if constexpr (!Described<Value> && !StateList<Value>)
        field.first.isByte ? writer.u8(toNumber(value)) : writer.varint(toNumber(value));
}

template <typename Value>
void readMember(ByteReader& reader, const StateField& field, Value& value)
{
    if constexpr (std::same_as<Value, QString>) {
        value = reader.text(field.name, static_cast<int>(field.most));
    } else if constexpr (!Described<Value> && !StateList<Value>) {
        const uint64_t number = field.first.isByte ? reader.u8(field.name) : reader.varint(field.name);
        if (number > toNumber(field.most))
            return reader.fail();
        value = fromNumber<Value>(number);
    }
}

/// A length goes before these, so that a reader can skip a field that it does not know.
template <typename Value>
inline constexpr bool hasLength = Described<Value> || StateList<Value> || std::same_as<Value, QString>;

/// What turns the tagged fields of `from` into those of `to`. For a struct, that is each field that differs
/// and then a zero. For a list, it is its length and each element that is new or differs.
template <typename Value>
void writeChanges(ByteWriter& writer, const StateField& field, const Value& from, const Value& to)
{
    if constexpr (Described<Value>) {
        FieldsOf<Value>::each(
            [&]<typename Member>(const StateField& row, const Member& was, const Member& now) {
                if (row.tag == 0 || !differs(row, was, now))
                    return;
                writer.varint(row.tag << 1 | int{hasLength<Member>});
                if constexpr (Described<Member> || StateList<Member>) {
                    ByteWriter inner;
                    writeChanges(inner, row, was, now);
                    writer.blob(inner.bytes());
                } else {
                    writeMember(writer, row, now);
                }
            },
            from, to);
        writer.u8(0);
    } else if constexpr (StateList<Value>) {
        const typename Value::value_type blank{};
        writer.varint(to.size());
        for (size_t index = 0, cursor = 0; index < to.size(); ++index) {
            const bool isNew = index >= from.size();
            if ((isNew && !field.lengthIsKnown) || differs(field, isNew ? blank : from[index], to[index])) {
                writer.varint(index - std::exchange(cursor, index + 1));
                writeChanges(writer, {}, isNew ? blank : from[index], to[index]);
            }
        }
    } else {
        writeMember(writer, field, to);
    }
}

template <typename Value>
void readChanges(ByteReader& reader, const StateField& field, Value& value)
{
    if constexpr (Described<Value>) {
        while (const int key = reader.number("field", UINT16_MAX)) {
            bool known = false;
            FieldsOf<Value>::each(
                [&]<typename Member>(const StateField& row, Member& member) {
                    if (row.tag == 0 || key != (row.tag << 1 | int{hasLength<Member>}))
                        return;
                    known = true;
                    reader.explain([&] { return row.name; });
                    if constexpr (Described<Member> || StateList<Member>)
                        reader.within(reader.count("length", INT_MAX),
                                      [&] { readChanges(reader, row, member); });
                    else
                        readMember(reader, row, member);
                },
                value);
            if (!known && (key & 1) != 0)
                reader.raw("unknown", reader.count("length", INT_MAX));
            else if (!known)
                reader.varint("unknown");
        }
    } else if constexpr (StateList<Value>) {
        const size_t size = reader.varint("count", field.most);
        // The inspector decodes a delta without the frames before it, and wants only the names.
        const bool resizes = !field.lengthIsKnown && !reader.isNoting();
        // Each new element takes a byte or more, so a short frame cannot make a long list.
        if (resizes && size > value.size() + reader.remaining())
            return reader.fail();
        if (resizes)
            value.resize(size);
        typename Value::value_type scratch{};
        for (size_t index = 0; reader.more(); ++index) {
            index += reader.varint("skipped", size);
            if (index >= size)
                return reader.fail();
            readChanges(reader, {0, field.name, field.most}, index < value.size() ? value[index] : scratch);
        }
    } else {
        readMember(reader, field, value);
    }
}

} // namespace kz::spectator
