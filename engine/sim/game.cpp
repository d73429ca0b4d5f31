#include "engine/sim/game.h"

#include "engine/sim/live_edit.h"
#include "engine/sim/match.h"
#include "engine/sim/minds/mob_mind.h"
#include "engine/sim/rules/breeding.h"
#include "engine/sim/rules/holding.h"
#include "engine/sim/rules/items.h"
#include "engine/sim/rules/shots.h"
#include "engine/sim/rules/spawning.h"
#include "engine/sim/rules/teams.h"
#include "engine/sim/rules/tiles.h"
#include "engine/sim/rules/trails.h"
#include "engine/sim/rules/vitals.h"
#include "engine/sim/rules/walking.h"
#include "engine/sim/rules/weapons.h"
#include "engine/world/parameters.h"

namespace kz {
namespace {

GameState stateAtStart(SharedWorld world, uint64_t seed)
{
    GameState state;
    state.rules = rulesFor(*world);
    state.world = std::move(world);
    state.random = Random::scramble(seed);
    return state;
}

} // namespace

Game::Game(SharedWorld world, uint64_t seed) : m_board(stateAtStart(std::move(world), seed))
{
    populate(m_board);
}

Outcome Game::apply(const Input& input)
{
    return std::visit([this](const auto& alternative) { return perform(alternative); }, input);
}

Outcome Game::perform(const input::Reseed& reseed)
{
    m_board.stir(reseed.entropy);
    return {true};
}

Outcome Game::perform(const input::Join& join)
{
    if (isFull())
        return {};
    const EntityId id = m_board.create(Role::Player);
    Entity& player = m_board[id];
    player.name = join.name;
    joinSmallestTeam(m_board, id);
    if (m_board.rules().formatTwo)
        chooseColour(m_board, id);
    spawnPlayer(m_board, id);
    player.lives = livesOnJoining(m_board);
    // One who must watch does so from where it would have started.
    if (player.isOut()) {
        m_board.kill(id);
        player.shielded = false;
    }
    m_board.report(EventType::Join, id);
    m_board.post({join.name, " joined the game!"});
    return {true, id};
}

Outcome Game::perform(const input::Leave& leave)
{
    if (!isPlayer(leave.player))
        return {};
    m_board.report(EventType::Leave, leave.player);
    m_board.kill(leave.player);
    removeTrail(m_board, leave.player);
    partWithHoldings(m_board, leave.player, true);
    disownShots(m_board, leave.player);
    if (m_board.match().winningPlayer == leave.player)
        m_board.match().winningPlayer.reset();
    m_board.destroy(leave.player);
    return {true};
}

bool Game::mayRespawn(EntityId id) const
{
    const Entity& player = m_board[id];
    return !m_board.rules().formatTwo || (!player.alive && !player.isOut() &&
                                          player.nextAction <= m_board.now() && !state().match.isFrozen());
}

Outcome Game::perform(const input::Respawn& respawn)
{
    if (!isPlayer(respawn.player) || !mayRespawn(respawn.player))
        return {};
    if (spawnPlayer(m_board, respawn.player)) {
        m_board.report(EventType::Rejoin, respawn.player);
        if (!m_board.rules().formatTwo)
            m_board.post({m_board[respawn.player].name, " has rejoined the game!"});
    }
    return {true};
}

bool Game::mayStep(EntityId player) const
{
    return kz::mayStep(m_board, player);
}

Outcome Game::perform(const input::Move& move)
{
    return {isPlayer(move.player) && movePlayer(m_board, move.player, move.direction, move.rewind)};
}

Outcome Game::perform(const input::Fire& fire)
{
    return {isPlayer(fire.player) && m_board.rules().formatTwo && m_board[fire.player].alive &&
            !state().match.isFrozen() && firePlayersWeapon(m_board, fire.player)};
}

Outcome Game::perform(const input::Edit& edit)
{
    if (*edit.world == world())
        return {};
    m_board.report({.type = EventType::Edit, .text = describeChange(world(), *edit.world)});
    changeWorld(m_board, edit.world, edit.rules);
    return {true};
}

Outcome Game::perform(const input::Announce& announce)
{
    m_board.report({.type = EventType::Announcement, .text = announce.text});
    m_board.post({announce.text});
    return {true};
}

Outcome Game::perform(const input::Referee& referee)
{
    return {m_board.rules().formatTwo && obeyReferee(m_board, referee.call)};
}

Outcome Game::perform(const input::Transfer& transfer)
{
    return {isPlayer(transfer.player) && transferPlayer(m_board, transfer.player, transfer.team)};
}

GameTime Game::tickMob(EntityId id, SearchBudget& budget)
{
    const Entity& mob = m_board[id];
    const GameTime now = m_board.now();
    if (!mob.alive) {
        if (mob.parent)
            removeYoung(m_board, id);
        else if (mob.nextAction > now)
            return mob.nextAction;
        else if (spawnMob(m_board, id))
            m_board.report(EventType::Spawn, id);
        return now;
    }
    const Links::OfMob& links = m_board.links().mobs[mob.type];
    if (links.weapon && mob.nextShot <= now && budget.mayLook()) {
        budget.chargeLook(costOfLook(world().weapons[*links.weapon].range, 0));
        fireMobsWeapon(m_board, id, *links.weapon);
    }
    if (links.breeds && mob.nextYoung <= now && budget.mayLook()) {
        budget.chargeLook(breedingEffort);
        breed(m_board, id, *links.breeds);
    }
    if (mob.nextAction <= now || mob.nextLook <= now)
        MobMind(m_board, m_paths, budget, id).act();
    if (!mob.alive)
        return now;
    const GameTime next = std::min(mob.nextAction, mob.nextLook);
    if (!links.weapon && !links.breeds)
        return next;
    return std::min({next, links.weapon ? mob.nextShot : never, links.breeds ? mob.nextYoung : never});
}

void Game::tickEntities()
{
    const GameTime now = m_board.now();
    SearchBudget budget(m_board);
    const auto fetch = [this](EntityId id) { __builtin_prefetch(&m_board[id]); };
    const auto tickOne = [&](EntityId id) {
        if (const Entity& entity = m_board[id]; entity.role == Role::Mob)
            m_board.alarms().set(id, tickMob(id, budget));
        else if (entity.alive)
            tickPlayer(m_board, id);
    };
    // Sparing mobs take turns to be first at the budget.
    const EntityId count = m_board.size();
    const EntityId first = budget.isSparing() ? m_board.randomBetween(0, static_cast<int>(count) - 1) : 0;
    m_board.alarms().forEachDue(first, count, now, fetch, tickOne);
    if (first > 0)
        m_board.alarms().forEachDue(0, first, now, fetch, tickOne);
    budget.settle();
}

void Game::tick()
{
    m_board.startTick();
    if (!state().match.isFrozen()) {
        tickEntities();
        stepOnward(m_board);
        returnTiles(m_board);
        tendItems(m_board);
    }
    moveShots(m_board);
    advanceMatch(m_board);
    m_board.finishTick();
}

} // namespace kz
