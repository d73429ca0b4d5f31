#include "engine/sim/rules/fight.h"

namespace kz {

void fight(Board& board, EntityId attackerId, EntityId defenderId)
{
    const World& world = board.world();
    const Entity& defender = board[defenderId];
    const Weights weights = weigh(world, Fighter::of(world, board[attackerId]), Fighter::of(world, defender));
    const FightResult result = board.roll(weights);
    board.report({.type = EventType::Fight,
                  .level = defender.level,
                  .cell = defender.cell,
                  .subject = board.partyOf(attackerId),
                  .defender = board.partyOf(defenderId),
                  .attackerWeight = weights.attacker.total(),
                  .defenderWeight = weights.defender.total(),
                  .result = result});

    const EntityId loserId = result.attackerWon() ? defenderId : attackerId;
    Entity& winner = board[result.attackerWon() ? attackerId : defenderId];
    Entity& loser = board[loserId];
    winner.health = healthAfterWinning(world.rules, winner.health, result.loserScore());
    winner.target.reset();
    if (winner.isPlayer()) {
        ++winner.score.kills;
        winner.score.bestStreak = std::max(winner.score.bestStreak, ++winner.score.streak);
    }
    board.kill(loserId);
    if (loser.isPlayer()) {
        ++loser.score.deaths;
        loser.score.streak = 0;
    } else {
        loser.nextAction =
            board.now() + milliseconds(world.levels[loser.level].spawns[loser.spawn].respawnMs);
    }
    board.post({winner.name, " killed ", loser.name, loser.isPlayer() ? "!" : ""});
}

} // namespace kz
