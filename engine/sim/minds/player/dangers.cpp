#include "engine/sim/minds/player/dangers.h"

namespace kz {
namespace {

Dangers::Cross crossAt(const Situation& now, Cell centre, int reach, GameTime earliest, GameTime latest)
{
    Dangers::Cross cross{centre, {}, earliest, latest};
    for (const Direction direction : allDirections)
        cross.arms[static_cast<size_t>(direction)] = now.clearRun(centre, direction, reach);
    return cross;
}

bool isSameShot(const SeenShot& before, const SeenShot& after, bool isLaid)
{
    return before.weapon == after.weapon && before.isMine == after.isMine &&
           before.heading == after.heading &&
           (before.cell == after.cell || (!isLaid && inLine(before.cell, after.cell) == after.heading));
}

} // namespace

void Dangers::track(const Situation& now, Random& random)
{
    const Spot page = now.view.corner();
    const bool wasWatching = std::exchange(m_lastPage, page) == page;
    m_before.swap(m_tracked);
    m_tracked.clear();
    for (const SeenShot& shot : now.view.shots) {
        if (shot.isFriendly)
            continue;
        const bool isLaid = now.world.weapons[shot.weapon].isLaid();
        const auto known = std::ranges::find_if(m_before, [&](const Tracked& each) {
            return wasWatching && isSameShot(each.shot, shot, isLaid);
        });
        if (known != m_before.end()) {
            m_tracked.emplace_back(*known).shot = shot;
            m_before.erase(known);
        } else {
            m_tracked.push_back({shot, now.view.now, wasWatching ? m_lastLook : -never,
                                 !isLaid && random.below(milli) >= now.skill.dodges});
        }
    }
    m_lastLook = now.view.now;
}

void Dangers::see(const Situation& now, Random& random)
{
    track(now, random);
    const GameTime lag = now.lag;
    m_blasts.clear();
    m_flights.clear();
    const GameTime time = now.view.now;
    for (const auto& [shot, firstSeen, laidAfter, overlooked] : m_tracked) {
        const WeaponType& weapon = now.world.weapons[shot.weapon];
        // A bot looks only as it steps, which is half a step late on the whole.
        const GameTime known = time - firstSeen + now.atlas.stepTime / 2;
        if (weapon.damage == 0 || (!shot.isMine && (overlooked || known < milliseconds(now.skill.noticeMs))))
            continue;
        if (weapon.isLaid()) {
            const GameTime fuse = milliseconds(weapon.fuseMs);
            m_blasts.push_back(crossAt(now, shot.cell, weapon.blast, std::max(time, laidAfter + fuse) - lag,
                                       std::max(time, firstSeen + fuse) + now.atlas.tickTime));
            continue;
        }
        const int cells = now.clearRun(shot.cell, shot.heading, weapon.range);
        const GameTime perCell = milliseconds(1000) / weapon.speed;
        if (!shot.isMine)
            m_flights.push_back({shot.cell, shot.heading, cells, perCell, time - lag});
        if (weapon.blast > 0 && cells < weapon.range) {
            m_blasts.push_back(crossAt(now, ahead(shot.cell, shot.heading, cells), weapon.blast,
                                       time + perCell * cells - lag, time + perCell * (cells + 2)));
        }
    }
    if (now.skill.looksAhead)
        chainBlasts();
}

void Dangers::chainBlasts()
{
    // Longer chains are too much to take in, and to compute.
    constexpr size_t mostBombs = 32;
    for (bool changed = m_blasts.size() <= mostBombs; std::exchange(changed, false);) {
        for (const Cross& first : m_blasts) {
            for (Cross& second : m_blasts) {
                if (first.earliest < second.earliest && first.covers(second.centre)) {
                    second.earliest = first.earliest;
                    changed = true;
                }
            }
        }
    }
}

Dangers Dangers::withBombUnderfoot(const Situation& now) const
{
    Dangers after;
    after.m_blasts = m_blasts;
    const GameTime ends = now.view.now + milliseconds(now.weapon->fuseMs);
    after.m_blasts.push_back(
        crossAt(now, now.self.cell, now.weapon->blast, ends - now.lag, ends + now.atlas.tickTime));
    after.chainBlasts();
    return after;
}

GameTime Dangers::firstBlastAt(Cell cell) const
{
    GameTime first = never;
    for (const Cross& blast : m_blasts) {
        if (blast.covers(cell))
            first = std::min(first, blast.earliest);
    }
    return first;
}

bool Dangers::isBlastedDuring(Cell cell, GameTime from, GameTime until) const
{
    return std::ranges::any_of(m_blasts, [&](const Cross& blast) {
        return blast.earliest <= until && blast.latest >= from && blast.covers(cell);
    });
}

bool Dangers::isShotDuring(Cell cell, GameTime from, GameTime until) const
{
    return std::ranges::any_of(m_flights, [&](const Flight& flight) {
        const int cells = distance(flight.from, cell);
        const GameTime arrives = flight.start + flight.perCell * (cells - 1);
        return (cells == 0 || inLine(flight.from, cell) == flight.heading) && cells <= flight.cells &&
               arrives <= until && arrives + 2 * flight.perCell >= from;
    });
}

} // namespace kz
