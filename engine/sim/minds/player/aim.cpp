#include "engine/sim/minds/player/aim.h"

namespace kz {
namespace {

bool isFairGame(const Situation& now, const Route& route, const SeenBody& body)
{
    if (!now.isEnemy(body) || body.shielded || now.isSheltered(body.cell))
        return false;
    if (route.goal.target == body.id)
        return true;
    // Rockets and the like are kept for what wins the match.
    const bool isPrecious = now.usesAmmo && now.weapon->blast > 0;
    if (!body.mob)
        return !isPrecious || now.world.player.killPoints > 0 || body.flagOf;
    const MobType& type = now.world.mobs[*body.mob];
    return type.attacks() || type.points > 0 || !now.usesAmmo;
}

/// Whether to leave the route and turn on a body that is not its goal.
bool isWorthTurningOn(const Situation& now, const SeenBody& body)
{
    constexpr int near = 6;
    constexpr int fewShots = 6;
    const bool isThreat = !body.mob || now.world.mobs[*body.mob].attacks();
    return isThreat && !now.carriesFlag && distance(now.self.cell, body.cell) <= near &&
           body.health <= fewShots * now.weapon->damage;
}

bool wouldHitFriend(const Situation& now, Direction direction, int cells)
{
    return now.world.rules.friendlyFire && std::ranges::any_of(now.view.others, [&](const SeenBody& body) {
               return !now.isEnemy(body) && inLine(now.self.cell, body.cell) == direction &&
                      distance(now.self.cell, body.cell) <= cells;
           });
}

/// Where to aim for a body, if that is in line.
std::optional<Cell> markFor(const Situation& now, const SeenBody& body, Random& random)
{
    const Cell here = now.self.cell;
    const int across = std::min(std::abs(body.cell.x - here.x), std::abs(body.cell.y - here.y));
    if (across == 0)
        return body.cell;
    const Cell abreast =
        std::abs(body.cell.x - here.x) == across ? Cell{here.x, body.cell.y} : Cell{body.cell.x, here.y};
    if (now.skill.leads && !body.mob && inLine(body.cell, abreast) == body.facing &&
        now.memory.isMoving(body.id)) {
        const GameTime flight = now.lag + milliseconds(1000) * distance(here, abreast) / now.weapon->speed;
        if (across == (flight + now.atlas.stepTime / 2) / now.atlas.stepTime)
            return abreast;
    }
    const bool isWild = across == 1 && towards(here, body.cell) == now.self.facing &&
                        random.below(milli) < now.skill.wildShots;
    return isWild ? std::optional(abreast) : std::nullopt;
}

/// How many steps straight ahead on the route there is a tile to break, if there is one within `most`.
std::optional<int> stepsToObstacle(const Situation& now, const Route& route, int most)
{
    for (int steps = 1; steps <= std::min<int64_t>(most, std::ssize(route.legs)); ++steps) {
        const Leg& leg = route.legs[route.legs.size() - steps];
        if (leg.direction != route.legs.back().direction || leg.from.level != now.self.level)
            break;
        const TileId tile = now.tileAt(stepped(leg.from.cell, leg.direction));
        if (now.canBreak(tile))
            return steps;
        if (!now.atlas.tiles[tile].standable)
            break;
    }
    return std::nullopt;
}

} // namespace

std::optional<LineOfFire> findLineOfFire(const Situation& now, const Route& route, Random& random)
{
    const WeaponType& weapon = *now.weapon;
    const Cell here = now.self.cell;
    std::optional<LineOfFire> best;
    int bestGap = 0;
    for (const SeenBody& body : now.view.others) {
        if (distance(here, body.cell) > weapon.range + 1 || !isFairGame(now, route, body))
            continue;
        const auto mark = markFor(now, body, random);
        const auto direction = mark ? inLine(here, *mark) : std::nullopt;
        if (!mark || !direction)
            continue;
        const int gap = distance(here, *mark);
        const bool faces = direction == now.self.facing;
        const bool glides = now.atlas.keepsMoving();
        const bool mayTurn = gap > 1 && !(glides && direction == opposite(now.self.facing)) &&
                             (route.goal.target == body.id || isWorthTurningOn(now, body));
        const int after = faces || glides ? gap : gap - 1;
        // One who cannot stop flies on after its shot.
        const int tooNear = glides && weapon.blast > 0 ? weapon.blast + 2 : weapon.blast;
        if ((!faces && !mayTurn) || after <= tooNear || after > weapon.range ||
            now.clearRun(here, *direction, gap) < gap || wouldHitFriend(now, *direction, gap))
            continue;
        const bool moves = !body.mob || now.world.mobs[*body.mob].behaviour != Behaviour::Idle;
        if (faces)
            return LineOfFire{*direction, moves};
        if (!best || gap < bestGap || (gap == bestGap && random.below(2) == 0)) {
            best = {*direction, moves};
            bestGap = gap;
        }
    }
    if (best)
        return best;
    // A shot with a blast goes off on the cell before the wall.
    const auto steps = stepsToObstacle(now, route, weapon.range);
    const bool faces = steps && route.legs.back().direction == now.self.facing;
    if (steps &&
        (weapon.blast == 0 || *steps - (faces ? 1 : 2) > weapon.blast || weapon.damage * 2 < now.self.health))
        return LineOfFire{route.legs.back().direction, false};
    return std::nullopt;
}

bool isWorthABomb(const Situation& now, const Route& route)
{
    const Cell here = now.self.cell;
    const int reach = now.weapon->blast;
    const auto isCaught = [&](const SeenBody& body) {
        const int gap = distance(here, body.cell);
        const auto direction = inLine(here, body.cell);
        return gap == 0 || (direction && gap <= reach && now.clearRun(here, *direction, gap) == gap);
    };
    bool isUseful = stepsToObstacle(now, route, 1).has_value();
    for (const SeenBody& body : now.view.others) {
        if (!now.isEnemy(body) && now.world.rules.friendlyFire && isCaught(body))
            return false;
        // Bombs that cost nothing also serve to hem in an enemy who is merely near.
        const bool isNear = !now.usesAmmo && !body.mob && distance(here, body.cell) <= 3;
        if ((!now.usesAmmo || route.goal.target == body.id) && isFairGame(now, route, body))
            isUseful |= isNear || isCaught(body);
    }
    return isUseful;
}

} // namespace kz
