#include "engine/sim/game.h"

#include "engine/sim/live_edit.h"
#include "engine/sim/minds/mob_mind.h"
#include "engine/sim/rules/fight.h"
#include "engine/sim/rules/spawning.h"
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
    fillSpawns(m_board);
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
    m_board[id].name = join.name;
    spawnPlayer(m_board, id);
    m_board.report(EventType::Join, id);
    m_board.post({join.name, " joined the game!"});
    return {true, id};
}

Outcome Game::perform(const input::Leave& leave)
{
    if (!isPlayer(leave.player))
        return {};
    m_board.report(EventType::Leave, leave.player);
    m_board.destroy(leave.player);
    return {true};
}

Outcome Game::perform(const input::Respawn& respawn)
{
    if (!isPlayer(respawn.player))
        return {};
    if (spawnPlayer(m_board, respawn.player)) {
        m_board.report(EventType::Rejoin, respawn.player);
        m_board.post({m_board[respawn.player].name, " has rejoined the game!"});
    }
    return {true};
}

bool Game::mayStep(EntityId player) const
{
    const Entity& entity = m_board[player];
    return world().rules.stepsPerSecond == 0 || !entity.alive || entity.stepCredit >= world().rules.tickRate;
}

Outcome Game::perform(const input::Move& move)
{
    if (!isPlayer(move.player) || !m_board[move.player].alive || !mayStep(move.player))
        return {};
    Entity& player = m_board[move.player];
    if (world().rules.stepsPerSecond > 0)
        player.stepCredit -= world().rules.tickRate;

    const Cell next = stepped(player.cell, move.direction);
    const Terrain ground = m_board.terrainOf(player).at(next);
    const bool mayAttack =
        canStand(Walker::Mob, ground) && m_board.terrainUnder(player) != Terrain::Sanctuary;
    std::optional<EntityId> opponent;
    if (move.rewind && mayAttack) {
        const Tick seen = state().tick - std::clamp(*move.rewind, 0, m_board.mostRewindTicks());
        opponent = m_board.occupantAt(player.level, next, seen, move.player);
    }
    if (!opponent)
        opponent = m_board.occupant(player.level, next);
    if (stepAdvances(ground, opponent.has_value()))
        walk(move.player, next);
    else if (mayAttack)
        fight(m_board, move.player, *opponent);
    return {true};
}

void Game::walk(EntityId id, Cell cell)
{
    const int level = m_board[id].level;
    const Portal* portal = world().levels[level].portalAt(cell);
    const auto destination = portal != nullptr ? world().findLevel(portal->to) : std::nullopt;
    if (destination && world().levels[*destination].terrain.admits(Walker::Player, portal->arrive)) {
        m_board.moveTo(id, *destination, portal->arrive);
        m_board.report(EventType::Portal, id);
    } else {
        m_board.moveTo(id, level, cell);
    }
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

void Game::tickPlayer(Entity& player)
{
    const Rules& rules = world().rules;
    player.stepCredit = std::min(player.stepCredit + rules.stepsPerSecond,
                                 rules.tickRate + std::max(0, rules.stepsPerSecond - 1));

    // Sanctuary gives back a twentieth of full health twice a second.
    constexpr int healings = 20;
    constexpr GameTime healingPeriod = milliseconds(500);
    const int full = world().player.health;
    if (player.health >= full || m_board.terrainUnder(player) != Terrain::Sanctuary) {
        player.nextAction = m_board.now() + healingPeriod;
    } else if (player.nextAction <= m_board.now()) {
        player.health = std::min(full, player.health + std::max(1, full / healings));
        player.nextAction = m_board.now() + healingPeriod;
    }
}

void Game::tick()
{
    m_board.advanceTime();
    const GameTime now = m_board.now();
    for (EntityId id = 0; id < m_board.size(); ++id) {
        Entity& entity = m_board[id];
        if (entity.role != Role::Mob) {
            if (entity.alive)
                tickPlayer(entity);
        } else if (entity.alive) {
            if (entity.nextAction <= now || entity.nextLook <= now)
                MobMind(m_board, m_paths, id).act();
        } else if (entity.nextAction <= now && spawnMob(m_board, id)) {
            m_board.report(EventType::Spawn, id);
        }
    }
    m_board.finishTick();
}

} // namespace kz
