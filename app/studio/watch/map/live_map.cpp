#include "app/studio/watch/map/live_map.h"

#include "app/studio/map/sprites.h"
#include "app/studio/watch/map/entity_card.h"
#include "app/studio/watch/map/ink.h"
#include "app/studio/watch/map/map_captions.h"
#include "app/studio/watch/map/minimap.h"
#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/model/local_player.h"
#include "app/studio/watch/model/watch_camera.h"
#include "app/studio/widgets/theme.h"
#include "engine/sim/ground.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace kz {
namespace {

constexpr int frameMs = 16;
constexpr int captionMargin = 8;
constexpr int markMs = 1800;
constexpr double smallestOverview = 4;
constexpr double legibleCell = 12;
constexpr double closeCell = 22;

/// The middle nearest to `wanted` that shows as little as possible beyond the level's edges.
double within(double wanted, int cells, double cellsInView)
{
    return cells <= cellsInView ? cells / 2.0 : std::clamp(wanted, cellsInView / 2, cells - cellsInView / 2);
}

} // namespace

LiveMap::LiveMap(GameModel& model, WatchCamera& camera, QWidget* parent)
    : MapView(parent)
    , m_model(model)
    , m_camera(camera)
{
    setAccessibleName("Live map");
    setSpacePans(false);
    m_clock.start();
    m_animation.setTimerType(Qt::PreciseTimer);
    m_animation.setInterval(frameMs);
    connect(&m_animation, &QTimer::timeout, this, &LiveMap::animate);
    connect(&model, &GameModel::changed, this, &LiveMap::take);
    connect(&model, &GameModel::messageChanged, this, &LiveMap::wake);
    connect(&model, &GameModel::selectionChanged, this, &LiveMap::wake);
    connect(&camera, &WatchCamera::changed, this, &LiveMap::showLevel);
    connect(&camera, &WatchCamera::lookedAt, this, &LiveMap::lookAt);
}

LiveMap::LiveMap(GameModel& model, WatchCamera& camera, Audience audience) : LiveMap(model, camera, nullptr)
{
    m_audience = audience;
    m_mobNames = false;
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusPolicy(Qt::NoFocus);
}

LiveMap::LiveMap(GameModel& model, WatchCamera& camera, LocalPlayer& player, QWidget* parent)
    : LiveMap(model, camera, parent)
{
    setObjectName("watch.map");
    m_player = &player;
    m_card = new EntityCard(model, camera, this);
    player.steerFrom(this);
    connect(&player, &LocalPlayer::moved, this, &LiveMap::predict);
    connect(&player, &LocalPlayer::fired, this, &LiveMap::predictShot);
    connect(&player, &LocalPlayer::playingChanged, this, &LiveMap::wake);
    connect(this, &MapView::userPanned, &camera, &WatchCamera::release);
    new Minimap(*this, model, camera);
}

void LiveMap::setIdleWorld(const SharedWorld& world)
{
    m_idleWorld = world;
    showLevel();
}

void LiveMap::setDebugOverlay(bool shown)
{
    m_debugging = shown;
    update();
}

void LiveMap::setMobNames(bool shown)
{
    m_mobNames = shown;
    update();
}

void LiveMap::take(Continuity continuity)
{
    const GameView& view = m_model.view();
    if (continuity == Continuity::NewGame)
        m_world.reset();
    m_stale = m_stale || continuity != Continuity::Next || !isOnScreen(this);
    if (!isOnScreen(this))
        return;
    const std::tuple drawn(view.tick, view.paused, view.notice, m_model.announcement());
    if (std::exchange(m_drawn, drawn) == drawn && !m_stale && view.events.empty() && view.world == m_world &&
        !m_debugging)
        return;
    m_overlay.invalidate();
    catchUp();
    m_motion.follow(view, m_clock.elapsed(), predictedEntity());
    showLevel();
}

void LiveMap::catchUp()
{
    if (!std::exchange(m_stale, false))
        return;
    m_motion.reset(m_model.view());
    m_overlay.invalidate();
    m_cut = true;
    showLevel();
}

