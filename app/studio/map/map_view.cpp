#include "app/studio/map/map_view.h"

#include "app/studio/map/sprites.h"
#include "app/studio/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace kz {
namespace {

constexpr double largestCell = 96;
constexpr double zoomStep = 1.25;
constexpr int fitMargin = 3;
constexpr double smallestGridCell = 6;
constexpr double wheelNotch = 120;

} // namespace

MapView::MapView(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 100);
    setAccessibleName("Map");
}

void MapView::setLevel(const World& world, const Level& level)
{
    std::vector<Cell> portals;
    portals.reserve(level.portals.size());
    for (const Portal& portal : level.portals)
        portals.push_back(portal.at);
    setTerrain(world, level.terrain, std::move(portals));
}

void MapView::setTerrain(const World& world, TerrainGrid grid, std::vector<Cell> portals)
{
    const bool resized = grid.bounds() != m_terrain.bounds();
    m_terrainPainter.setTilesOf(world);
    m_terrain = std::move(grid);
    m_portals = std::move(portals);
    m_portalLook = appearanceOfPortal(world);
    if (resized && m_fitted)
        fit();
    else if (resized)
        moveView(m_centre, m_side);
    update();
}

void MapView::updateTerrain(TerrainGrid grid)
{
    m_terrain = std::move(grid);
    update();
}

void MapView::setArtFrame(int frame)
{
    if (m_terrainPainter.setFrame(frame))
        update();
}

void MapView::setHeatMap(const std::optional<HeatMap>& heat)
{
    m_heatImage = heat ? heat->image() : QImage();
    m_heatTitle = heat ? heat->title : QString();
    m_heatPeak = heat ? heat->peak() : 0;
    update();
}

void MapView::setGridVisible(bool visible)
{
    m_gridVisible = visible;
    update();
}

void MapView::fit()
{
    const double size =
        std::min({(width() - 2.0 * fitMargin) / std::max(1, m_terrain.width()),
                  (height() - m_headroom - 2.0 * fitMargin) / std::max(1, m_terrain.height()), largestCell});
    m_fitted = true;
    const int side = std::max(1, qFloor(size * devicePixelRatioF()));
    moveView({m_terrain.width() / 2.0, (m_terrain.height() - m_headroom * devicePixelRatioF() / side) / 2.0},
             side);
}

void MapView::setHeadroom(int pixels)
{
    if (std::exchange(m_headroom, pixels) != pixels && m_fitted)
        fit();
}

void MapView::zoomIn()
{
    setCellSize(std::max(cellSize() * zoomStep, cellSize() + 1));
}

void MapView::zoomOut()
{
    setCellSize(std::min(cellSize() / zoomStep, cellSize() - 1));
}

void MapView::zoomBy(double factor, std::optional<QPointF> anchor)
{
    const double wanted =
        std::clamp(cellSize() * m_zoomResidue * factor, 1 / devicePixelRatioF(), largestCell);
    setCellSize(wanted, anchor);
    m_zoomResidue = wanted / cellSize();
}

void MapView::setCellSize(double size, std::optional<QPointF> anchor)
{
    const int side = std::max(1, qRound(std::min(size, largestCell) * devicePixelRatioF()));
    const QPointF offset = anchor ? (*anchor - QRectF(rect()).center()) * devicePixelRatioF() : QPointF();
    m_fitted = false;
    m_zoomResidue = 1;
    moveView(m_centre + offset / m_side - offset / side, side);
}

void MapView::centreOn(QPointF mapPoint)
{
    m_fitted = false;
    moveView(mapPoint, m_side);
}

void MapView::panBy(QPointF pixels)
{
    centreOn(m_centre - pixels / cellSize());
}

void MapView::moveView(QPointF mapCentre, int side)
{
    m_side = side;
    // Some of the level always stays in sight.
    const QSizeF slack = QSizeF(size()) * 0.45 / cellSize();
    m_centre = {std::clamp(mapCentre.x(), -slack.width(), m_terrain.width() + slack.width()),
                std::clamp(mapCentre.y(), -slack.height(), m_terrain.height() + slack.height())};
    update();
    emit viewChanged();
    setPointer(m_pointer);
}

QPoint MapView::deviceOrigin() const
{
    return (QRectF(rect()).center() * devicePixelRatioF() - m_centre * m_side).toPoint();
}

QPointF MapView::toMap(QPointF point) const
{
    return (point * devicePixelRatioF() - deviceOrigin()) / m_side;
}

QPointF MapView::fromMap(QPointF mapPoint) const
{
    return (mapPoint * m_side + deviceOrigin()) / devicePixelRatioF();
}

Cell MapView::cellAt(QPointF point) const
{
    const QPointF mapPoint = toMap(point);
    return {qFloor(mapPoint.x()), qFloor(mapPoint.y())};
}

