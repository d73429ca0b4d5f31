#include "engine/sim/rules/vitals.h"

#include "engine/sim/rules/holding.h"
#include "engine/sim/rules/tiles.h"

namespace kz {
namespace {

/// Sanctuary gives back a twentieth of full health twice a second.
void healInSanctuary(Board& board, Entity& player)
{
    constexpr int healings = 20;
    constexpr GameTime healingPeriod = milliseconds(500);
    const int full = board.world().player.health;
    if (player.health >= full || board.terrainUnder(player) != Terrain::Sanctuary) {
        player.nextAction = board.now() + healingPeriod;
    } else if (player.nextAction <= board.now()) {
        player.health = std::min(full, player.health + std::max(1, full / healings));
        player.nextAction = board.now() + healingPeriod;
    }
}

} // namespace

void tickPlayer(Board& board, EntityId id)
{
    Entity& player = board[id];
    const Rules& rules = board.world().rules;
    player.stepCredit = std::min(player.stepCredit + rules.stepsPerSecond,
                                 rules.tickRate + std::max(0, rules.stepsPerSecond - 1));
    healInSanctuary(board, player);
    if (!board.rules().formatTwo)
        return;
    player.shielded = player.shielded && board.now() < player.shieldEnds;
    expireHoldings(board, id);
    burnIfLingering(board, id);
}

} // namespace kz
