#include "engine/import/ldtk.h"

#include <QJsonArray>

#include <cmath>

namespace kz {
namespace {

struct LdtkLevel {
    QString name;
    QJsonArray layers;
    QString fault;
};

LdtkLevel ldtkLevelOf(const QJsonValue& level, LinkedFiles& linked)
{
    const QString name = level["identifier"].toString();
    const QString path = level["externalRelPath"].toString();
    if (level["layerInstances"].isArray() || path.isEmpty())
        return {name, level["layerInstances"].toArray()};
    const auto text = linked.read(path);
    if (!text)
        return {name, {}, "the level is kept in the file \"" + path + "\", which cannot be read"};
    try {
        return {name, parseMapJson(*text)["layerInstances"].toArray()};
    } catch (const MapFault& fault) {
        return {name, {}, QString("%1:%2: %3").arg(path, QString::number(fault.line), fault.message)};
    }
}

std::vector<LdtkLevel> ldtkLevelsOf(const QJsonValue& root, LinkedFiles& linked)
{
    QJsonArray listed = root["layerInstances"].isArray() ? QJsonArray{root} : root["levels"].toArray();
    for (const QJsonValue world : root["worlds"].toArray()) {
        for (const QJsonValue level : world["levels"].toArray())
            listed << level;
    }
    if (listed.isEmpty() || listed.size() > maxMapsInFile)
        throw MapFault(QString("this LDtk project has %1 levels, and may have 1 to %2")
                           .arg(listed.size())
                           .arg(maxMapsInFile));
    std::vector<LdtkLevel> levels;
    for (const QJsonValue level : listed)
        levels.push_back(ldtkLevelOf(level, linked));
    return levels;
}

QStringList ldtkLayersOfType(const std::vector<LdtkLevel>& levels, const char* type)
{
    QStringList names;
    for (const LdtkLevel& level : levels) {
        for (const QJsonValue layer : level.layers) {
            if (layer["__type"].toString() == type)
                names << layer["__identifier"].toString();
        }
    }
    names.removeDuplicates();
    return names;
}

/// The cell of `walls` under a pixel of `layer`. Layers differ in their grids and offsets.
Cell ldtkCellAt(const QJsonValue& walls, const QJsonValue& layer, double x, double y)
{
    const auto along = [&](double pixel, const char* offset) {
        const double cell = (pixel + layer[offset].toDouble() - walls[offset].toDouble()) /
                            std::max(1, walls["__gridSize"].toInt());
        return static_cast<int>(std::floor(std::clamp<double>(cell, -1, maxLevelSide)));
    };
    return {along(x, "__pxTotalOffsetX"), along(y, "__pxTotalOffsetY")};
}

void readLdtkCells(MapFile& file, MarkGrid& grid, const QJsonValue& layer)
{
    const auto idOf = [&](qint64 value) { return file.idOf(QString::number(value)); };
    const QJsonArray values = layer["intGridCsv"].toArray();
    // Before version 0.8 only the cells in use were listed, and their values began at 0.
    const bool isSparse = layer["intGridCsv"].isUndefined() && layer["intGrid"].isArray();
    if (layer["__type"].toString() == "Tiles") {
        for (const QJsonValue tile : layer["gridTiles"].toArray())
            grid.set(ldtkCellAt(layer, layer, tile["px"][0].toDouble(), tile["px"][1].toDouble()),
                     idOf(qint64{tile["t"].toInt()} + 1));
    } else if (isSparse) {
        for (const QJsonValue cell : layer["intGrid"].toArray()) {
            const int index = cell["coordId"].toInt();
            grid.set({index % grid.width, index / grid.width}, idOf(qint64{cell["v"].toInt()} + 1));
        }
    } else if (values.size() != std::ssize(grid.cells)) {
        throw MapFault(QString("level \"%1\": its `intGridCsv` has %2 values for %3x%4 cells")
                           .arg(grid.name, QString::number(values.size()), QString::number(grid.width),
                                QString::number(grid.height)));
    } else {
        for (qsizetype index = 0; index < values.size(); ++index) {
            if (!values[index].isDouble())
                throw MapFault("level \"" + grid.name +
                               QString("\": item %1 of its `intGridCsv` is not a number").arg(index + 1));
            grid.cells[index] = idOf(values[index].toInteger());
        }
    }
}

void readLdtkEntities(MapFile& file, MarkGrid& grid, const LdtkLevel& level, const QJsonValue& walls)
{
    for (const QJsonValue layer : level.layers) {
        for (const QJsonValue entity : layer["entityInstances"].toArray()) {
            // Its position is that of its pivot, which is often on its lower edge.
            const auto middle = [&](int axis, const char* size) {
                return entity["px"][axis].toDouble() +
                       (0.5 - entity["__pivot"][axis].toDouble()) * entity[size].toDouble();
            };
            const Cell cell = ldtkCellAt(walls, layer, middle(0, "width"), middle(1, "height"));
            if (grid.bounds().contains(cell))
                file.addEntity(grid, cell, entity["__identifier"].toString());
        }
    }
}

void labelLdtkValues(MapFile& file, const QJsonValue& root)
{
    QHash<QString, QString> labels;
    for (const QJsonValue layer : root["defs"]["layers"].toArray()) {
        if (layer["identifier"].toString() != file.layer)
            continue;
        for (const QJsonValue value : layer["intGridValues"].toArray())
            labels[QString::number(value["value"].toInteger(labels.size() + 1))] =
                value["identifier"].toString();
    }
    for (Mark& mark : file.marks) {
        if (labels.contains(mark.text)) {
            mark.label = labels[mark.text];
            mark.stated = meaningOfLabel(mark.label);
        }
    }
}

} // namespace

bool isLdtk(const QJsonValue& root)
{
    return root["__header__"].isObject() || root["layerInstances"].isArray() ||
           (root["defs"].isObject() && root["levels"].isArray());
}

void readLdtk(MapFile& file, const QJsonValue& root, const QString& layer, LinkedFiles& linked)
{
    const std::vector<LdtkLevel> levels = ldtkLevelsOf(root, linked);
    QStringList names = ldtkLayersOfType(levels, "IntGrid");
    if (names.isEmpty())
        names = ldtkLayersOfType(levels, "Tiles");
    if (names.isEmpty())
        throw MapFault(levels[0].fault.isEmpty()
                           ? "this LDtk project has no IntGrid or tile layer to take walls from"
                           : levels[0].fault);
    file.chooseLayer(names, layer);
    file.beginLayerMarks("0");
    for (const LdtkLevel& level : levels) {
        const auto found = std::find_if(level.layers.begin(), level.layers.end(), [&](const QJsonValue& any) {
            return any["__identifier"].toString() == file.layer;
        });
        const QJsonValue walls = found == level.layers.end() ? QJsonValue() : QJsonValue(*found);
        MarkGrid& grid = file.addMap(level.name, walls["__cWid"].toInteger(), walls["__cHei"].toInteger());
        if (walls.isNull())
            grid.fault = level.fault.isEmpty() ? "the level has no layer \"" + file.layer + '"' : level.fault;
        else if (!walls["__cWid"].isDouble() || !walls["__cHei"].isDouble())
            grid.fault = "layer \"" + file.layer + "\": `__cWid` and `__cHei` must be numbers";
        if (grid.fault.isEmpty()) {
            readLdtkCells(file, grid, walls);
            readLdtkEntities(file, grid, level, walls);
        }
    }
    labelLdtkValues(file, root);
}

} // namespace kz