void LiveMap::showLevel()
{
    const SharedWorld& world = m_model.hasGame() ? m_model.view().world : m_idleWorld;
    if (!world || !isOnScreen(this)) {
        m_stale = true;
        return;
    }
    const int level = m_model.hasGame() ? m_camera.level() : world->startLevel();
    const bool opening = !m_world && m_model.hasGame();
    const bool another = !m_world || level != m_level;
    if (another || world != m_world || (!m_model.hasGame() && !m_changedCells.empty())) {
        m_changedCells = {};
        m_world = world;
        m_level = level;
        m_overlay.invalidate();
        setLevel(*world, world->levels[level]);
    }
    if (const GameView& view = m_model.view(); m_model.hasGame()) {
        setArtFrame(artFrameOf(view));
        if (m_changedCells != view.changedCells) {
            m_changedCells = view.changedCells;
            updateTerrain(terrainNow(*world, view, level));
        }
    }
    leaveSpaceForMatch();
    if (another) {
        const double zoom = isFitted() || !m_camera.subject() ? 0 : cellSize();
        fit();
        if (zoom > cellSize())
            setCellSize(zoom);
        m_cut = true;
    }
    // Seen whole, a level this large is only specks.
    if (opening && cellSize() < smallestOverview && m_camera.mode() == WatchCamera::Mode::Free)
        m_camera.findAction();
    wake();
}

QFont LiveMap::captionFont() const
{
    QFont plain = font();
    plain.setPixelSize(std::max(12, height() / 48));
    return plain;
}

void LiveMap::leaveSpaceForMatch()
{
    setHeadroom(m_player && m_model.looks().isGame() ? captionMargin + captionFont().pixelSize() * 7 / 4 : 0);
}

std::optional<EntityId> LiveMap::predictedEntity() const
{
    // A moment from the past must show where the player was then.
    if (!m_player || !m_player->isSteering())
        return std::nullopt;
    const auto prediction = m_player->prediction();
    const Body* body = m_model.body(m_player->entity());
    return prediction && body && body->alive && body->level == prediction->first ? m_player->entity()
                                                                                 : std::nullopt;
}

void LiveMap::predict()
{
    if (const auto own = predictedEntity(); own && !m_stale) {
        m_motion.move(*own, m_player->prediction()->first, m_player->prediction()->second, m_clock.elapsed());
        if (m_motion.isBusy(m_level, m_clock.elapsed()))
            wake();
    }
}

void LiveMap::predictShot(const Shot& shot)
{
    if (!predictedEntity() || m_stale)
        return;
    m_motion.shots().predict(m_model.view(), shot, m_clock.elapsed());
    wake();
}

bool LiveMap::showsAllLegibly() const
{
    return isFitted() &&
           cellSize() >= (m_audience ? 1.0 * window()->height() / m_audience->mostRows : legibleCell);
}

double LiveMap::closeCellSize() const
{
    return m_audience ? 1.4 * window()->height() / m_audience->mostRows : closeCell;
}

void LiveMap::lookAt(Cell cell)
{
    if (!showsAllLegibly()) {
        setCellSize(std::max(cellSize(), closeCellSize()));
        centreOn(QPointF(cell.x + 0.5, cell.y + 0.5));
    }
    m_marked = cell;
    m_markedUntil = m_clock.elapsed() + markMs;
    wake();
}

bool LiveMap::keepSubjectInView(qint64 elapsedMs)
{
    constexpr double lagMs = 140;
    const auto subject = m_camera.subject();
    if (!subject || showsAllLegibly())
        return false;
    if (isFitted()) {
        setCellSize(closeCellSize());
        m_cut = true;
    }
    const QPointF at = m_motion.position(*subject, m_clock.elapsed()) + QPointF(0.5, 0.5);
    const QSizeF inView = QSizeF(size()) / cellSize();
    const QPointF gap = QPointF(within(at.x(), terrain().width(), inView.width()),
                                within(at.y(), terrain().height(), inView.height())) -
                        centre();
    const bool cuts = std::exchange(m_cut, false) || gap.manhattanLength() > inView.width() + inView.height();
    if (gap.manhattanLength() * cellSize() < 0.5)
        return false;
    centreOn(centre() + gap * (cuts ? 1 : 1 - std::exp(-static_cast<double>(elapsedMs) / lagMs)));
    return true;
}

void LiveMap::wake()
{
    if (m_animation.isActive() || !isOnScreen(this))
        return;
    m_lastAnimated = m_clock.elapsed();
    m_animation.start();
}

void LiveMap::animate()
{
    if (!isOnScreen(this))
        return m_animation.stop();
    catchUp();
    const qint64 now = m_clock.elapsed();
    const bool panning = keepSubjectInView(now - std::exchange(m_lastAnimated, now));
    update();
    if (!panning && !m_motion.isBusy(m_level, now) && now >= m_markedUntil)
        m_animation.stop();
}

MapMoment LiveMap::moment() const
{
    return {*this, m_model.view(), m_model.looks(), m_motion, m_level, m_clock.elapsed()};
}

