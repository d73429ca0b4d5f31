#pragma once

#include "engine/import/tiled/tiled_map.h"

#include <QPolygonF>

namespace kz::tiled {

/// Where a map's objects lie on a level.
class Shapes {
public:
    /// `origin` is the map's cell at the level's top left, and `offset` that of the level's tile layer.
    Shapes(const Map& map, Cell origin, QPointF offset);

    /// In the level's cells, aligned and turned as Tiled shows it.
    QPolygonF outlineOf(const Object& object) const;
    /// The cells of `bounds` whose middles the object covers, or that it crosses if it is a line or as thin
    /// as one. Throws a MapFault once all the objects together have taken too much work.
    std::vector<Cell> cellsUnder(const Object& object, const Area& bounds);

private:
    QPointF anchorOf(const Object& object) const;
    void spend(double work, const Object& object);

    const Map* m_map;
    Cell m_origin;
    QPointF m_offset;
    double m_work = 0;
};

} // namespace kz::tiled
