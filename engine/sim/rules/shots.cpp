#include "engine/sim/rules/shots.h"

#include "engine/sim/rules/blasts.h"
#include "engine/sim/rules/death.h"
#include "engine/sim/rules/tiles.h"

namespace kz {
namespace {

/// Of those on the shot's cell whom it can harm, the first that a step would meet.
std::optional<EntityId> firstInTheWay(const Board& board, const Shot& shot)
{
    for (const EntityId id : board.occupants(shot.level, shot.cell)) {
        if (id != shot.owner.player && canHarm(board, shot.owner, board[id]))
            return id;
    }
    return std::nullopt;
}

/// Returns whether the shot has met somebody, and so is spent.
bool strike(Board& board, uint32_t index)
{
    const Shot shot = board.shots()[index];
    const auto victim = firstInTheWay(board, shot);
    if (!victim)
        return false;
    const WeaponType& weapon = board.world().weapons[shot.weapon];
    if (weapon.blast > 0) {
        detonate(board, index);
    } else {
        board.shots().remove(index);
        hurt(board, *victim, weapon.damage, shot.owner, weapon.name);
    }
    return true;
}

/// Returns whether it flies on.
bool flyOneCell(Board& board, uint32_t index)
{
    Shot& shot = board.shots()[index];
    const WeaponType& weapon = board.world().weapons[shot.weapon];
    const Cell next = stepped(shot.cell, shot.heading);
    const bool stops = shot.flown >= weapon.range || board.terrain(shot.level).at(next) == Terrain::Wall;
    if (weapon.blast == 0 && shot.flown < weapon.range)
        wearTile(board, shot.level, next, weapon.damage);
    if (stops) {
        weapon.blast > 0 ? detonate(board, index) : board.shots().remove(index);
        return false;
    }
    shot.cell = next;
    ++shot.flown;
    return !strike(board, index);
}

void fly(Board& board, uint32_t index)
{
    const Shot& shot = board.shots()[index];
    const int speed = board.world().weapons[shot.weapon].speed;
    const auto isDue = [&] { return shot.fired + milliseconds(1000) * shot.flown / speed <= board.now(); };
    // Somebody may have stepped into it since it last moved.
    bool flies = shot.flown == 0 || !strike(board, index);
    while (flies && isDue())
        flies = flyOneCell(board, index);
}

} // namespace

void launchShot(Board& board, const Shot& shot)
{
    const uint32_t index = board.shots().add(shot);
    if (!board.world().weapons[shot.weapon].isLaid())
        fly(board, index);
}

GameTime fuseEnd(const World& world, const Shot& shot)
{
    return shot.fired + milliseconds(world.weapons[shot.weapon].fuseMs);
}

void moveShots(Board& board)
{
    for (uint32_t index = 0; index < board.flames().size(); ++index) {
        if (const Flame& flame = board.flames()[index]; flame.present && flame.ends <= board.now())
            board.flames().remove(index);
    }
    for (uint32_t index = 0; index < board.shots().size(); ++index) {
        const Shot& shot = board.shots()[index];
        if (!shot.present)
            continue;
        if (!board.world().weapons[shot.weapon].isLaid())
            fly(board, index);
        else if (fuseEnd(board.world(), shot) <= board.now())
            detonate(board, index);
    }
}

void disownShots(Board& board, EntityId player)
{
    for (Shot& shot : board.shots()) {
        if (shot.owner.player == player)
            shot.owner.player.reset();
    }
}

} // namespace kz