std::optional<QRectF> LiveMap::rectOfEntity(EntityId id) const
{
    const Body* body = m_model.body(id);
    return body && !m_stale && moment().shows(*body) ? std::optional(moment().rectOf(id)) : std::nullopt;
}

std::optional<EntityId> LiveMap::entityAt(QPointF point) const
{
    std::optional<EntityId> nearest;
    double reach = std::max(8.0, cellSize() * 0.8);
    const MapMoment now = moment();
    for (EntityId id = 0; !m_stale && id < now.view.bodies.size(); ++id) {
        if (!now.shows(now.view.bodies[id]))
            continue;
        if (const double gap = QLineF(point, now.rectOf(id).center()).length(); gap < reach) {
            reach = gap;
            nearest = id;
        }
    }
    return nearest;
}

QString LiveMap::describeHoveredCell() const
{
    const auto cell = hoveredCell();
    if (!cell || !m_world || !terrain().contains(*cell))
        return {};
    QStringList parts{QString("%1, %2").arg(cell->x).arg(cell->y),
                      tileTitle(*m_world, terrain().tileAt(*cell).id)};
    for (const Item& item : m_model.view().items) {
        if (item.isLying() && item.level == m_level && item.cell == cell)
            parts << m_model.view().world->items[item.type].name;
    }
    return parts.join(" · ");
}

void LiveMap::paintOverMap(QPainter& painter)
{
    // Dark round the level in either theme, so that the captions read and a projector does not glare.
    if (!currentTheme().dark || m_audience) {
        for (const QRect& outside : QRegion(rect()) - rectOf(terrain().bounds()).toRect())
            painter.fillRect(outside, withAlpha(ink::panel, 255));
    }
    if (m_stale && m_world)
        wake();
    QString debugLine;
    if (m_model.hasGame() && !m_stale) {
        const MapMoment now = moment();
        if (m_debugging)
            debugLine = m_overlay.paint(painter, now, m_model);
        const QRect outlineLabel = paintOutline(painter);
        m_entities.paint(painter, now,
                         {m_model.selectedEntity(), m_player ? m_player->entity() : std::nullopt, m_mobNames,
                          !m_audience, outlineLabel});
        if (now.now < m_markedUntil) {
            const double swell =
                cellSize() * static_cast<double>((m_markedUntil - now.now) % (markMs / 3)) / 400;
            ink::drawBrackets(painter, rectOf(m_marked).adjusted(-swell, -swell, swell, swell), ink::gold);
        }
    }
    painter.setFont(captionFont());
    if (m_player)
        paintCaptions(painter, rect() - QMargins(captionMargin, captionMargin, captionMargin, captionMargin),
                      m_model, m_camera, *m_player, debugLine,
                      m_card->isHidden() ? QRect() : m_card->geometry());
}

void LiveMap::setOutline(const std::optional<Outline>& outline)
{
    if (std::exchange(m_outline, outline) != outline)
        update();
}

QRect LiveMap::paintOutline(QPainter& painter) const
{
    if (!m_outline || m_outline->level != m_level)
        return {};
    return ink::drawOutline(painter, rectOf(m_outline->area), m_outline->label);
}

void LiveMap::mapPressed(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pressed = event->position();
    m_dragging = false;
    if (event->type() == QEvent::MouseButtonDblClick && m_model.selectedEntity())
        m_camera.follow(*m_model.selectedEntity());
    else if (const auto id = entityAt(event->position()))
        m_model.selectEntity(id);
    else
        m_pressedNothing = true;
}

void LiveMap::mapMoved(QMouseEvent* event)
{
    if (!m_pressed)
        return;
    const QPointF moved = event->position() - *m_pressed;
    m_dragging = m_dragging || moved.manhattanLength() >= QApplication::startDragDistance();
    if (!m_dragging)
        return;
    m_pressed = event->position();
    m_camera.release();
    setMapCursor(Qt::ClosedHandCursor);
    panBy(moved);
}

void LiveMap::mapReleased(QMouseEvent*)
{
    if (std::exchange(m_pressedNothing, false) && !m_dragging)
        m_model.selectEntity({});
    m_pressed.reset();
    setMapCursor(Qt::ArrowCursor);
}

void LiveMap::showEvent(QShowEvent* event)
{
    MapView::showEvent(event);
    catchUp();
    wake();
}

void LiveMap::resizeEvent(QResizeEvent* event)
{
    MapView::resizeEvent(event);
    leaveSpaceForMatch();
    m_card ? m_card->arrange() : fit();
    wake();
}

} // namespace kz
