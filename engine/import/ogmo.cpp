#include "engine/import/ogmo.h"

#include "engine/world/unused_name.h"

#include <QJsonArray>

#include <cmath>

namespace kz {
namespace {

/// The key under which a layer keeps its cells; empty for entities and decals.
QString ogmoCellsKey(const QJsonValue& layer)
{
    for (const char* key : {"data", "data2D", "dataCSV", "dataCoords", "dataCoords2D", "grid", "grid2D"}) {
        if (!layer[key].isUndefined())
            return key;
    }
    return {};
}

/// A tile's number, its column and row in the tileset, or a grid's character.
QString ogmoMarkOf(const QJsonValue& cell)
{
    if (cell.isArray())
        return cell[0].toInt() < 0 ? "-1" : QString("%1:%2").arg(cell[0].toInt()).arg(cell[1].toInt());
    return cell.isString() ? cell.toString() : QString::number(cell.toInteger(-1));
}

QStringList ogmoCellsOf(const QJsonValue& layer)
{
    const QString key = ogmoCellsKey(layer);
    if (layer[key].isString())
        return layer[key].toString().replace('\n', ',').remove('\r').split(',', Qt::SkipEmptyParts);
    QStringList cells;
    for (const QJsonValue item : layer[key].toArray()) {
        for (const QJsonValue cell : key.endsWith("2D") ? item.toArray() : QJsonArray{item})
            cells << ogmoMarkOf(cell);
    }
    return cells;
}

void readOgmoEntities(MapFile& file, MarkGrid& grid, const QJsonValue& root, const QJsonValue& walls)
{
    for (const QJsonValue layer : root["layers"].toArray()) {
        for (const QJsonValue entity : layer["entities"].toArray()) {
            const auto along = [&](const char* position, const char* origin, const char* size) {
                const double side = std::max(1, walls[size].toInt());
                const double cell = (entity[position].toDouble() - entity[origin].toDouble()) / side;
                return static_cast<int>(std::floor(std::clamp<double>(cell + 0.5, -1, maxLevelSide)));
            };
            const Cell cell{along("x", "originX", "gridCellWidth"), along("y", "originY", "gridCellHeight")};
            if (grid.bounds().contains(cell))
                file.addEntity(grid, cell, entity["name"].toString());
        }
    }
}

} // namespace

bool isOgmo(const QJsonValue& root)
{
    return root["ogmoVersion"].isString() || root["layers"][0]["gridCellsX"].isDouble();
}

void readOgmo(MapFile& file, const QJsonValue& root, const QString& layer)
{
    constexpr int mostLayers = 1024;
    if (root["levelPaths"].isArray())
        throw MapFault("this is an Ogmo project, which holds no map; open one of its levels");
    if (root["layers"].toArray().size() > mostLayers)
        throw MapFault(QString("the level has too many layers; the limit is %1").arg(mostLayers));
    QStringList names;
    std::vector<QJsonValue> layers;
    for (const QJsonValue any : root["layers"].toArray()) {
        if (!ogmoCellsKey(any).isEmpty()) {
            names << unusedName(any["name"].toString(), names);
            layers.push_back(any);
        }
    }
    if (layers.empty())
        throw MapFault("this Ogmo level has no tile or grid layer to take walls from");
    const QJsonValue& walls = layers[file.chooseLayer(names, layer)];
    // A layer's own count of cells is out of date once the level has been resized.
    const auto cellsAlong = [&](const char* pixels, const char* side, const char* count) -> int64_t {
        const int64_t cell = walls[side].toInt();
        return cell > 0 && root[pixels].toInt() > 0 ? (root[pixels].toInt() + cell - 1) / cell
                                                    : walls[count].toInt();
    };
    const QStringList cells = ogmoCellsOf(walls);
    std::pair<int64_t, int64_t> size(walls["gridCellsX"].toInt(), walls["gridCellsY"].toInt());
    if (size.first * size.second != cells.size())
        size = {cellsAlong("width", "gridCellWidth", "gridCellsX"),
                cellsAlong("height", "gridCellHeight", "gridCellsY")};
    if (size.first < 1 || size.second < 1)
        throw MapFault("layer \"" + file.layer +
                       "\": `gridCellsX` and `gridCellsY` must be whole numbers, from 1");
    MarkGrid& grid = file.addMap(file.name, size.first, size.second);
    if (!grid.fault.isEmpty())
        return;
    if (cells.size() != std::ssize(grid.cells))
        throw MapFault(
            "layer \"" + file.layer +
            QString("\" has %1 values for %2x%3 cells").arg(cells.size()).arg(grid.width).arg(grid.height));
    file.beginLayerMarks(ogmoCellsKey(walls).startsWith("grid") ? "0" : "-1");
    std::ranges::transform(cells, grid.cells.begin(), [&](const QString& cell) { return file.idOf(cell); });
    readOgmoEntities(file, grid, root, walls);
}

} // namespace kz
