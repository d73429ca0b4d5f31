#include "engine/sim/rules/death.h"

#include "engine/sim/rules/holding.h"
#include "engine/sim/rules/items.h"
#include "engine/sim/rules/teams.h"
#include "engine/sim/rules/trails.h"

namespace kz {
namespace {

Party partyBehind(const Board& board, const Culprit& culprit)
{
    if (culprit.player)
        return board.partyOf(*culprit.player);
    return culprit.mob ? Party{.name = board.world().mobs[*culprit.mob].name, .mob = culprit.mob} : Party{};
}

void reward(Board& board, const Culprit& culprit, EntityId victimId)
{
    const Entity& victim = board[victimId];
    if (!culprit.player || culprit.player == victimId || (victim.team && victim.team == culprit.team))
        return;
    Score& score = board[*culprit.player].score;
    ++score.kills;
    score.bestStreak = std::max(score.bestStreak, ++score.streak);
    const World& world = board.world();
    awardPoints(board, *culprit.player,
                victim.isPlayer() ? world.player.killPoints : world.mobs[victim.type].points);
}

void buryPlayer(Board& board, EntityId id)
{
    Entity& player = board[id];
    ++player.score.deaths;
    player.score.streak = 0;
    if (!board.rules().formatTwo)
        return;
    if (player.lives > 0 && board.state().match.phase == Phase::Playing)
        --*player.lives;
    player.shielded = false;
    player.nextAction = board.now() + milliseconds(board.world().player.respawnMs);
    removeTrail(board, id);
    partWithHoldings(board, id);
}

void buryMob(Board& board, Entity& mob)
{
    const Spawn& spawn = board.world().levels[mob.level].spawns[mob.spawn];
    mob.nextAction = spawn.respawns ? board.now() + milliseconds(spawn.respawnMs) : never;
    dropLoot(board, board.links().mobs[mob.type].drops, mob.level, mob.cell);
}

} // namespace

Culprit culpritOf(const Board& board, EntityId id)
{
    const Entity& entity = board[id];
    return {entity.isPlayer() ? std::optional(id) : std::nullopt, entity.mobType(), entity.team};
}

bool canHarm(const Board& board, const Culprit& culprit, const Body& victim)
{
    const bool isFriend = victim.team && victim.team == culprit.team;
    return victim.alive && !victim.shielded && board.terrainUnder(victim) != Terrain::Sanctuary &&
           (!culprit.mob || victim.isPlayer()) &&
           (!isFriend || (board.world().rules.friendlyFire && !culprit.mob));
}

void hurt(Board& board, EntityId victim, int damage, const Culprit& culprit, const QString& cause)
{
    Entity& body = board[victim];
    if (damage == 0 || !body.alive || body.shielded)
        return;
    const bool fatal = damage >= body.health;
    const Event event{.type = fatal ? EventType::Kill : EventType::Hit,
                      .level = body.level,
                      .cell = body.cell,
                      .subject = partyBehind(board, culprit),
                      .text = cause,
                      .defender = board.partyOf(victim),
                      .amount = std::min(damage, body.health)};
    board.report(event);
    body.health -= event.amount;
    if (!fatal)
        return;
    if (event.hasWinner() && culprit.player != victim)
        postKill(board, event.winner(), event.loser());
    else
        board.post({body.name, " was killed by ", cause});
    die(board, victim, culprit);
}

void die(Board& board, EntityId victim, const Culprit& culprit)
{
    reward(board, culprit, victim);
    board.kill(victim);
    board[victim].isPlayer() ? buryPlayer(board, victim) : buryMob(board, board[victim]);
}

void postKill(Board& board, const Party& killer, const Party& victim)
{
    board.post({killer.name, " killed ", victim.name, victim.mob ? "" : "!"});
}

} // namespace kz
