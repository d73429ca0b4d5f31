#include "engine/import/tiled/tmx_writer.h"

#include "engine/import/tiled/tiled_map.h"
#include "engine/world/cells.h"
#include "engine/world/formats/world_writer.h"

#include <QVariant>
#include <QXmlStreamWriter>
#include <QtEndian>

namespace kz {
namespace {

using Attributes = std::vector<std::pair<const char*, QVariant>>;

enum class Packing : uint8_t { Csv, Zlib };

QString csvOf(const std::vector<uint32_t>& gids, int width)
{
    QString rows;
    for (size_t index = 0; index < gids.size(); ++index) {
        if (index % width == 0)
            rows += '\n';
        rows += QString::number(gids[index]);
        rows += ',';
    }
    return rows.chopped(1) + '\n';
}

QString zlibOf(const std::vector<uint32_t>& gids)
{
    QByteArray bytes(std::ssize(gids) * qsizetype{sizeof(uint32_t)}, 0);
    qToLittleEndian<uint32_t>(gids.data(), std::ssize(gids), bytes.data());
    // Qt puts a length before zlib's own stream.
    return qCompress(bytes).sliced(sizeof(uint32_t)).toBase64();
}

/// Tiled stretches an object's tile over its whole size, so only a spawn of one cell can be a tile object.
bool fillsOneCell(const Spawn& spawn)
{
    return spawn.area && spawn.area->width == 1 && spawn.area->height == 1;
}

class TmxWriter {
public:
    TmxWriter(const World& world, Packing packing, QByteArray& bytes)
        : m_world(&world)
        , m_packing(packing)
        , m_xml(&bytes)
    {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
    }

    void write(const std::vector<TmxTileset>& tilesets)
    {
        constexpr int layersPerLevel = 5;
        int objects = 0;
        for (const Level& level : m_world->levels) {
            m_bounds.width = std::max(m_bounds.width, level.terrain.width());
            m_bounds.height = std::max(m_bounds.height, level.terrain.height());
            objects += static_cast<int>(level.portals.size());
            for (const Spawn& spawn : level.spawns)
                objects += (spawn.route.empty() ? 1 : 2) + (fillsOneCell(spawn) ? 0 : 1);
        }
        m_xml.writeStartDocument();
        open("map", {{"version", "1.8"},
                     {"orientation", "orthogonal"},
                     {"renderorder", "right-down"},
                     {"width", m_bounds.width},
                     {"height", m_bounds.height},
                     {"tilewidth", tmxTileSide},
                     {"tileheight", tmxTileSide},
                     {"infinite", 0},
                     {"nextlayerid", static_cast<int>(m_world->levels.size()) * layersPerLevel + 1},
                     {"nextobjectid", objects + 1}});
        writeSettings();
        for (const TmxTileset& tileset : tilesets)
            writeTileset(tileset);
        for (const Level& level : m_world->levels)
            writeLevel(level);
        m_xml.writeEndDocument();
    }

private:
    void open(const char* name, const Attributes& attributes = {})
    {
        m_xml.writeStartElement(name);
        for (const auto& [key, value] : attributes)
            m_xml.writeAttribute(key, value.toString());
    }

    void close() { m_xml.writeEndElement(); }

    void leaf(const char* name, const Attributes& attributes)
    {
        open(name, attributes);
        close();
    }

    void writeProperty(const char* name, const char* type, const QVariant& value)
    {
        leaf("property", {{"name", name}, {"type", type}, {"value", value}});
    }

    void writeSettings()
    {
        World settings = *m_world;
        settings.levels.clear();
        open("properties");
        open("property", {{"name", tiled::worldProperty}});
        m_xml.writeCharacters(QString::fromUtf8(writeWorld(settings)));
        close();
        close();
    }

