#pragma once

#include "app/studio/map/map_view.h"
#include "engine/import/legend.h"
#include "engine/world/art/appearance.h"

#include <QSet>

namespace kz {

/// A map as a legend makes it, with the marks written on their cells.
class LegendPreview : public MapView {
    Q_OBJECT

public:
    /// `file` must last until the next call.
    void showMap(const MapFile& file, int map, const World& world, const Level& level);
    /// Outlines the cells that have these marks.
    void setChosenMarks(const QSet<MarkId>& marks);

signals:
    void markClicked(kz::MarkId mark);

protected:
    void paintOverMap(QPainter& painter) override;
    void mapPressed(QMouseEvent* event) override;

private:
    void paintMark(QPainter& painter, Cell cell) const;

    const MapFile* m_file = nullptr;
    MarkGrid m_grid; ///< With each entity's mark in place of its cell's.
    std::vector<std::pair<Area, Appearance>> m_spawns;
    QSet<MarkId> m_chosen;
};

} // namespace kz
