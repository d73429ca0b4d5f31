#include "engine/world/formats/parameter_reader.h"

#include "engine/world/references.h"

#include <QRegularExpression>

namespace kz {
namespace {

std::optional<int> readNumber(TomlSection& section, const char* key, const Parameter& parameter,
                              const World& world, int index)
{
    const toml::node& node = *section.find(key);
    const toml::array* pair = parameter.element ? node.as_array() : nullptr;
    const bool isPair = pair != nullptr && pair->size() == 2;
    // One number stands for both ends, and the first end has reported any fault.
    if (parameter.element == 1 && !isPair)
        return findParameter(parameter.group, QString(parameter.key))->get(world, index);
    if (pair != nullptr && !isPair) {
        section.fail(key, "must be [shortest, longest], or one number");
        return std::nullopt;
    }
    const auto value = section.number(key, isPair ? (*pair)[parameter.element.value_or(0)] : node,
                                      parameter.minimum, parameter.maximum, parameter.scale);
    if (!value || parameter.allows(*value))
        return value;
    section.fail(key, parameter.text(*value) + " must be odd, so that one side has the majority");
    return std::nullopt;
}

std::optional<char32_t> readMark(TomlSection& section, const char* key, const World& world, int tile)
{
    const auto text = section.text(key);
    if (!text)
        return std::nullopt;
    const auto marks = text->toUcs4();
    if (const auto fault = marks.size() == 1 ? markFault(world, tile, marks[0]) : "must be one character") {
        section.fail(key, *fault);
        return std::nullopt;
    }
    return marks[0];
}

std::vector<Drop> readDrops(TomlSection& section, const char* key)
{
    std::vector<Drop> drops;
    for (TomlSection& entry : section.sections(key, maxDrops, R"(like [{ what = "Key", chance = 0.5 }])")) {
        entry.require("what");
        Drop& drop = drops.emplace_back(Drop{entry.name("what").value_or("")});
        if (const toml::node* chance = entry.find("chance"))
            drop.chance = entry.number("chance", *chance, 0, milli, milli).value_or(drop.chance);
        entry.reportUnknownKeys();
    }
    return drops;
}

void readParameter(TomlSection& section, const char* key, const Parameter& parameter, World& world, int index)
{
    if (section.find(key) == nullptr)
        return;
    const auto store = [&](const auto& value) {
        if (value)
            parameter.set(world, index, static_cast<int>(*value));
    };
    const auto& choices = parameter.field.choices;
    switch (parameter.kind()) {
    case ParameterKind::Number: return store(readNumber(section, key, parameter, world, index));
    case ParameterKind::Flag: return store(section.flag(key));
    case ParameterKind::Choice:
        return store(section.choice(key, QStringList(choices.begin(), choices.end())));
    case ParameterKind::Colour: return store(readColour(section, key));
    case ParameterKind::Mark: return store(readMark(section, key, world, index));
    case ParameterKind::Drops: return parameter.setValue(world, index, readDrops(section, key));
    case ParameterKind::Text:
    case ParameterKind::Name:
        return parameter.setValue(world, index, section.name(key, parameter.maximum).value_or(""));
    }
}

/// Rows such as "trail.tile" and "trail.length", which share the table `outer`.
void readNested(TomlSection& section, const QByteArray& outer, std::span<const Parameter> rows, World& world,
                int index)
{
    QStringList keys;
    for (const Parameter& row : rows)
        keys << QString(row.key + outer.size() + 1) + " = ...";
    auto inner = section.section(outer.constData(), "like { " + keys.join(", ") + " }");
    if (!inner)
        return;
    for (const Parameter& row : rows)
        readParameter(*inner, row.key + outer.size() + 1, row, world, index);
    inner->reportUnknownKeys();
}

} // namespace

void readParameters(TomlSection& section, int format, World& world, ParameterGroup group, int index)
{
    for (int since = 1; since <= newestWorldFormat; ++since) {
        for (const std::span<const Parameter> rows : parametersByKey(group, since)) {
            const QByteArray outer = rows.front().outerKey();
            if (since > infoOf(group).format)
                requireFormat(section, outer.constData(), format, since);
            if (outer != rows.front().key) {
                readNested(section, outer, rows, world, index);
            } else {
                for (const Parameter& row : rows)
                    readParameter(section, row.key, row, world, index);
            }
        }
    }
}

std::optional<uint32_t> readColour(TomlSection& section, const char* key)
{
    const auto text = section.text(key);
    if (!text)
        return std::nullopt;
    if (QRegularExpression("\\A#[0-9a-fA-F]{6}\\z").match(*text).hasMatch())
        return text->mid(1).toUInt(nullptr, 16);
    section.fail(key, "must be six hex digits, like \"#6cc24a\"");
    return std::nullopt;
}

void requireFormat(TomlSection& section, const char* key, int format, int since)
{
    if (format < since && section.find(key) != nullptr)
        section.fail(
            key, QString("this is new in format %1; write `format = %1` at the top of the file").arg(since));
}

} // namespace kz
