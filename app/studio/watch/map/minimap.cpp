#include "app/studio/watch/map/minimap.h"

#include "app/studio/map/map_view.h"
#include "app/studio/map/sprites.h"
#include "app/studio/watch/map/ink.h"
#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/model/watch_camera.h"
#include "app/studio/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace kz {

Minimap::Minimap(MapView& map, const GameModel& model, WatchCamera& camera)
    : QWidget(&map)
    , m_map(map)
    , m_model(model)
    , m_camera(camera)
{
    setObjectName("watch.minimap");
    setAccessibleName("Minimap");
    setToolTip("Click or drag to look there.");
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    hide();
    const auto outdate = [this] {
        m_picture = {};
        arrange();
    };
    connect(&map, &MapView::viewChanged, this, &Minimap::arrange);
    connect(&model, &GameModel::changed, this, outdate);
    connect(&camera, &WatchCamera::changed, this, outdate);
}

void Minimap::arrange()
{
    constexpr int margin = 8;
    const Area bounds = m_map.terrain().bounds();
    setVisible(m_model.hasGame() && !bounds.isEmpty() && m_map.visibleArea() != bounds);
    if (isHidden())
        return;
    m_scale = std::min(m_map.width() * 0.17 / bounds.width, m_map.height() * 0.33 / bounds.height);
    const QSize wanted = (QSizeF(bounds.width, bounds.height) * m_scale).toSize().expandedTo({4, 4});
    setGeometry(QRect(QPoint(m_map.width() - wanted.width() - margin, margin), wanted));
    update();
}

void Minimap::redraw()
{
    const GameView& view = m_model.view();
    if (const decltype(m_level) shown(view.world, m_camera.level()); std::exchange(m_level, shown) != shown)
        m_terrain = terrainThumbnail(*view.world, view.world->levels[m_camera.level()].terrain);
    m_picture = m_terrain;
    const WorldLooks& looks = m_model.looks();
    const auto mark = [&](const auto& thing, QRgb colour) {
        if (thing.level == m_camera.level())
            m_picture.setPixel(thing.cell.x, thing.cell.y, colour | 0xff000000);
    };
    for (const ChangedCell& changed : view.changedCells) {
        if (const auto owner = changed.trailOwner)
            mark(changed, looks.ofBody(view.bodies[*owner]).colour);
        else if (changed.present)
            mark(changed, sprite(looks.ofTile(changed.tile), 1).pixel(0, 0));
    }
    for (const Item& item : view.items) {
        if (item.isLying())
            mark(item, looks.ofItem(item.type).colour);
    }
    for (const Body& body : view.bodies) {
        if (body.alive)
            mark(body, looks.ofBody(body).colour);
    }
}

void Minimap::paintEvent(QPaintEvent*)
{
    if (m_picture.isNull())
        redraw();
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_scale < 1);
    painter.drawImage(rect(), m_picture);
    for (EntityId id = 0; id < m_model.view().bodies.size(); ++id) {
        const Body& body = m_model.view().bodies[id];
        if (body.alive && body.isPlayer() && body.level == m_camera.level())
            painter.fillRect(
                QRectF((body.cell.x + 0.5) * m_scale - 2, (body.cell.y + 0.5) * m_scale - 2, 4, 4),
                QColor(m_model.looks().ofBody(body).colour));
    }
    const QRectF edge = QRectF(rect()).adjusted(0, 0, -1, -1);
    painter.setPen(ink::muted);
    painter.drawRect(edge);
    painter.setPen(ink::gold);
    painter.drawRect(
        QRectF(m_map.toMap({0, 0}) * m_scale, m_map.toMap(m_map.rect().bottomRight()) * m_scale) & edge);
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    m_camera.release();
    m_map.centreOn(event->position() / m_scale);
}

} // namespace kz
