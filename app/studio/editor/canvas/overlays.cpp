#include "app/studio/editor/canvas/overlays.h"

#include "app/studio/map/map_view.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/theme.h"

#include <QPainter>

namespace kz {
namespace {

constexpr double smallestBadge = 12;
constexpr double smallestOutlinedCell = 8;
constexpr QColor plateColour{0x0e, 0x10, 0x15, 215};

} // namespace

QColor dimmed(const QColor& colour, double share)
{
    return blended(colour, QColor(0x232a33), share);
}

QPointF Overlay::centreOf(Cell cell) const
{
    return m_view.rectOf(cell).center();
}

QRectF Overlay::badgeOf(Cell cell) const
{
    const double growth = std::max(0.0, std::round((smallestBadge - m_view.cellSize()) / 2));
    return m_view.rectOf(cell).adjusted(-growth, -growth, growth, growth);
}

bool Overlay::shows(const QRectF& rect) const
{
    return rect.intersects(m_view.rect());
}

void Overlay::frame(const QRectF& rect, const QColor& colour, double width) const
{
    const double inner = rect.height() - 2 * width;
    m_painter.fillRect(QRectF(rect.left(), rect.top(), rect.width(), width), colour);
    m_painter.fillRect(QRectF(rect.left(), rect.bottom() - width, rect.width(), width), colour);
    m_painter.fillRect(QRectF(rect.left(), rect.top() + width, width, inner), colour);
    m_painter.fillRect(QRectF(rect.right() - width, rect.top() + width, width, inner), colour);
}

void Overlay::region(const CellSet& cells, const QColor& colour, int fillAlpha) const
{
    const Area area = cells.extent().intersected(m_view.visibleArea());
    if (area.isEmpty())
        return;
    // Tiny cells have too many edges to draw; a stronger tint stands in for them.
    const bool outlined = m_view.cellSize() >= smallestOutlinedCell;
    const QRgb tint = qPremultiply(withAlpha(colour, outlined ? fillAlpha : fillAlpha + 50).rgba());
    if (tint != 0) {
        QImage mask(area.width, area.height, QImage::Format_ARGB32_Premultiplied);
        auto* pixel = reinterpret_cast<QRgb*>(mask.bits());
        forEachCell(area, [&](Cell cell) { *pixel++ = cells.contains(cell) ? tint : 0; });
        m_painter.drawImage(m_view.rectOf(area), mask);
    }
    if (outlined)
        outline(cells, area, colour);
}

void Overlay::outline(const CellSet& cells, const Area& area, const QColor& colour) const
{
    const QPointF origin = m_view.fromMap({});
    const double size = m_view.cellSize();
    forEachCell({area.x, area.y, area.width + 1, area.height + 1}, [&](Cell cell) {
        const QPointF corner = origin + QPointF(cell.x, cell.y) * size;
        const bool inside = cells.contains(cell);
        if (inside != cells.contains({cell.x, cell.y - 1}))
            m_painter.fillRect(QRectF(corner.x(), corner.y() - (inside ? 0 : 1), size, 1), colour);
        if (inside != cells.contains({cell.x - 1, cell.y}))
            m_painter.fillRect(QRectF(corner.x() - (inside ? 0 : 1), corner.y(), 1, size), colour);
    });
}

void Overlay::line(QPointF from, QPointF to, const QColor& colour, Qt::PenStyle style) const
{
    // Only a cosmetic pen of one pixel is quick to draw.
    m_painter.setRenderHint(QPainter::Antialiasing, from.x() != to.x() && from.y() != to.y());
    m_painter.setPen(QPen(colour, 0, style));
    m_painter.drawLine(from, to);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void Overlay::arrow(Cell from, Cell to, const QColor& colour) const
{
    if (from == to)
        return;
    line(centreOf(from), centreOf(to), colour, Qt::DashLine);
    const QLineF shaft(centreOf(from), centreOf(to));
    arrowHead(shaft.center(), (shaft.p2() - shaft.p1()) / shaft.length(), colour);
}

void Overlay::arrowHead(QPointF middle, QPointF along, const QColor& colour) const
{
    along *= std::min(4.0, m_view.cellSize());
    const QPointF across(-along.y(), along.x());
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawPolygon(QPolygonF({middle + along, middle - along + across, middle - along - across}));
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void Overlay::figure(Cell cell, const Appearance& appearance) const
{
    const QRectF badge = badgeOf(cell);
    QImage& image = m_figures[{&*appearance.drawing, appearance.colour}];
    if (image.isNull())
        image = sprite(appearance, qRound(badge.width() * m_view.devicePixelRatioF()))
                    .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    m_painter.drawImage(badge, image);
}

QSize Overlay::plateSize(const QString& text) const
{
    const QFontMetrics metrics = m_painter.fontMetrics();
    return {metrics.horizontalAdvance(text) + 4, metrics.ascent() + 2};
}

void Overlay::keepClear(const QRectF& rect) const
{
    m_taken.push_back(rect);
}

void Overlay::label(Cell cell, const QString& text, const QColor& colour) const
{
    const QRectF badge = badgeOf(cell);
    const QSizeF size = plateSize(text);
    const double left =
        std::max(0.0, std::min(badge.center().x() - size.width() / 2, m_view.width() - size.width()));
    const double top = badge.center().y() - size.height() / 2;
    for (const QPointF corner :
         {QPointF(left, badge.top() - size.height() - 2), QPointF(left, badge.bottom() + 3),
          QPointF(badge.right() + 3, top), QPointF(badge.left() - size.width() - 3, top)}) {
        const QRectF plate(corner, size);
        const auto touchesPlate = [&plate](const QRectF& other) { return other.intersects(plate); };
        if (QRectF(m_view.rect()).contains(plate) && std::ranges::none_of(m_taken, touchesPlate))
            return tag(corner, text, colour);
    }
}

void Overlay::tag(QPointF corner, const QString& text, const QColor& colour) const
{
    QRect plate(corner.toPoint(), plateSize(text));
    if (!shows(plate))
        return;
    plate.moveRight(std::min(plate.right(), m_view.rect().right()));
    m_painter.fillRect(plate, plateColour);
    keepClear(plate);
    m_painter.setPen(legibleOnMap(blended(colour, Qt::white, 0.35)));
    m_painter.drawText(plate.left() + 2, plate.bottom() - 2, text);
}

void Overlay::pageBorders() const
{
    const Area level = m_view.terrain().bounds();
    for (int y = 0; y < level.height; y += pageHeight) {
        for (int x = 0; x < level.width; x += pageWidth) {
            const QRectF page = m_view.rectOf(pageAround({x, y}).intersected(level));
            if (!shows(page))
                continue;
            frame(page, dimmed(guideColour, 0.25));
            if (page.width() > 100)
                tag(page.topLeft() + QPointF(1, 1),
                    QString("Screen %1, %2").arg(x / pageWidth + 1).arg(y / pageHeight + 1), guideColour);
        }
    }
}

void Overlay::mirrorAxes(bool leftRight, bool topBottom) const
{
    const QRectF level = m_view.rectOf(m_view.terrain().bounds());
    const QPointF middle = level.center();
    if (leftRight)
        line({middle.x(), level.top()}, {middle.x(), level.bottom()}, guideColour, Qt::DashLine);
    if (topBottom)
        line({level.left(), middle.y()}, {level.right(), middle.y()}, guideColour, Qt::DashLine);
}

void Overlay::range(const Area& area, int steps, const QColor& colour) const
{
    const double half = m_view.cellSize() / 2;
    const QRectF inner = m_view.rectOf(area).adjusted(half, half, -half, -half);
    const QPointF across((2 * steps + 1) * half, 0);
    const QPointF down = across.transposed();
    const std::array corners{inner.topLeft() - across,     inner.topLeft() - down,
                             inner.topRight() - down,      inner.topRight() + across,
                             inner.bottomRight() + across, inner.bottomRight() + down,
                             inner.bottomLeft() + down,    inner.bottomLeft() - across};
    m_painter.setClipRect(m_view.rectOf(m_view.terrain().bounds()));
    for (size_t index = 0; index < corners.size(); ++index)
        line(corners[index], corners[(index + 1) % corners.size()], colour, Qt::DashLine);
    m_painter.setClipping(false);
}

void Overlay::problem(Cell cell, Severity severity) const
{
    const QRect mark(badgeOf(cell).topLeft().toPoint() - QPoint(9, 9), QSize(14, 14));
    if (!shows(mark))
        return;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(plateColour);
    m_painter.drawEllipse(mark);
    themedIcon(nameOf(severity), severity == Severity::Error ? errorColour : guideColour)
        .paint(&m_painter, mark);
}

} // namespace kz
