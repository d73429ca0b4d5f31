#include "engine/import/tiled/tmx_writer.h"

#include "engine/import/tiled/tiled_map.h"
#include "engine/world/cells.h"
#include "engine/world/formats/world_writer.h"

#include <QVariant>
#include <QXmlStreamWriter>

namespace kz {
namespace {

using Attributes = std::vector<std::pair<const char*, QVariant>>;

class TmxWriter {
public:
    TmxWriter(const World& world, QByteArray& bytes) : m_world(&world), m_xml(&bytes)
    {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
    }

    void write(const QString& ownTilesImage)
    {
        constexpr int layersPerLevel = 4;
        int objects = 0;
        for (const Level& level : m_world->levels) {
            m_bounds.width = std::max(m_bounds.width, level.terrain.width());
            m_bounds.height = std::max(m_bounds.height, level.terrain.height());
            objects += static_cast<int>(level.portals.size());
            for (const Spawn& spawn : level.spawns)
                objects += spawn.route.empty() ? 1 : 2;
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
        writeTileset("KillZone", tmxTilesetImage, 0, firstOwnTile);
        if (!m_world->tiles.empty())
            writeTileset("Tiles", ownTilesImage, firstOwnTile, m_world->tileCount() - firstOwnTile);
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

    /// A tile's gid is its TileId plus 1.
    void writeTileset(const char* name, const QString& image, int first, int tiles)
    {
        open("tileset", {{"firstgid", first + 1},
                         {"name", name},
                         {"tilewidth", tmxTileSide},
                         {"tileheight", tmxTileSide},
                         {"tilecount", tiles},
                         {"columns", tiles}});
        leaf("image", {{"source", image}, {"width", tiles * tmxTileSide}, {"height", tmxTileSide}});
        for (int id = 0; id < tiles; ++id)
            leaf("tile", {{"id", id}, {"type", m_world->tileName(first + id)}});
        close();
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
            openRectangle("To " + portal.to, "portal", Area::around(portal.at, 0));
            open("properties");
            writeProperty("to", "string", portal.to);
            writeProperty("arrive_x", "int", portal.arrive.x);
            writeProperty("arrive_y", "int", portal.arrive.y);
            close();
            close();
        }
        close();
        close();
    }

    void writeTiles(const char* name, const TerrainGrid& terrain, std::optional<Tile> (*tileFor)(Tile))
    {
        QString rows;
        forEachCell(m_bounds, [&](Cell cell) {
            const auto tile = terrain.contains(cell) ? tileFor(terrain.tileAt(cell)) : std::nullopt;
            rows += (cell.x == 0 ? "\n" : "") + QString::number(tile ? tile->id + 1 : 0) + ',';
        });
        open("layer",
             {{"id", ++m_layers}, {"name", name}, {"width", m_bounds.width}, {"height", m_bounds.height}});
        open("data", {{"encoding", "csv"}});
        m_xml.writeCharacters(rows.chopped(1) + '\n');
        close();
        close();
    }

    void openRectangle(const QString& name, const char* type, const Area& area)
    {
        open("object", {{"id", ++m_objects},
                        {"name", name},
                        {"type", type},
                        {"x", area.x * tmxTileSide},
                        {"y", area.y * tmxTileSide},
                        {"width", area.width * tmxTileSide},
                        {"height", area.height * tmxTileSide}});
    }

    void writeSpawn(const Spawn& spawn, const Area& area)
    {
        openRectangle(spawn.what, "spawn", area);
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
    QXmlStreamWriter m_xml;
    Area m_bounds;
    int m_layers = 0;
    int m_objects = 0;
};

} // namespace

QByteArray writeTmx(const World& world, const QString& ownTilesImage)
{
    QByteArray bytes;
    TmxWriter(world, bytes).write(ownTilesImage);
    return bytes;
}

} // namespace kz
