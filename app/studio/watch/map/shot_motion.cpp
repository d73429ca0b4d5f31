#include "app/studio/watch/map/shot_motion.h"

#include "engine/sim/ground.h"

namespace kz {
namespace {

/// A shot that the host has not confirmed by then was refused, or was spent at once.
constexpr int confirmationMs = 1000;

QPointF cornerPoint(Cell cell)
{
    return {1.0 * cell.x, 1.0 * cell.y};
}

bool isSameShot(const Shot& one, const Shot& other)
{
    return one.present && other.present && one.fired == other.fired && one.owner == other.owner &&
           one.heading == other.heading && one.flown <= other.flown;
}

} // namespace

QPointF ShotMotion::Flight::position(qint64 now) const
{
    return now >= end
               ? to
               : from + (to - from) * (static_cast<double>(now - start) / static_cast<double>(end - start));
}

void ShotMotion::reset(const GameView& view)
{
    m_predictions.clear();
    m_flights.clear();
    for (const Shot& shot : view.shots)
        m_flights.push_back({shot, cornerPoint(shot.cell), cornerPoint(shot.cell)});
}

void ShotMotion::follow(const GameView& view, qint64 now)
{
    m_flights.resize(view.shots.size());
    std::erase_if(m_predictions, [&](const Prediction& own) {
        if (own.index)
            return *own.index >= m_flights.size() ||
                   !isSameShot(m_flights[*own.index].shot, view.shots[*own.index]);
        return now > own.start + confirmationMs;
    });
    for (size_t index = 0; index < m_flights.size(); ++index) {
        const Shot& shot = view.shots[index];
        Flight& flight = m_flights[index];
        if (!shot.present || shot == flight.shot) {
            flight.shot = shot;
            continue;
        }
        const bool isNew = !isSameShot(flight.shot, shot);
        const int speed = view.world->weapons[shot.weapon].speed;
        const QPointF to = cornerPoint(shot.cell);
        const QPointF muzzle = to - cornerPoint(stepped({}, shot.heading)) * shot.flown;
        const int glideMs = speed > 0 ? 1000 / std::min(speed, view.world->rules.tickRate) : 0;
        flight = {shot, isNew ? muzzle : flight.position(now), to, now, now + glideMs};
        const auto awaitsIt = [&](const Prediction& own) {
            return !own.index && own.shot.owner.player == shot.owner.player;
        };
        if (const auto own = std::ranges::find_if(m_predictions, awaitsIt);
            isNew && own != m_predictions.end()) {
            own->index = index;
            // A wrong guess gives way to the truth.
            if (speed == 0 || own->from != muzzle || own->shot.heading != shot.heading ||
                own->shot.weapon != shot.weapon)
                m_predictions.erase(own);
        }
    }
}

void ShotMotion::predict(const GameView& view, const Shot& shot, qint64 now)
{
    const WeaponType& weapon = view.world->weapons[shot.weapon];
    const TerrainGrid terrain = terrainNow(*view.world, view, shot.level);
    const auto isTarget = [&](Cell cell) {
        return std::ranges::any_of(view.bodies, [&](const Body& body) {
            return body.alive && body.level == shot.level && body.cell == cell &&
                   (!body.team || body.team != shot.owner.team);
        });
    };
    Cell last = shot.cell;
    int flown = 0;
    while (!weapon.isLaid() && flown < weapon.range &&
           terrain.at(stepped(last, shot.heading)) != Terrain::Wall && (flown == 0 || !isTarget(last))) {
        last = stepped(last, shot.heading);
        ++flown;
    }
    const int lastsMs = weapon.isLaid() ? confirmationMs : 1000 * flown / weapon.speed;
    m_predictions.push_back({{shot, cornerPoint(shot.cell), cornerPoint(last), now, now + lastsMs}});
}

std::vector<ShotMotion::Sighting> ShotMotion::at(int level, qint64 now) const
{
    std::vector<Sighting> seen;
    const auto add = [&](const Flight& flight) {
        if (flight.shot.present && flight.shot.level == level)
            seen.push_back({flight.shot.weapon, flight.shot.heading, flight.position(now)});
    };
    for (size_t index = 0; index < m_flights.size(); ++index) {
        // One that outlives its prediction has passed a target that stepped aside.
        const auto own = std::ranges::find(m_predictions, std::optional(index), &Prediction::index);
        if (own == m_predictions.end() ||
            m_flights[index].shot.flown > (own->to - own->from).manhattanLength())
            add(m_flights[index]);
    }
    for (const Prediction& own : m_predictions) {
        if (now < own.end)
            add(own);
    }
    return seen;
}

bool ShotMotion::isBusy(int level, qint64 now) const
{
    const auto moves = [&](const Flight& flight) {
        return flight.shot.present && flight.shot.level == level && now < flight.end;
    };
    return std::ranges::any_of(m_flights, moves) || std::ranges::any_of(m_predictions, moves);
}

} // namespace kz