    /// A tile's gid is its TileId plus 1. The portal's comes next, and then those of the spawns.
    void writeTileset(const TmxTileset& tileset)
    {
        const int count = static_cast<int>(tileset.tiles.size());
        open("tileset", {{"firstgid", m_gids + 1},
                         {"name", tileset.name},
                         {"tilewidth", tmxTileSide},
                         {"tileheight", tmxTileSide},
                         {"tilecount", count},
                         {"columns", count},
                         {"objectalignment", "topleft"}});
        leaf("image", {{"source", tileset.image}, {"width", count * tmxTileSide}, {"height", tmxTileSide}});
        for (int id = 0; const TmxTileset::Tile& tile : tileset.tiles) {
            ++m_gids;
            open("tile", {{"id", id++}, {"type", tile.type}});
            if (const Spawn& spawn = tile.spawn; !spawn.what.isEmpty()) {
                m_spawnGids[{spawn.what, spawn.team}] = m_gids;
                open("properties");
                writeProperty("what", "string", spawn.what);
                if (!spawn.team.isEmpty())
                    writeProperty("team", "string", spawn.team);
                close();
            }
            close();
        }
        close();
    }

    /// 0 for a name that dangles.
    int gidOf(const Spawn& spawn) const
    {
        return m_spawnGids.value({spawn.what, spawn.team}, m_spawnGids.value({spawn.what, {}}));
    }

    void writeLevel(const Level& level)
    {
        const bool shown = &level == &m_world->levels.front();
        open("group", {{"id", ++m_layers}, {"name", level.name}, {"visible", shown ? 1 : 0}});
        writeTiles("Ground", level.terrain,
                   [](Tile tile) { return std::optional(tile.like == Terrain::Wall ? Tile() : tile); });
        writeTiles(tiled::wallsLayerName, level.terrain,
                   [](Tile tile) { return tile.like == Terrain::Wall ? std::optional(tile) : std::nullopt; });
        open("objectgroup", {{"id", ++m_layers}, {"name", "Spawns and portals"}});
        for (const Spawn& spawn : level.spawns)
            writeSpawn(spawn, spawn.area.value_or(level.terrain.bounds()));
        for (const Portal& portal : level.portals) {
            openObject("To " + portal.to, "portal", Area::around(portal.at, 0), m_world->tileCount() + 1);
            open("properties");
            writeProperty("to", "string", portal.to);
            writeProperty("arrive_x", "int", portal.arrive.x);
            writeProperty("arrive_y", "int", portal.arrive.y);
            close();
            close();
        }
        close();
        writePictures(level);
        close();
    }

    /// A picture in the middle of each spawn that is a rectangle. Those of one area stand side by side.
    void writePictures(const Level& level)
    {
        open("objectgroup", {{"id", ++m_layers}, {"name", "Pictures of areas"}, {"locked", 1}});
        std::map<std::array<int, 4>, int> pictured;
        for (const Spawn& spawn : level.spawns) {
            const Area area = level.areaOf(spawn);
            if (fillsOneCell(spawn) || area.isEmpty() || gidOf(spawn) == 0)
                continue;
            const int middle = area.height / 2 * area.width + area.width / 2;
            const int place =
                (middle + pictured[{area.x, area.y, area.width, area.height}]++) % (area.width * area.height);
            openObject({}, tiled::pictureType,
                       {area.x + place % area.width, area.y + place / area.width, 1, 1}, gidOf(spawn));
            close();
        }
        close();
    }

    void writeTiles(const char* name, const TerrainGrid& terrain, std::optional<Tile> (*tileFor)(Tile))
    {
        std::vector<uint32_t> gids;
        forEachCell(m_bounds, [&](Cell cell) {
            const auto tile = terrain.contains(cell) ? tileFor(terrain.tileAt(cell)) : std::nullopt;
            gids.push_back(tile ? tile->id + 1 : 0);
        });
        open("layer",
             {{"id", ++m_layers}, {"name", name}, {"width", m_bounds.width}, {"height", m_bounds.height}});
        if (m_packing == Packing::Csv)
            open("data", {{"encoding", "csv"}});
        else
            open("data", {{"encoding", "base64"}, {"compression", "zlib"}});
        m_xml.writeCharacters(m_packing == Packing::Csv ? csvOf(gids, m_bounds.width) : zlibOf(gids));
        close();
        close();
    }

