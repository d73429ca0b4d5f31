#include "engine/sim/game_state.h"

#include "engine/sim/random.h"

namespace kz {
namespace {

class Hash {
public:
    template <typename... Values>
    void add(Values... values)
    {
        uint64_t folded = 0;
        ((folded = folded * 0x100000001b3 + static_cast<uint64_t>(values)), ...);
        m_value = Random::scramble(m_value ^ folded);
    }

    uint32_t value() const { return static_cast<uint32_t>(m_value); }

private:
    uint64_t m_value = 0;
};

bool isSoundEntity(const Entity& entity, const GameState& state)
{
    if (entity.role == Role::Vacant)
        return !entity.alive;
    const World& world = *state.world;
    if (entity.level >= world.levels.size() || (entity.target && *entity.target >= state.entities.size()))
        return false;
    const Level& level = world.levels[entity.level];
    if (entity.role == Role::Mob &&
        (entity.type >= world.mobs.size() || entity.spawn >= std::ssize(level.spawns)))
        return false;
    const int fullHealth = entity.isPlayer() ? world.player.health : world.mobs[entity.type].health;
    return !entity.alive || (level.terrain.contains(entity.cell) && entity.health <= fullHealth);
}

} // namespace

uint32_t GameState::checksum() const
{
    Hash hash;
    hash.add(tick, time, random, births, notice.expires, vacant.size(), footprints.size());
    for (const Entity& entity : entities) {
        hash.add(entity.role, entity.alive, entity.type, entity.level, entity.cell.x, entity.cell.y,
                 entity.health, entity.target.value_or(maxEntities), entity.birth, entity.arrived);
        if (entity.isPlayer())
            hash.add(entity.score.kills, entity.score.deaths, entity.score.streak, entity.stepCredit,
                     entity.nextAction);
        else
            hash.add(entity.nextAction, entity.nextLook, entity.closingMs, entity.waypoint, entity.post.x,
                     entity.post.y);
    }
    return hash.value();
}

bool GameState::isSound() const
{
    std::vector<bool> listed(entities.size());
    for (const EntityId id : vacant) {
        if (id >= entities.size() || entities[id].role != Role::Vacant || listed[id])
            return false;
        listed[id] = true;
    }
    const auto isSoundFootprint = [this](const Footprint& print) {
        return print.id < entities.size() && print.level < world->levels.size() &&
               world->levels[print.level].terrain.contains(print.cell);
    };
    return std::ranges::all_of(entities,
                               [this](const Entity& entity) { return isSoundEntity(entity, *this); }) &&
           std::ranges::all_of(footprints, isSoundFootprint);
}

} // namespace kz
