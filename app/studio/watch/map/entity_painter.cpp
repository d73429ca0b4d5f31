#include "app/studio/watch/map/entity_painter.h"

#include "app/studio/map/map_view.h"
#include "app/studio/map/sprites.h"
#include "app/studio/watch/map/ink.h"
#include "app/studio/watch/map/thing_painter.h"
#include "app/studio/widgets/theme.h"

#include <QPainter>
#include <QtMath>

namespace kz {
namespace {

void paintFlashes(QPainter& painter, const MapMoment& moment)
{
    const double side = std::max(moment.map.cellSize(), 8.0);
    painter.setBrush(Qt::NoBrush);
    for (const Motion::Flash& flash : moment.motion.flashes()) {
        const double age = static_cast<double>(moment.now - flash.start) / Motion::flashMs;
        const QPointF centre = moment.map.rectOf(flash.cell).center();
        if (flash.level != moment.level || age >= 1 || !QRectF(moment.map.rect()).contains(centre))
            continue;
        const double spread = 1 - (1 - age) * (1 - age);
        const int alpha = qRound(255 * (1 - age));
        if (!flash.fatal) {
            painter.fillRect(moment.map.rectOf(flash.cell),
                             withAlpha(ink::danger, qRound(170 * std::max(0.0, 1 - 3 * age))));
            continue;
        }
        for (const Cell cell : {flash.attacker, flash.cell})
            painter.fillRect(moment.map.rectOf(cell), withAlpha(ink::text, alpha * alpha / 400));
        painter.setPen(QPen(withAlpha(ink::danger, alpha), side / 8));
        painter.drawEllipse(centre, side * (0.4 + spread), side * (0.4 + spread));
        painter.setPen(QPen(withAlpha(ink::gold, alpha), side / 9, Qt::SolidLine, Qt::RoundCap));
        for (int spoke = 0; spoke < 8; ++spoke) {
            const QPointF ray = QPointF(qCos((spoke + 0.5) * M_PI_4), qSin((spoke + 0.5) * M_PI_4)) * side;
            painter.drawLine(centre + ray * (0.3 + 1.4 * spread), centre + ray * (0.8 + 1.1 * spread));
        }
    }
}

} // namespace

void EntityPainter::paint(QPainter& painter, const MapMoment& moment, const Emphasis& emphasis)
{
    place(moment);
    paintLyingThings(painter, moment);
    paintBodies(painter, moment);
    paintFlyingThings(painter, moment);
    paintHealth(painter, moment);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBearings(painter, moment);
    if (emphasis.pursuits)
        paintPursuits(painter, moment);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [id, colour] :
         {std::pair(emphasis.own, ink::gold), std::pair(emphasis.selected, ink::text)}) {
        if (id && *id < moment.view.bodies.size() && moment.shows(moment.view.bodies[*id])) {
            const double radius = std::max(6.0, moment.map.cellSize() * 0.78);
            painter.setPen(QPen(colour, 1.5));
            painter.drawEllipse(moment.rectOf(*id).center(), radius, radius);
        }
    }
    paintNames(painter, moment, emphasis);
    paintFlashes(painter, moment);
}

void EntityPainter::place(const MapMoment& moment)
{
    const Area visible = moment.map.visibleArea();
    const Area near{visible.x - 2, visible.y - 2, visible.width + 4, visible.height + 4};
    const double ratio = moment.map.devicePixelRatioF();
    const double side = moment.map.cellSize();
    const QPointF origin = moment.map.fromMap({0, 0});
    m_placed.clear();
    for (const Role role : {Role::Mob, Role::Player}) {
        for (EntityId id = 0; id < moment.view.bodies.size(); ++id) {
            const Body& body = moment.view.bodies[id];
            if (body.role != role || !moment.shows(body) || !near.contains(body.cell))
                continue;
            const QPoint corner =
                ((origin + moment.motion.position(id, moment.now) * side) * ratio).toPoint();
            m_placed.push_back({id, QRectF(QPointF(corner) / ratio, QSizeF(side, side))});
        }
    }
}

