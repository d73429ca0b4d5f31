#include "engine/import/tiled/tiled_objects.h"

#include <cmath>

namespace kz::tiled {
namespace {

bool hasType(const Object& object, const char* type)
{
    return object.type.compare(QLatin1String(type), Qt::CaseInsensitive) == 0;
}

int coordinate(double cells)
{
    return cells >= 0 ? static_cast<int>(std::min<double>(cells, maxLevelSide)) : 0;
}

Cell cellAt(QPointF point)
{
    return {coordinate(point.x()), coordinate(point.y())};
}

int wholeProperty(const Object& object, const char* name, int fallback)
{
    if (!object.properties.contains(name))
        return fallback;
    bool isNumber = false;
    const double value = object.properties[name].toDouble(&isNumber);
    if (!isNumber || value != std::floor(value) || std::abs(value) > INT_MAX)
        throw MapFault(QString("object %1: `%2` must be a whole number").arg(object.id).arg(name),
                       object.line);
    return static_cast<int>(value);
}

/// An object that was stamped from the tileset says nothing itself: its tile has its type and what it places.
void inheritFromTile(Object& object, const Map& map)
{
    if (const auto type = map.tileTypes.find(object.gid);
        type != map.tileTypes.end() && object.type.isEmpty())
        object.type = type->second;
    const auto tile = map.tileProperties.find(object.gid);
    if (tile == map.tileProperties.end())
        return;
    if (object.name.isEmpty())
        object.name = object.properties.value("what", tile->second["what"]);
    if (!object.properties.contains("team"))
        object.properties["team"] = tile->second["team"];
}

} // namespace

ObjectReader::ObjectReader(const Map& map, const Shapes& shapes, SourceLines& lines)
    : m_map(&map)
    , m_shapes(shapes)
    , m_lines(&lines)
{
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            if (!object.points.isEmpty())
                m_routes[object.id] = &object;
        }
    }
}

Area ObjectReader::areaOf(const Object& object) const
{
    const QRectF bounds = m_shapes.outlineOf(object).boundingRect();
    const QPointF half(0.5, 0.5);
    const Cell first = cellAt(bounds.topLeft() + half);
    const Cell end = cellAt(bounds.bottomRight() + half);
    const Area area{first.x, first.y, end.x - first.x, end.y - first.y};
    return area.isEmpty() ? Area::around(cellAt(bounds.center()), 0) : area;
}

Spawn ObjectReader::spawnOf(const Object& object, const Level& level) const
{
    Spawn spawn{object.name, areaOf(object)};
    if (spawn.what.isEmpty())
        spawn.what = playerTypeName.toString();
    if (object.properties["whole_level"] == "true" && spawn.area == level.terrain.bounds())
        spawn.area.reset();
    spawn.count = wholeProperty(object, "count", spawn.count);
    spawn.respawnMs = wholeProperty(object, "respawn_ms", spawn.respawnMs);
    const Object* route =
        object.properties.contains("route") ? m_routes.value(wholeProperty(object, "route", 0)) : nullptr;
    if (route != nullptr) {
        for (const QPointF point : m_shapes.outlineOf(*route).mid(0, maxRouteLength + 1))
            spawn.route.push_back(cellAt(point));
    }
    return spawn;
}

int ObjectReader::read(const std::vector<const Layer*>& layers, World& world, bool foreign)
{
    Level& level = world.levels.back();
    const auto noteLine = [&](const char* list, size_t index, const Object& object) {
        (*m_lines)[QString("level[%1].%2[%3]").arg(world.levels.size() - 1).arg(list).arg(index)] =
            object.line;
    };
    int leftOut = 0;
    for (const Layer* layer : layers) {
        for (Object object : layer->objects) {
            if (!foreign)
                inheritFromTile(object, *m_map);
            if (foreign && object.name.compare(playerTypeName, Qt::CaseInsensitive) == 0)
                object.name.clear();
            if (level.spawns.size() > maxSpawnsPerLevel)
                throw MapFault(QString("a level may have %1 spawns at most").arg(maxSpawnsPerLevel),
                               object.line);
            if (hasType(object, "spawn") &&
                (!foreign || object.name.isEmpty() || world.findMob(object.name))) {
                noteLine("spawn", level.spawns.size(), object);
                Spawn& spawn = level.spawns.emplace_back(spawnOf(object, level));
                if (!foreign) {
                    spawn.team = object.properties.value("team");
                    spawn.respawns = object.properties.value("respawn") != "false";
                }
            } else if (hasType(object, "portal") && !foreign) {
                noteLine("portal", level.portals.size(), object);
                level.portals.push_back(
                    {cellAt(m_shapes.outlineOf(object).boundingRect().center()),
                     object.properties.value("to", level.name),
                     {wholeProperty(object, "arrive_x", 0), wholeProperty(object, "arrive_y", 0)}});
            } else if (!hasType(object, "route") && !hasType(object, pictureType)) {
                ++leftOut;
            }
        }
    }
    return leftOut;
}

void noteLeftOut(Problems& problems, const Map& map, int objects)
{
    QStringList images;
    for (const Layer* layer : layersOfKind(map, Layer::Kind::Image))
        images << '"' + layer->name + '"';
    if (!images.isEmpty())
        problems.push_back({Severity::Note, "image layers are left out: " + images.join(", ")});
    if (objects > 0)
        problems.push_back(
            {Severity::Note,
             QString("objects that are not KillZone spawns or portals (%1) are left out").arg(objects)});
}

} // namespace kz::tiled
