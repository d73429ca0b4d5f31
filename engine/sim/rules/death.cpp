#include "engine/sim/rules/death.h"

namespace kz {

void creditKill(Board& board, EntityId killer)
{
    if (Entity& player = board[killer]; player.isPlayer()) {
        ++player.score.kills;
        player.score.bestStreak = std::max(player.score.bestStreak, ++player.score.streak);
    }
}

void die(Board& board, EntityId id)
{
    Entity& entity = board[id];
    board.kill(id);
    if (entity.isPlayer()) {
        ++entity.score.deaths;
        entity.score.streak = 0;
    } else {
        entity.nextAction =
            board.now() + milliseconds(board.world().levels[entity.level].spawns[entity.spawn].respawnMs);
    }
}

void postKill(Board& board, const Party& killer, const Party& victim)
{
    board.post({killer.name, " killed ", victim.name, victim.mob ? "" : "!"});
}

} // namespace kz