void EntityPainter::paintBodies(QPainter& painter, const MapMoment& moment) const
{
    SpriteBatch sprites(painter, moment);
    for (const auto& [id, rect] : m_placed) {
        const Body& body = moment.view.bodies[id];
        const Appearance appearance = moment.looks.ofBody(body);
        if (moment.map.cellSize() < smallestSprite && body.isPlayer()) {
            const QRectF mark(rect.center().toPoint() - QPoint(3, 3), QSizeF(6, 6));
            painter.fillRect(mark.adjusted(-1, -1, 1, 1), ink::text);
            painter.fillRect(mark, QColor(appearance.colour));
        } else {
            sprites.draw(moment.motion.position(id, moment.now), appearance);
        }
        for (const Holding& holding : body.holds) {
            if (!moment.view.world->items[holding.item].team.isEmpty())
                sprites.draw(moment.motion.position(id, moment.now) + QPointF(0.625, -0.25),
                             moment.looks.ofItem(holding.item));
        }
    }
}

/// Which way a player would fire, and whether it is protected.
void EntityPainter::paintBearings(QPainter& painter, const MapMoment& moment) const
{
    const double side = moment.map.cellSize();
    const bool aims = !std::ranges::all_of(moment.view.world->weapons, &WeaponType::isLaid);
    for (auto next = m_placed.rbegin(); side >= smallestSprite && next != m_placed.rend(); ++next) {
        const Body& body = moment.view.bodies[next->id];
        if (!body.isPlayer())
            break;
        const Appearance appearance = moment.looks.ofBody(body);
        const QPointF centre = next->rect.center();
        if (body.shielded) {
            painter.setPen(QPen(withAlpha(ink::text, 170), 1, Qt::DotLine));
            painter.setBrush(withAlpha(appearance.colour, 60));
            painter.drawEllipse(centre, side * 0.68, side * 0.68);
        }
        if (!aims || appearance.drawing->turns)
            continue;
        const Cell step = stepped({}, body.facing);
        const QPointF ahead = QPointF(step.x, step.y) * side;
        const QPointF aside = ahead.transposed() * 0.17;
        const std::array tip{centre + ahead * 0.92, centre + ahead * 0.68 + aside,
                             centre + ahead * 0.68 - aside};
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(appearance.colour));
        painter.drawConvexPolygon(tip.data(), tip.size());
    }
}

void EntityPainter::paintHealth(QPainter& painter, const MapMoment& moment) const
{
    if (moment.map.cellSize() < smallestDetail)
        return;
    for (const auto& [id, rect] : m_placed) {
        const Body& body = moment.view.bodies[id];
        const double share =
            std::clamp(1.0 * body.health / moment.view.world->fullHealth(body.mobType()), 0.0, 1.0);
        // Where a player heads a trail, a full bar would only cut across it.
        if (share < 1 || (body.isPlayer() && !moment.looks.ofTrail()))
            ink::drawHealth(painter, rect, share);
    }
}

void EntityPainter::paintPursuits(QPainter& painter, const MapMoment& moment) const
{
    constexpr size_t mostLines = 100;
    std::vector<EntityId> hunted;
    painter.setPen(QPen(withAlpha(ink::danger, 150), 1.2, Qt::DashLine));
    for (EntityId id = 0; id < moment.view.bodies.size(); ++id) {
        const Body& body = moment.view.bodies[id];
        if (!body.target || !moment.shows(body) || body.isPlayer() ||
            !moment.view.world->mobs[body.type].attacks() || !moment.shows(moment.view.bodies[*body.target]))
            continue;
        const QLineF line(moment.rectOf(id).center(), moment.rectOf(*body.target).center());
        if (!QRectF(moment.map.rect()).contains(line.p2()))
            continue;
        hunted.push_back(*body.target);
        if (const double gap = moment.map.cellSize() * 0.6 / line.length();
            gap < 0.5 && hunted.size() <= mostLines)
            painter.drawLine(line.pointAt(gap), line.pointAt(1 - gap));
    }
    std::ranges::sort(hunted);
    hunted.erase(std::unique(hunted.begin(), hunted.end()), hunted.end());
    for (const EntityId id : hunted)
        ink::drawBrackets(painter, moment.rectOf(id), ink::danger);
}

