#include "app/studio/watch/map/debug_overlay.h"

#include "app/studio/map/map_view.h"
#include "app/studio/watch/map/ink.h"
#include "app/studio/watch/model/game_model.h"
#include "app/studio/widgets/theme.h"
#include "engine/sim/minds/mob_mind.h"

#include <QPainter>

namespace kz {
namespace {

constexpr size_t mostMobs = 40;

/// The mobs that look for players: the selected one, those in pursuit, then those nearest the middle.
std::vector<EntityId> watchfulMobs(const MapMoment& moment, std::optional<EntityId> selected)
{
    const Area visible = moment.map.visibleArea();
    const Cell middle{visible.x + visible.width / 2, visible.y + visible.height / 2};
    std::vector<std::pair<int, EntityId>> ranked;
    for (EntityId id = 0; id < moment.view.bodies.size(); ++id) {
        const Body& body = moment.view.bodies[id];
        if (body.isPlayer() || !moment.shows(body) || !visible.contains(body.cell))
            continue;
        if (const MobType& type = moment.view.world->mobs[body.type];
            type.attacks() || type.behaviour == Behaviour::Flee)
            ranked.emplace_back(id == selected ? -2 : body.target ? -1 : distance(middle, body.cell), id);
    }
    std::ranges::sort(ranked);
    std::vector<EntityId> mobs;
    for (size_t place = 0; place < std::min(mostMobs, ranked.size()); ++place)
        mobs.push_back(ranked[place].second);
    return mobs;
}

/// The edge of the cells within so many steps of cell (0, 0).
QPolygonF diamond(int steps)
{
    QPolygonF edge;
    for (int turn = 0; turn < 4; ++turn) {
        const QTransform rotation = QTransform().rotate(90 * turn);
        for (int x = 0; x <= steps; ++x)
            edge << rotation.map(QPointF(x - 0.5, x - steps - 0.5))
                 << rotation.map(QPointF(x + 0.5, x - steps - 0.5));
    }
    return edge;
}

QPolygonF throughCentres(const MapView& map, const std::vector<Cell>& cells)
{
    QPolygonF line;
    for (const Cell cell : cells)
        line << map.rectOf(cell).center();
    return line;
}

QString paintKnowledge(QPainter& painter, const MapMoment& moment, const GameModel& model)
{
    const ClientInfo* client = model.client(model.selectedClient());
    if (!model.tap())
        return "What clients are told is known only in your own first room";
    if (!client)
        return "Select a player to see what it is told";
    const auto told = knowledgeOfSelected(model);
    if (!told)
        return client->name +
               (client->player ? " has been told nothing yet" : " has no body, and no page to be told of");
    if (told->level != moment.level)
        return client->name + " is told of another level";
    const QRectF page = moment.map.rectOf(told->area);
    for (const QRect& outside :
         QRegion(moment.map.rectOf(moment.map.terrain().bounds()).toRect()) - page.toRect())
        painter.fillRect(outside, withAlpha(ink::panel, 140));
    painter.setPen(QPen(ink::told, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(page);
    for (const Cell cell : told->entities)
        painter.drawRect(moment.map.rectOf(cell));
    return client->name + QString(" is told of the %1 in pink boxes").arg(told->entities.size());
}

} // namespace

std::optional<ClientKnowledge> knowledgeOfSelected(const GameModel& model)
{
    const ClientInfo* client = model.client(model.selectedClient());
    const Body* body = client ? model.body(client->player) : nullptr;
    if (!body || !model.tap())
        return std::nullopt;
    ClientKnowledge told;
    const auto add = [&told](Cell cell) {
        told.entities.push_back({told.area.x + cell.x, told.area.y + cell.y});
    };
    if (const stream::Picture* picture = model.tap()->pictureOf(client->id)) {
        told = {picture->view.level, picture->view.area};
        for (const stream::Figure& figure : picture->figures) {
            if (figure.present)
                add(figure.cell());
        }
    } else if (const auto state = model.tap()->classicStateOf(client->id)) {
        told = {body->level, pageAround(body->cell)};
        for (const auto& entry : state->entities)
            add(entry.cell);
    } else {
        return std::nullopt;
    }
    return told;
}

QString DebugOverlay::paint(QPainter& painter, const MapMoment& moment, const GameModel& model)
{
    const std::vector<EntityId> mobs = watchfulMobs(moment, model.selectedEntity());
    painter.save();
    painter.setClipRect(moment.map.rectOf(moment.map.terrain().bounds()));
    paintSight(painter, moment, mobs);
    paintPaths(painter, moment, mobs);
    const QString told = paintKnowledge(painter, moment, model);
    painter.restore();
    return (mobs.size() < mostMobs ? QString("Sight and paths")
                                   : QString("Sight and paths of %1 mobs").arg(mostMobs)) +
           " · " + told;
}

void DebugOverlay::paintSight(QPainter& painter, const MapMoment& moment,
                              const std::vector<EntityId>& mobs) const
{
    const double side = moment.map.cellSize();
    for (const EntityId id : mobs) {
        const Body& body = moment.view.bodies[id];
        const MobType& type = moment.view.world->mobs[body.type];
        const QPointF centre = moment.rectOf(id).center();
        // A patrol notices only what it can strike.
        const QPolygonF range =
            type.behaviour == Behaviour::Patrol ? QRectF(-1.5, -1.5, 3, 3) : diamond(type.sight);
        const QColor colour(moment.looks.ofBody(body).colour);
        painter.setPen(withAlpha(colour, body.target ? 220 : 120));
        painter.setBrush(withAlpha(colour, body.target ? 30 : 14));
        painter.drawPolygon(QTransform(side, 0, 0, side, centre.x(), centre.y()).map(range));
    }
}

void DebugOverlay::paintPaths(QPainter& painter, const MapMoment& moment, const std::vector<EntityId>& mobs)
{
    const Level& level = moment.view.world->levels[moment.level];
    if (!m_paths) {
        m_paths.emplace();
        for (const EntityId id : mobs) {
            const Body& body = moment.view.bodies[id];
            if (!body.target || !moment.shows(moment.view.bodies[*body.target]) ||
                !moment.view.world->mobs[body.type].attacks())
                continue;
            m_paths->push_back(m_finder.path(moment.map.terrain(), Walker::Mob, body.cell,
                                             moment.view.bodies[*body.target].cell, chaseEffort));
            m_paths->back().insert(m_paths->back().begin(), body.cell);
        }
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(infoOf(Behaviour::Patrol).colour, 200), 1.5, Qt::DotLine));
    for (const Spawn& spawn : level.spawns)
        painter.drawPolygon(throughCentres(moment.map, spawn.route));
    painter.setPen(QPen(ink::gold, 2));
    for (const std::vector<Cell>& path : *m_paths)
        painter.drawPolyline(throughCentres(moment.map, path));
}

} // namespace kz
