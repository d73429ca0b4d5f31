#include "engine/sim/rules/walking.h"

#include "engine/sim/input.h"
#include "engine/sim/rules/fight.h"
#include "engine/sim/rules/items.h"
#include "engine/sim/rules/tiles.h"
#include "engine/sim/rules/trails.h"

namespace kz {
namespace {

bool keepsMoving(const Board& board)
{
    return board.rules().formatTwo && board.world().playersKeepMoving();
}

void walk(Board& board, EntityId id, Cell cell)
{
    const Entity& player = board[id];
    const World& world = board.world();
    const Portal* portal = world.levels[player.level].portalAt(cell);
    const auto destination = portal != nullptr ? world.findLevel(portal->to) : std::nullopt;
    if (destination && board.terrain(*destination).admits(Walker::Player, portal->arrive)) {
        touchTile(board, id, cell);
        if (!player.alive)
            return;
        removeTrail(board, id);
        board.moveTo(id, *destination, portal->arrive);
        board.report(EventType::Portal, id);
    } else {
        const Cell left = player.cell;
        board.moveTo(id, player.level, cell);
        extendTrail(board, id, left);
    }
    if (board.rules().formatTwo) {
        pickUpItems(board, id);
        touchTile(board, id, player.cell);
    }
}

void takeStep(Board& board, EntityId id, Direction direction, std::optional<int> rewind)
{
    Entity& player = board[id];
    const Rules& rules = board.world().rules;
    if (rules.stepsPerSecond > 0)
        player.stepCredit -= rules.tickRate;
    if (board.rules().formatTwo)
        player.facing = player.heading = direction;

    const Cell next = stepped(player.cell, direction);
    const Terrain ground = board.terrainOf(player).at(next);
    const bool mayAttack = canStand(Walker::Mob, ground) && board.terrainUnder(player) != Terrain::Sanctuary;
    const auto friends = rules.friendlyFire ? std::nullopt : player.team;
    std::optional<EntityId> opponent;
    if (rewind && mayAttack) {
        const Tick seen = board.state().tick - std::clamp(*rewind, 0, board.mostRewindTicks());
        opponent = board.occupantAt(player.level, next, seen, id, friends);
    }
    if (!opponent)
        opponent = board.occupant(player.level, next, friends);
    if (stepAdvances(ground, opponent.has_value())) {
        walk(board, id, next);
    } else if (!canStand(Walker::Player, ground)) {
        touchTile(board, id, next);
    } else if (mayAttack && !board[*opponent].shielded) {
        player.shielded = false;
        fight(board, id, *opponent);
    }
}

} // namespace

bool mayStep(const Board& board, EntityId id)
{
    const Entity& player = board[id];
    const Rules& rules = board.world().rules;
    if (rules.stepsPerSecond == 0 || !player.alive || board.state().match.isFrozen())
        return true;
    return keepsMoving(board) ? player.facing == player.heading : player.stepCredit >= rules.tickRate;
}

bool movePlayer(Board& board, EntityId id, Direction direction, std::optional<int> rewind)
{
    Entity& player = board[id];
    if (!player.alive || !mayStep(board, id))
        return false;
    if (keepsMoving(board))
        return direction != opposite(player.heading) && std::exchange(player.facing, direction) != direction;
    if (board.state().match.isFrozen())
        return false;
    takeStep(board, id, direction, rewind);
    return true;
}

void stepOnward(Board& board)
{
    if (!keepsMoving(board))
        return;
    const std::vector<EntityId> order = board.shuffledPlayers();
    for (bool anyStepped = true; std::exchange(anyStepped, false);) {
        for (const EntityId id : order) {
            if (board[id].alive && board[id].stepCredit >= board.world().rules.tickRate) {
                takeStep(board, id, board[id].facing, std::nullopt);
                anyStepped = true;
            }
        }
    }
}

} // namespace kz
