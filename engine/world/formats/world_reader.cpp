#include "engine/world/formats/world_reader.h"

#include "engine/world/formats/art_tables.h"
#include "engine/world/formats/map_text.h"
#include "engine/world/formats/parameter_reader.h"
#include "engine/world/formats/text_decoding.h"
#include "engine/world/formats/world_tables.h"
#include "engine/world/references.h"

namespace kz {
namespace {

constexpr qsizetype mostValues = 1'000'000;

void readMobLooks(TomlSection& section, MobType& mob)
{
    QStringList behaviours;
    for (const BehaviourInfo& info : allBehaviours)
        behaviours << info.name;
    if (const auto behaviour = section.choice("behaviour", behaviours))
        mob.behaviour = static_cast<Behaviour>(*behaviour);
    if (const auto glyph = section.choice("glyph", QStringList(glyphNames.begin(), glyphNames.end())))
        mob.glyph = static_cast<Glyph>(*glyph);
    mob.colour = readColour(section, "colour");
}

void readGroup(TomlSection& root, int format, World& world, ParameterGroup group)
{
    const GroupInfo& info = infoOf(group);
    requireFormat(root, info.key, format, info.format);
    if (!info.named) {
        if (auto section = root.section(info.key)) {
            readParameters(*section, format, world, group, addPart(world, group));
            section->reportUnknownKeys();
        }
        return;
    }
    for (TomlSection& section : root.sections(info.key, info.most)) {
        section.require("name");
        const QString name = section.name("name").value_or("");
        const int index = addPart(world, group, name);
        if (const auto fault = name.isEmpty() ? std::nullopt : nameFault(world, group, index, name))
            section.fail("name", *fault);
        if (group == ParameterGroup::Mob)
            readMobLooks(section, world.mobs.back());
        if (group == ParameterGroup::Tile) {
            section.require("mark");
            world.tiles.back().mark = 0; // So that a tile without one clashes with no other.
        }
        readParameters(section, format, world, group, index);
        section.reportUnknownKeys();
    }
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
    return spawn;
}

Portal readPortal(TomlSection& section)
{
    section.require("to");
    Portal portal{readCell(section, "at"), section.name("to").value_or(""), readCell(section, "arrive")};
    section.reportUnknownKeys();
    return portal;
}

TerrainGrid readMap(TomlSection& section, const World& world, SourceLines& lines)
{
    section.require("map");
    const auto text = section.text("map");
    if (!text)
        return {};
    ParsedMap map = parseMapText(*text, world.tiles);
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
                .arg(stranger->mark, QString::number(stranger->cell.x), QString::number(stranger->cell.y)) +
            (world.tiles.empty() ? "" : ", or the `mark` of a [[tile]]");
        section.fail("map", cause, firstRow + stranger->cell.y);
    }
    return std::move(*map.terrain);
}

void readLevel(TomlSection& section, int format, World& world, SourceLines& lines)
{
    const QString name = section.name("name").value_or(QString("Level %1").arg(world.levels.size() + 1));
    if (world.findLevel(name))
        section.fail("name", QString("another level is already named \"%1\"").arg(name));
    Level& level = world.levels.emplace_back(Level{name, readMap(section, world, lines)});
    int index = countOf(world, ParameterGroup::Spawn);
    for (TomlSection& spawn : section.sections("spawn", maxSpawnsPerLevel)) {
        level.spawns.push_back(readSpawn(spawn));
        readParameters(spawn, format, world, ParameterGroup::Spawn, index++);
        spawn.reportUnknownKeys();
    }
    for (TomlSection& portal : section.sections("portal", maxPortalsPerLevel))
        level.portals.push_back(readPortal(portal));
    section.reportUnknownKeys();
}

World readRoot(TomlSection& root, LoadedWorld& result)
{
    World world;
    root.require("format");
    const int format = root.integer("format", 1, INT_MAX).value_or(newestWorldFormat);
    if (format > newestWorldFormat) {
        root.fail("format",
                  QString("this world is in format %1, which is newer than this program; it reads up to "
                          "format %2. Update KillZone Studio to open it")
                      .arg(format)
                      .arg(newestWorldFormat));
        return world;
    }
    world.name = root.name("name").value_or("Untitled");
    readParameters(root, format, world, ParameterGroup::World);
    for (const ParameterGroup group : groupsInFiles)
        readGroup(root, format, world, group);
    for (TomlSection& level : root.sections("level", maxLevels))
        readLevel(level, format, world, result.lines);
    readArt(root, format, world);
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
    if (const auto line = lineOfStrayByte(bytes))
        return LoadedWorld::failure("this line has a byte that is not UTF-8, as the rest of the file is; "
                                    "type its unusual characters again",
                                    *line);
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