void EntityPainter::paintNames(QPainter& painter, const MapMoment& moment, const Emphasis& emphasis)
{
    constexpr size_t mostLabels = 120;
    constexpr size_t mostWithMobNames = 80;
    const double side = moment.map.cellSize();
    const bool mobNames = emphasis.mobNames && side >= smallestDetail && m_placed.size() <= mostWithMobNames;
    const int pixelSize = std::clamp(qRound(side * 0.45), 11, 20);
    std::vector<QRectF> taken{emphasis.keptClear};
    const auto name = [&](const Placed& placed) {
        const Body& body = moment.view.bodies[placed.id];
        const QColor tint(moment.looks.ofBody(body).colour);
        const QColor colour = placed.id == emphasis.own ? ink::gold
                              : body.isPlayer() ? blended(ink::text, tint, moment.looks.isGame() ? 0.7 : 0)
                                                : blended(ink::muted, tint, 0.4);
        const QImage& image = label(painter, body.name, legibleOnMap(colour).rgb(),
                                    body.isPlayer() ? pixelSize : pixelSize - 2);
        QRectF rect(QPointF(), image.deviceIndependentSize());
        rect.moveTo(qRound(placed.rect.center().x() - rect.width() / 2),
                    qRound(placed.rect.top() - rect.height() - 2));
        // The name of someone at the map's edge is kept whole.
        if (const double x = placed.rect.center().x(); x >= 0 && x <= moment.map.width())
            rect.moveLeft(std::max(0.0, std::min(rect.left(), moment.map.width() - rect.width())));
        if (std::ranges::any_of(taken, [&rect](const QRectF& other) { return other.intersects(rect); }))
            return;
        taken.push_back(rect);
        painter.drawImage(rect.topLeft(), image);
    };
    // Where names would overlap, the one that matters more is drawn.
    for (const auto& id : {emphasis.own, emphasis.selected}) {
        if (const auto found = id ? std::ranges::find(m_placed, *id, &Placed::id) : m_placed.end();
            found != m_placed.end())
            name(*found);
    }
    for (auto next = m_placed.rbegin(); next != m_placed.rend() && taken.size() < mostLabels; ++next) {
        if (!mobNames && !moment.view.bodies[next->id].isPlayer())
            break;
        name(*next);
    }
}

const QImage& EntityPainter::label(const QPainter& painter, const QString& name, QRgb colour, int pixelSize)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const std::pair key(name,
                        quint64{colour} << 32U | quint64(qRound(ratio * 100)) << 8U | quint64(pixelSize));
    if (const QImage* known = m_labels.object(key))
        return *known;
    QFont font = painter.font();
    font.setPixelSize(pixelSize);
    const QFontMetrics metrics(font);
    const QString words = metrics.elidedText(name, Qt::ElideRight, 10 * pixelSize);
    const QRect rect(0, 0, metrics.horizontalAdvance(words) + 6, metrics.height());
    auto* image = new QImage(rect.size() * ratio, QImage::Format_ARGB32_Premultiplied);
    image->setDevicePixelRatio(ratio);
    image->fill(Qt::transparent);
    QPainter drawing(image);
    drawing.setRenderHint(QPainter::Antialiasing);
    drawing.setPen(Qt::NoPen);
    drawing.setBrush(withAlpha(ink::panel, 190));
    drawing.drawRoundedRect(rect, 3, 3);
    drawing.setFont(font);
    drawing.setPen(QColor(colour));
    drawing.drawText(rect, Qt::AlignCenter, words);
    drawing.end();
    m_labels.insert(key, image);
    return *image;
}

} // namespace kz
