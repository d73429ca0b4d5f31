#include "engine/world/import/tiled/tiled_objects.h"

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

int wholeProperty(const Object& object, const char* name, int fallback)
{
    if (!object.properties.contains(name))
        return fallback;
    bool isNumber = false;
    const double value = object.properties[name].toDouble(&isNumber);
    if (!isNumber || value != std::floor(value) || std::abs(value) > INT_MAX)
        throw Fault(QString("object %1: `%2` must be a whole number").arg(object.id).arg(name), object.line);
    return static_cast<int>(value);
}

} // namespace

ObjectReader::ObjectReader(const Map& map, Cell origin, SourceLines& lines)
    : m_tileSize(map.tileSize.expandedTo({1, 1}))
    , m_origin(origin)
    , m_lines(&lines)
{
    for (const Layer& layer : map.layers) {
        for (const Object& object : layer.objects) {
            if (!object.points.isEmpty())
                m_routes[object.id] = &object;
        }
    }
}

QPointF ObjectReader::toCells(QPointF pixels) const
{
    return {pixels.x() / m_tileSize.width() - m_origin.x, pixels.y() / m_tileSize.height() - m_origin.y};
}

Cell ObjectReader::cellAt(QPointF pixels) const
{
    return {coordinate(toCells(pixels).x()), coordinate(toCells(pixels).y())};
}

Area ObjectReader::areaOf(const Object& object) const
{
    const QPointF half(m_tileSize.width() / 2, m_tileSize.height() / 2);
    const Cell first = cellAt(object.bounds.topLeft() + half);
    const Cell end = cellAt(object.bounds.bottomRight() + half);
    const Area area{first.x, first.y, end.x - first.x, end.y - first.y};
    return area.isEmpty() ? Area::around(cellAt(object.bounds.center()), 0) : area;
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
        for (const QPointF point : route->points.mid(0, maxRouteLength + 1))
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
            if (foreign && object.name.compare(playerTypeName, Qt::CaseInsensitive) == 0)
                object.name.clear();
            if (level.spawns.size() > maxSpawnsPerLevel)
                throw Fault(QString("a level may have %1 spawns at most").arg(maxSpawnsPerLevel),
                            object.line);
            if (hasType(object, "spawn") &&
                (!foreign || object.name.isEmpty() || world.findMob(object.name))) {
                noteLine("spawn", level.spawns.size(), object);
                level.spawns.push_back(spawnOf(object, level));
            } else if (hasType(object, "portal") && !foreign) {
                noteLine("portal", level.portals.size(), object);
                level.portals.push_back(
                    {cellAt(object.bounds.center()),
                     object.properties.value("to", level.name),
                     {wholeProperty(object, "arrive_x", 0), wholeProperty(object, "arrive_y", 0)}});
            } else if (!hasType(object, "route")) {
                ++leftOut;
            }
        }
    }
    return leftOut;
}

} // namespace kz::tiled
