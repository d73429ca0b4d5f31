#include "app/studio/legend/legend_preview.h"

#include "app/studio/map/sprites.h"
#include "app/studio/widgets/theme.h"
#include "engine/world/cells.h"

#include <QMouseEvent>
#include <QPainter>

namespace kz {

void LegendPreview::showMap(const MapFile& file, int map, const World& world, const Level& level)
{
    m_file = &file;
    m_grid = file.maps.at(map);
    for (const MarkGrid::Entity& entity : m_grid.entities)
        m_grid.set(entity.cell, entity.mark);
    m_spawns.clear();
    for (const Spawn& spawn : level.spawns)
        m_spawns.emplace_back(level.areaOf(spawn), appearanceOfSpawn(world, spawn));
    setLevel(world, level);
}

void LegendPreview::setChosenMarks(const QSet<MarkId>& marks)
{
    m_chosen = marks;
    update();
}

void LegendPreview::paintMark(QPainter& painter, Cell cell) const
{
    constexpr int leastLegible = 18;
    const Mark& mark = m_file->marks[m_grid.at(cell)];
    const QRectF rect = rectOf(cell);
    if (m_chosen.contains(m_grid.at(cell)))
        painter.fillRect(rect, withAlpha(currentTheme().accent, 80));
    if (cellSize() < leastLegible || mark.colour || mark.text == emptyMark)
        return;
    const QString text = mark.text.left(4);
    const QRectF corner = rect.adjusted(2, 0, 0, 0);
    painter.fillRect(painter.boundingRect(corner, Qt::AlignTop, text).adjusted(-2, 0, 2, 0) & rect,
                     QColor(0, 0, 0, 130));
    painter.drawText(corner, Qt::AlignTop, text);
}

void LegendPreview::paintOverMap(QPainter& painter)
{
    const Area visible = visibleArea().intersected(m_grid.bounds());
    for (const auto& spawn : m_spawns)
        forEachCell(spawn.first.intersected(visible),
                    [&](Cell cell) { drawSprite(painter, rectOf(cell), spawn.second); });
    QFont small = font();
    small.setPixelSize(std::clamp(qRound(cellSize() * 0.36), 8, 14));
    painter.setFont(small);
    painter.setPen(Qt::white);
    forEachCell(visible, [&](Cell cell) { paintMark(painter, cell); });
}

void LegendPreview::mapPressed(QMouseEvent* event)
{
    if (const Cell cell = cellAt(event->position()); m_grid.bounds().contains(cell))
        emit markClicked(m_grid.at(cell));
}

} // namespace kz