    /// With a `gid` of 0 it is a rectangle.
    void openObject(const QString& name, const char* type, const Area& area, int gid)
    {
        open("object", {{"id", ++m_objects},
                        {"name", name},
                        {"type", type},
                        {"x", area.x * tmxTileSide},
                        {"y", area.y * tmxTileSide},
                        {"width", area.width * tmxTileSide},
                        {"height", area.height * tmxTileSide}});
        if (gid != 0)
            m_xml.writeAttribute("gid", QString::number(gid));
    }

    void writeSpawn(const Spawn& spawn, const Area& area)
    {
        openObject(spawn.what, "spawn", area, fillsOneCell(spawn) ? gidOf(spawn) : 0);
        open("properties");
        writeProperty("count", "int", spawn.count);
        writeProperty("respawn_ms", "int", spawn.respawnMs);
        if (!spawn.team.isEmpty())
            writeProperty("team", "string", spawn.team);
        if (!spawn.respawns)
            writeProperty("respawn", "bool", false);
        if (!spawn.area)
            writeProperty("whole_level", "bool", true);
        if (!spawn.route.empty())
            writeProperty("route", "object", m_objects + 1);
        close();
        close();
        if (spawn.route.empty())
            return;
        const Cell first = spawn.route.front();
        QStringList points;
        for (const Cell cell : spawn.route)
            points << QString("%1,%2")
                          .arg((cell.x - first.x) * tmxTileSide)
                          .arg((cell.y - first.y) * tmxTileSide);
        open("object", {{"id", ++m_objects},
                        {"type", "route"},
                        {"x", first.x * tmxTileSide + tmxTileSide / 2},
                        {"y", first.y * tmxTileSide + tmxTileSide / 2}});
        leaf(points.size() > 2 ? "polygon" : "polyline", {{"points", points.join(' ')}});
        close();
    }

    const World* m_world;
    Packing m_packing;
    QXmlStreamWriter m_xml;
    QHash<std::pair<QString, QString>, int> m_spawnGids; ///< By `what` and team.
    int m_gids = 0;
    Area m_bounds;
    int m_layers = 0;
    int m_objects = 0;
};

} // namespace

std::vector<TmxTileset> tmxTilesetsOf(const World& world, const QString& stem)
{
    TmxTileset terrains{"KillZone", tmxTilesetImage};
    TmxTileset own{"Tiles", stem + ".tiles.png"};
    for (int id = 0; const Appearance& appearance : appearancesOfTiles(world)) {
        if (id < firstOwnTile && appearance != appearanceOfTerrain(static_cast<Terrain>(id)))
            terrains.image = stem + ".terrain.png";
        (id < firstOwnTile ? terrains : own).tiles.push_back({world.tileName(id), appearance});
        ++id;
    }
    TmxTileset things{"Things", stem + ".things.png", {{"portal", appearanceOfPortal(world)}}};
    const auto add = [&](const Spawn& spawn) {
        things.tiles.push_back({"spawn", appearanceOfSpawn(world, spawn), spawn});
    };
    add({.what = playerTypeName.toString()});
    for (const Team& team : world.teams)
        add({.what = playerTypeName.toString(), .team = team.name});
    for (const MobType& mob : world.mobs)
        add({mob.name});
    for (const ItemType& item : world.items)
        add({item.name});
    return own.tiles.empty() ? std::vector{terrains, things} : std::vector{terrains, own, things};
}

QByteArray writeTmx(const World& world, const QString& stem, qint64 mostBytes)
{
    QByteArray bytes;
    for (const Packing packing : {Packing::Csv, Packing::Zlib}) {
        bytes.clear();
        TmxWriter(world, packing, bytes).write(tmxTilesetsOf(world, stem));
        if (bytes.size() <= mostBytes)
            break;
    }
    return bytes;
}

} // namespace kz
