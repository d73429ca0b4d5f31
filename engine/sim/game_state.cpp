#include "engine/sim/game_state.h"

#include "engine/sim/random.h"
#include "engine/sim/state_fields.h"

#include <span>

namespace kz {
namespace {

class Checksum {
public:
    void add(std::span<const uint64_t> values)
    {
        uint64_t folded = 0;
        for (const uint64_t value : values)
            folded = folded * 0x100000001b3 + value;
        m_value = Random::scramble(m_value ^ folded);
    }

    void addFirstLayout(const Entity& entity)
    {
        // Place 0 takes the fields that a sum leaves out.
        std::array<uint64_t, 11> everyone{};
        std::array<uint64_t, 6> player{};
        std::array<uint64_t, 7> other{};
        FieldsOf<Entity>::each(
            [&]<typename Value>(const StateField& field, const Value& value) {
                uint64_t number = 0;
                if constexpr (std::same_as<Value, std::optional<EntityId>>)
                    number = value.value_or(maxEntities);
                else if constexpr (std::is_scalar_v<Value>)
                    number = toNumber(value);
                everyone[field.first.everyone] = player[field.first.player] = other[field.first.other] =
                    number;
            },
            entity);
        add(std::span(everyone).subspan(1));
        add(entity.isPlayer() ? std::span(player).subspan(1) : std::span(other).subspan(1));
    }

    /// Texts are left out, as names always were.
    template <typename Value>
    void addTagged(const StateField& field, const Value& value, uint64_t index = 0)
    {
        if constexpr (Described<Value>) {
            static const Value blank{};
            FieldsOf<Value>::each(
                [&](const StateField& row, const auto& usual, const auto& member) {
                    if (row.tag != 0 && differs(row, usual, member))
                        addTagged(row, member, index);
                },
                blank, value);
        } else if constexpr (StateList<Value>) {
            add(std::array<uint64_t, 3>{index, toNumber(field.tag), value.size()});
            for (size_t element = 0; element < value.size(); ++element)
                addTagged(field, value[element], element);
        } else if constexpr (!std::same_as<Value, QString>) {
            add(std::array{index, toNumber(field.tag), toNumber(value)});
        }
    }

    uint32_t value() const { return static_cast<uint32_t>(m_value); }

private:
    uint64_t m_value = 0;
};

bool isSoundEntity(const Entity& entity, const World& world)
{
    const auto isHeldOnce = [&](const Holding& holding) {
        return holding.count > 0 && std::ranges::count(entity.holds, holding.item, &Holding::item) == 1;
    };
    return entity.fits(world) && std::ranges::all_of(entity.holds, isHeldOnce) &&
           (entity.trail.empty() || world.format() > 1) && (!entity.parent || entity.role == Role::Mob) &&
           (entity.role != Role::Mob || entity.spawn < std::ssize(world.levels[entity.level].spawns)) &&
           (!entity.alive || entity.health <= world.fullHealth(entity.mobType()));
}

} // namespace

size_t countOf(Refers refers, const World& world, size_t entities)
{
    switch (refers) {
    case Refers::Nothing: break;
    case Refers::Entity: return entities;
    case Refers::Level: return world.levels.size();
    case Refers::Mob: return world.mobs.size();
    case Refers::Tile: return world.tileCount();
    case Refers::Item: return world.items.size();
    case Refers::Weapon: return world.weapons.size();
    case Refers::Team: return world.teams.size();
    }
    return 0;
}

bool Body::fits(const World& world) const
{
    if (role == Role::Vacant)
        return !alive;
    return (isPlayer() || type < world.mobs.size()) && (!alive || world.levels[level].terrain.contains(cell));
}

bool PublicState::fits(const World& world) const
{
    const auto areOnTheirLevels = [&](const auto& things) {
        return std::ranges::all_of(things, [&](const auto& thing) {
            return world.levels[thing.level].terrain.contains(thing.cell);
        });
    };
    const auto hasItsSpawn = [&](const Item& item) {
        return !item.spawn || *item.spawn < std::ssize(world.levels[item.spawnLevel].spawns);
    };
    return areOnTheirLevels(items) && areOnTheirLevels(shots) && areOnTheirLevels(flames) &&
           areOnTheirLevels(changedCells) && std::ranges::all_of(items, hasItsSpawn);
}

uint32_t GameState::checksum() const
{
    Checksum sum;
    sum.add(std::array<uint64_t, 7>{toNumber(tick), toNumber(time), random, births, toNumber(notice.expires),
                                    vacant.size(), footprints.size()});
    for (const Entity& entity : entities)
        sum.addFirstLayout(entity);
    if (rules != firstRules)
        sum.addTagged({}, *this);
    return sum.value();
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
    return rules >= world->format() && teamPoints.size() == world->teams.size() &&
           world->match.has_value() == (match.phase != Phase::Endless) &&
           (world->format() > 1 || changedCells.empty()) &&
           referencesHold({}, *this, *world, entities.size()) && fits(*world) &&
           std::ranges::all_of(entities,
                               [this](const Entity& entity) { return isSoundEntity(entity, *world); }) &&
           std::ranges::all_of(footprints, isSoundFootprint);
}

} // namespace kz
