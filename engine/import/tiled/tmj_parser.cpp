#include "engine/import/tiled/tiled_map.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kz::tiled {
namespace {

QString typeOf(const QJsonValue& item)
{
    return item["type"].toString().isEmpty() ? item["class"].toString() : item["type"].toString();
}

QPointF pointOf(const QJsonValue& item)
{
    return {item["x"].toDouble(), item["y"].toDouble()};
}

Properties propertiesOf(const QJsonValue& item)
{
    Properties properties;
    for (const QJsonValue property : item["properties"].toArray())
        properties[property["name"].toString()] = property["value"].toVariant().toString();
    // Before Tiled 1.2 they were one object.
    const QJsonObject keyed = item["properties"].toObject();
    for (auto entry = keyed.begin(); entry != keyed.end(); ++entry)
        properties[entry.key()] = entry->toVariant().toString();
    return properties;
}

Chunk chunkOf(const QJsonValue& layer, const QJsonValue& data, const Area& area)
{
    if (data.isString())
        return {area, 0, "base64", layer["compression"].toString(), data.toString()};
    Chunk chunk{area};
    for (const QJsonValue value : data.toArray()) {
        const qint64 gid = value.toInteger(-1);
        if (gid < 0 || gid > UINT32_MAX)
            throw MapFault(
                "layer \"" + layer["name"].toString() +
                    QString("\": item %1 of its `data` is not a tile's number").arg(chunk.gids.size() + 1),
                0);
        chunk.gids.push_back(static_cast<uint32_t>(gid));
    }
    return chunk;
}

Object objectOf(const QJsonValue& item, QPointF offset)
{
    Object object{item["id"].toInt(),          0,
                  item["name"].toString(),     typeOf(item),
                  offset + pointOf(item),      {item["width"].toDouble(), item["height"].toDouble()},
                  item["rotation"].toDouble(), static_cast<uint32_t>(item["gid"].toInteger()) & ~flipFlags};
    object.properties = propertiesOf(item);
    if (item["ellipse"].toBool())
        object.shape = Object::Shape::Ellipse;
    else if (item["polygon"].isArray() || item["polyline"].isArray())
        object.shape = item["polygon"].isArray() ? Object::Shape::Polygon : Object::Shape::Polyline;
    for (const QJsonValue point : item[item["polygon"].isArray() ? "polygon" : "polyline"].toArray())
        object.points << pointOf(point);
    return object;
}

void readLayer(Map& map, const QJsonValue& item, Layer layer)
{
    const QString type = item["type"].toString();
    if (type == "tilelayer") {
        for (const QJsonValue chunk : item["chunks"].toArray()) {
            const Area area{chunk["x"].toInt(), chunk["y"].toInt(), chunk["width"].toInt(),
                            chunk["height"].toInt()};
            layer.chunks.push_back(chunkOf(item, chunk["data"], area));
        }
        if (!map.infinite || !item["data"].isUndefined())
            layer.chunks.push_back(chunkOf(item, item["data"], {0, 0, map.width, map.height}));
    } else if (type == "objectgroup") {
        layer.kind = Layer::Kind::Objects;
        for (const QJsonValue object : item["objects"].toArray())
            layer.objects.push_back(objectOf(object, layer.offset));
    } else if (type == "imagelayer") {
        layer.kind = Layer::Kind::Image;
    } else {
        return;
    }
    addLayer(map, std::move(layer), 0);
}

/// The children of the map or of a group; `parent` says which.
void readLayers(Map& map, const QJsonValue& owner, const Layer& parent)
{
    if (parent.groups.size() > maxGroupDepth)
        throw MapFault("the groups are nested too deeply", 0);
    int groups = 0;
    for (const QJsonValue item : owner["layers"].toArray()) {
        Layer layer = parent;
        layer.name = item["name"].toString();
        layer.offset += QPointF(item["offsetx"].toDouble(), item["offsety"].toDouble());
        if (item["type"].toString() != "group") {
            readLayer(map, item, layer);
            continue;
        }
        layer.topGroup = layer.groups.isEmpty() ? groups++ : layer.topGroup;
        layer.groups << layer.name;
        readLayers(map, item, layer);
    }
}

} // namespace

void parseTsj(const QJsonValue& tileset, uint32_t firstGid, Map& map)
{
    map.tilesets[firstGid] = {tileset["source"].toString(), tileset["objectalignment"].toString()};
    for (const QJsonValue tile : tileset["tiles"].toArray()) {
        const uint32_t gid = firstGid + tile["id"].toInt();
        map.tileTypes[gid] = typeOf(tile);
        map.tileProperties[gid] = propertiesOf(tile);
        if (!tile["objectgroup"]["objects"].toArray().isEmpty())
            map.shapedTiles.insert(gid);
    }
    // Where the tiles' properties were before Tiled 1.2.
    const QJsonObject keyed = tileset["tileproperties"].toObject();
    for (auto entry = keyed.begin(); entry != keyed.end(); ++entry)
        map.tileProperties[firstGid + entry.key().toUInt()] =
            propertiesOf(QJsonObject{{"properties", *entry}});
}

Map parseTmj(const QJsonValue& root)
{
    if (!root["layers"].isArray())
        throw MapFault(root["type"].toString() == "tileset"
                           ? "this is a Tiled tileset, not a map"
                           : "this JSON is not a Tiled map, an LDtk project or an Ogmo level");
    Map map{0,
            root["orientation"].toString(),
            root["width"].toInt(),
            root["height"].toInt(),
            {root["tilewidth"].toDouble(), root["tileheight"].toDouble()},
            root["infinite"].toBool(),
            propertiesOf(root)};
    checkHeader(map);
    for (const QJsonValue tileset : root["tilesets"].toArray())
        parseTsj(tileset, static_cast<uint32_t>(tileset["firstgid"].toInteger()), map);
    readLayers(map, root, {});
    return map;
}

} // namespace kz::tiled
