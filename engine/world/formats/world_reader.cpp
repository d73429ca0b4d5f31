#include "engine/world/formats/world_reader.h"

#include "engine/world/formats/map_text.h"
#include "engine/world/formats/text_decoding.h"
#include "engine/world/formats/toml_section.h"
#include "engine/world/parameters.h"

#include <QRegularExpression>

namespace kz {
namespace {

constexpr qsizetype mostValues = 1'000'000;

void readParameters(TomlSection& section, ParameterGroup group, World& world, int mob = 0)
{
    for (const Parameter& parameter : parametersOf(group)) {
        const toml::node* node = section.find(parameter.key);
        if (node == nullptr)
            continue;
        const toml::array* pair = parameter.element ? node->as_array() : nullptr;
        const bool repeated = parameter.element == 1 && (pair == nullptr || pair->size() != 2);
        if (repeated) {
            // One number stands for both ends, and the first end has reported any fault.
            parameter.set(world, mob, findParameter(group, QString(parameter.key))->get(world, mob));
        } else if (pair != nullptr && pair->size() != 2) {
            section.fail(parameter.key, "must be [shortest, longest], or one number");
        } else if (const auto value =
                       section.number(parameter.key, pair != nullptr ? (*pair)[*parameter.element] : *node,
                                      parameter.minimum, parameter.maximum, parameter.scale)) {
            if (parameter.allows(*value))
                parameter.set(world, mob, *value);
            else
                section.fail(parameter.key,
                             parameter.text(*value) + " must be odd, so that one side has the majority");
        }
    }
}

void readGroup(TomlSection& root, const char* key, ParameterGroup group, World& world)
{
    if (auto section = root.section(key)) {
        readParameters(*section, group, world);
        section->reportUnknownKeys();
    }
}

std::optional<uint32_t> readColour(TomlSection& section)
{
    const auto text = section.text("colour");
    if (!text)
        return std::nullopt;
    if (QRegularExpression("\\A#[0-9a-fA-F]{6}\\z").match(*text).hasMatch())
        return text->mid(1).toUInt(nullptr, 16);
    section.fail("colour", "must be six hex digits, like \"#6cc24a\"");
    return std::nullopt;
}

void readMob(TomlSection& section, World& world)
{
    section.require("name");
    const QString name = section.name("name").value_or("");
    if (name == playerTypeName)
        section.fail("name", "\"player\" is kept for players");
    else if (!name.isEmpty() && world.findMob(name))
        section.fail("name", QString("another mob is already named \"%1\"").arg(name));

    MobType& mob = world.mobs.emplace_back(MobType{.name = name});
    QStringList behaviours;
    for (const BehaviourInfo& info : allBehaviours)
        behaviours << info.name;
    if (const auto behaviour = section.choice("behaviour", behaviours))
        mob.behaviour = static_cast<Behaviour>(*behaviour);
    if (const auto glyph = section.choice("glyph", QStringList(glyphNames.begin(), glyphNames.end())))
        mob.glyph = static_cast<Glyph>(*glyph);
    mob.colour = readColour(section);
    readParameters(section, ParameterGroup::Mob, world, static_cast<int>(world.mobs.size()) - 1);
    section.reportUnknownKeys();
}

Cell readCell(TomlSection& section, const char* key)
{
    section.require(key);
    const toml::node* node = section.find(key);
    const auto values = node != nullptr ? section.coordinates(key, *node, 2, "[x, y]") : std::nullopt;
    return values ? Cell{(*values)[0], (*values)[1]} : Cell{};
}

std::vector<Cell> readRoute(TomlSection& section)
{
    constexpr const char* shape = "a list of cells, like [[2, 3], [9, 3]]";
    const toml::node* node = section.find("route");
    if (node == nullptr)
        return {};
    if (!node->is_array() || node->as_array()->size() > maxRouteLength) {
        section.fail("route", QString("must be %1, and at most %2 of them").arg(shape).arg(maxRouteLength));
        return {};
    }
    std::vector<Cell> route;
    for (const toml::node& element : *node->as_array()) {
        const auto values = section.coordinates("route", element, 2, shape);
        if (!values)
            break;
        route.push_back({(*values)[0], (*values)[1]});
    }
    return route;
}

Spawn readSpawn(TomlSection& section)
{
    Spawn spawn;
    section.require("what");
    spawn.what = section.name("what").value_or("");
    if (const toml::node* node = section.find("area")) {
        if (const auto values = section.coordinates("area", *node, 4, "[x, y, width, height]"))
            spawn.area = Area{(*values)[0], (*values)[1], (*values)[2], (*values)[3]};
    }
    spawn.count = section.integer("count", 0, maxMobs).value_or(spawn.count);
    spawn.respawnMs = section.integer("respawn_ms", 0, maxRespawnMs).value_or(spawn.respawnMs);
    spawn.route = readRoute(section);
    section.reportUnknownKeys();
    return spawn;
}

Portal readPortal(TomlSection& section)
{
    section.require("to");
    Portal portal{readCell(section, "at"), section.name("to").value_or(""), readCell(section, "arrive")};
    section.reportUnknownKeys();
    return portal;
}

TerrainGrid readMap(TomlSection& section, SourceLines& lines)
{
    section.require("map");
    const auto text = section.text("map");
    if (!text)
        return {};
    ParsedMap map = parseMapText(*text);
    // TOML drops a line end that follows the opening quotes, so count back from the closing ones.
    const toml::source_region& source = section.find("map")->source();
    const auto textStart = std::max<qsizetype>(source.begin.line, source.end.line - text->count('\n'));
    const int firstRow = static_cast<int>(textStart) + map.firstRow;
    lines[section.path() + ".map"] = firstRow;
    if (!map.terrain) {
        section.fail("map", map.error);
        return {};
    }
    if (const auto& stranger = map.firstStranger) {
        const QString cause =
            QString("\"%1\" in cell (%2, %3) is not a terrain; use . # ~ % or _")
                .arg(stranger->mark, QString::number(stranger->cell.x), QString::number(stranger->cell.y));
        section.fail("map", cause, firstRow + stranger->cell.y);
    }
    return std::move(*map.terrain);
}

void readLevel(TomlSection& section, World& world, SourceLines& lines)
{
    Level level;
    level.name = section.name("name").value_or(QString("Level %1").arg(world.levels.size() + 1));
    if (world.findLevel(level.name))
        section.fail("name", QString("another level is already named \"%1\"").arg(level.name));
    level.terrain = readMap(section, lines);
    for (TomlSection& spawn : section.sections("spawn", maxSpawnsPerLevel))
        level.spawns.push_back(readSpawn(spawn));
    for (TomlSection& portal : section.sections("portal", maxPortalsPerLevel))
        level.portals.push_back(readPortal(portal));
    section.reportUnknownKeys();
    world.levels.push_back(std::move(level));
}

World readRoot(TomlSection& root, LoadedWorld& result)
{
    World world;
    root.require("format");
    const auto format = root.integer("format", 1, INT_MAX);
    if (format > newestWorldFormat) {
        root.fail("format",
                  QString("this world is in format %1, which is newer than this program; it reads up to "
                          "format %2. Update KillZone Studio to open it")
                      .arg(*format)
                      .arg(newestWorldFormat));
        return world;
    }
    world.name = root.name("name").value_or("Untitled");
    readGroup(root, "rules", ParameterGroup::Rules, world);
    readGroup(root, "player", ParameterGroup::Player, world);
    for (TomlSection& mob : root.sections("mob", maxMobTypes))
        readMob(mob, world);
    for (TomlSection& level : root.sections("level", maxLevels))
        readLevel(level, world, result.lines);
    root.reportUnknownKeys();
    if (world.levels.empty() && result.problems.empty())
        root.fail("level", "a world needs at least one [[level]] with a map");
    return world;
}

/// The parser's complaint, with the line's own words so that the key is named.
LoadedWorld syntaxFailure(const toml::parse_error& error, const QString& text)
{
    const int line = static_cast<int>(error.source().begin.line);
    const QString written = text.section('\n', line - 1, line - 1).trimmed().left(maxNameLength);
    QString cause = QString::fromStdString(std::string(error.description()));
    if (cause.endsWith("end-of-file"))
        cause = "the file is cut short, or a quote or a bracket is never closed";
    return LoadedWorld::failure(written.isEmpty() ? cause : QString("%1 (in `%2`)").arg(cause, written),
                                line);
}

} // namespace

LoadedWorld readWorld(const QByteArray& bytes)
{
    const QString text = decodeText(bytes);
    // The parser takes about a second for every four million values, so count them roughly first.
    if (text.count(',') + text.count('=') + text.count('[') > mostValues)
        return LoadedWorld::failure("the file is too large; the limit is a million values");
    toml::table table;
    try {
        table = toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        return syntaxFailure(error, text);
    }
    LoadedWorld result;
    TomlSection root(table, "", result);
    World world = readRoot(root, result);
    std::stable_sort(result.problems.begin(), result.problems.end(),
                     [](const Problem& a, const Problem& b) { return a.line < b.line; });
    if (!hasErrors(result.problems))
        result.world = std::move(world);
    return result;
}

} // namespace kz