QRectF MapView::rectOf(const Area& area) const
{
    return {fromMap(QPointF(area.x, area.y)), QSizeF(area.width, area.height) * cellSize()};
}

Area MapView::visibleArea() const
{
    const Cell first = cellAt({0, 0});
    const Cell last = cellAt(QPointF(width(), height()));
    return m_terrain.bounds().intersected({first.x, first.y, last.x - first.x + 1, last.y - first.y + 1});
}

std::optional<Cell> MapView::hoveredCell() const
{
    return m_pointer ? std::optional(cellAt(*m_pointer)) : std::nullopt;
}

void MapView::setPointer(std::optional<QPointF> point)
{
    m_pointer = point;
    if (std::exchange(m_announcedCell, hoveredCell()) != hoveredCell())
        emit hoveredCellChanged();
}

void MapView::setMapCursor(Qt::CursorShape shape)
{
    m_cursor = shape;
    updateCursor();
}

void MapView::updateCursor()
{
    if (m_panButton != Qt::NoButton)
        setCursor(Qt::ClosedHandCursor);
    else
        setCursor(m_spaceHeld ? Qt::OpenHandCursor : m_cursor);
}

void MapView::paintTerrain(QPainter& painter, const TerrainGrid& grid, const Area& part)
{
    const double ratio = devicePixelRatioF();
    const QPoint origin = deviceOrigin();
    const QRect pixels = QRectF(QPointF(), QSizeF(size()) * ratio).toAlignedRect().translated(-origin) &
                         QRect(part.x * m_side, part.y * m_side, part.width * m_side, part.height * m_side);
    if (!pixels.isEmpty())
        painter.drawImage(
            QRectF(QPointF(origin + pixels.topLeft()) / ratio, QSizeF(pixels.size()) / ratio),
            m_terrainPainter.render(grid, m_side, pixels, m_gridVisible && cellSize() >= smallestGridCell));
}

void MapView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRectF bounds = rectOf(m_terrain.bounds());
    for (const QRect& margin : QRegion(rect()) - bounds.toRect().adjusted(1, 1, -1, -1))
        painter.fillRect(margin, currentTheme().backdrop);
    paintTerrain(painter, m_terrain, m_terrain.bounds());
    const Area visible = visibleArea();
    if (hasHeatMap()) {
        const Area area = visible.intersected({0, 0, m_heatImage.width(), m_heatImage.height()});
        if (!area.isEmpty())
            painter.drawImage(rectOf(area), m_heatImage, QRectF(area.x, area.y, area.width, area.height));
    }

    for (const Cell portal : m_portals) {
        if (visible.contains(portal))
            drawSprite(painter, rectOf(portal), m_portalLook);
    }
    painter.save();
    paintOverMap(painter);
    painter.restore();
    if (hasHeatMap())
        drawHeatLegend(painter, rect(), m_heatTitle, m_heatPeak);
}

bool MapView::event(QEvent* event)
{
    if (event->type() == QEvent::Enter && m_panButton == Qt::NoButton) {
        // No move follows if the map has appeared under a pointer that is still.
        setPointer(static_cast<QEnterEvent*>(event)->position());
    } else if (event->type() == QEvent::Leave && m_panButton == Qt::NoButton) {
        setPointer({});
    } else if (event->type() == QEvent::FocusOut) {
        m_spaceHeld = false;
        updateCursor();
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomBy(1 + gesture->value(), gesture->position());
            return true;
        }
    }
    return QWidget::event(event);
}

void MapView::resizeEvent(QResizeEvent*)
{
    if (m_fitted)
        fit();
    else
        moveView(m_centre, m_side);
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    setPointer(event->position());
    if (m_panButton != Qt::NoButton)
        return;
    if (event->button() == Qt::MiddleButton || (m_spaceHeld && event->button() == Qt::LeftButton)) {
        m_panButton = event->button();
        updateCursor();
    } else {
        mapPressed(event);
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panButton != Qt::NoButton && m_pointer) {
        const QPointF moved = event->position() - *m_pointer;
        m_pointer = event->position();
        panBy(moved);
        emit userPanned();
        return;
    }
    setPointer(event->position());
    mapMoved(event);
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == m_panButton) {
        m_panButton = Qt::NoButton;
        updateCursor();
    } else {
        mapReleased(event);
    }
}

void MapView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(zoomStep, event->angleDelta().y() / wheelNotch), event->position());
        return;
    }
    QPointF pixels = event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : event->pixelDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0)
        pixels = pixels.transposed();
    if (pixels.isNull())
        return;
    panBy(pixels);
    emit userPanned();
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    if (!m_spacePans || event->key() != Qt::Key_Space) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_spaceHeld = true;
    updateCursor();
}

void MapView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        updateCursor();
    }
    QWidget::keyReleaseEvent(event);
}

} // namespace kz
