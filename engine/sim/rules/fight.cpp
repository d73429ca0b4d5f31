#include "engine/sim/rules/fight.h"

#include "engine/sim/rules/death.h"

namespace kz {

void fight(Board& board, EntityId attackerId, EntityId defenderId)
{
    const World& world = board.world();
    const Entity& defender = board[defenderId];
    const auto fighter = [&](const Body& body) { return Fighter::of(world, body, board.terrainUnder(body)); };
    const Weights weights = weigh(world, fighter(board[attackerId]), fighter(defender));
    const FightResult result = board.roll(weights);
    board.report({.type = EventType::Fight,
                  .level = defender.level,
                  .cell = defender.cell,
                  .subject = board.partyOf(attackerId),
                  .defender = board.partyOf(defenderId),
                  .attackerWeight = weights.attacker.total(),
                  .defenderWeight = weights.defender.total(),
                  .result = result});

    const auto [winnerId, loserId] =
        result.attackerWon() ? std::pair(attackerId, defenderId) : std::pair(defenderId, attackerId);
    Entity& winner = board[winnerId];
    winner.health = healthAfterWinning(world.rules, winner.health, result.loserScore());
    winner.target.reset();
    postKill(board, board.partyOf(winnerId), board.partyOf(loserId));
    die(board, loserId, culpritOf(board, winnerId));
}

} // namespace kz
