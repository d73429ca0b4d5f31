#pragma once

#include "engine/sim/game_state.h"
#include "engine/sim/state_field.h"

/// The one description of a game's state. Checksums, snapshots, spectators' deltas and the checks on a state
/// from outside all follow it, so a new field is a member and a row with a new tag. A tagged field at its
/// default is neither written nor hashed, which keeps the bytes and checksums of a game that does not use it.
namespace kz {

inline constexpr int64_t maxGameTime = never;
inline constexpr int maxCellNumber = UINT16_MAX;
inline constexpr int lastDirection = static_cast<int>(Direction::Right);

enum BodyMask : uint8_t {
    KindBit = 1,
    PlaceBit = 2,
    HealthBit = 4,
    TargetBit = 8,
    ScoreBit = 16,
    NameBit = 32
};

inline constexpr StateField entitiesField{
    .tag = 2, .name = "entities", .most = maxEntities, .lengthIsKnown = true};

// clang-format off
template <>
struct FieldsOf<Holding> {
    template <typename Visit, typename... Structs>
    static void each(const Visit& row, Structs&... holding)
    {
        row({1, "item", maxItemTypes, Refers::Item}, holding.item...);
        row({2, "count", maxCarry}, holding.count...);
        row({3, "ends", maxGameTime}, holding.ends...);
    }
};

template <>
struct FieldsOf<Body> {
    template <typename Visit, typename... Bodies>
    static void each(const Visit& row, Bodies&... body)
    {
        row({0, "role", static_cast<int>(Role::Mob), {}, {KindBit, true, 1}}, body.role...);
        row({0, "alive", 1, {}, {KindBit, true, 2}}, body.alive...);
        row({0, "type", UINT8_MAX, {}, {KindBit, true, 3}}, body.type...);
        row({0, "level", UINT8_MAX, Refers::Level, {PlaceBit, true, 4}}, body.level...);
        row({0, "x", UINT8_MAX, {}, {PlaceBit, true, 5}}, body.cell.x...);
        row({0, "y", UINT8_MAX, {}, {PlaceBit, true, 6}}, body.cell.y...);
        row({0, "health", UINT16_MAX, {}, {HealthBit, false, 7}}, body.health...);
        row({0, "target", maxEntities, Refers::Entity, {TargetBit, false, 8}}, body.target...);
        row({.tag = 0, .name = "kills", .first = {.mask = ScoreBit, .player = 1}}, body.score.kills...);
        row({.tag = 0, .name = "deaths", .first = {.mask = ScoreBit, .player = 2}}, body.score.deaths...);
        row({.tag = 0, .name = "streak", .first = {.mask = ScoreBit, .player = 3}}, body.score.streak...);
        row({.tag = 0, .name = "best streak", .first = {ScoreBit}}, body.score.bestStreak...);
        row({0, "name", maxNameBytes, {}, {NameBit}}, body.name...);
        row({1, "team", maxTeams, Refers::Team}, body.team...);
        row({2, "facing", lastDirection}, body.facing...);
        row({3, "shielded", 1}, body.shielded...);
        row({4, "points"}, body.points...);
        row({5, "lives", maxLives + 1}, body.lives...);
        row({6, "holds", maxItemTypes}, body.holds...);
        row({7, "colour", playerColourCount - 1}, body.colour...);
    }
};

template <>
struct FieldsOf<Entity> {
    template <typename Visit, typename... Entities>
    static void each(const Visit& row, Entities&... entity)
    {
        FieldsOf<Body>::each(row, entity...);
        row({0, "birth", UINT32_MAX, {}, {.everyone = 9}}, entity.birth...);
        row({0, "arrived", maxGameTime, {}, {.everyone = 10}}, entity.arrived...);
        row({0, "next action", maxGameTime, {}, {.player = 5, .other = 1}}, entity.nextAction...);
        row({0, "next look", maxGameTime, {}, {.other = 2}}, entity.nextLook...);
        row({.tag = 0, .name = "closing", .first = {.other = 3}}, entity.closingMs...);
        row({.tag = 0, .name = "step credit", .first = {.player = 4}}, entity.stepCredit...);
        row({0, "spawn"}, entity.spawn...);
        row({.tag = 0, .name = "waypoint", .first = {.other = 4}}, entity.waypoint...);
        row({0, "x", UINT8_MAX, {}, {.isByte = true, .other = 5}}, entity.post.x...);
        row({0, "y", UINT8_MAX, {}, {.isByte = true, .other = 6}}, entity.post.y...);
        row({32, "next shot", maxGameTime}, entity.nextShot...);
        row({33, "heading", lastDirection}, entity.heading...);
        row({34, "shield ends", maxGameTime}, entity.shieldEnds...);
        row({35, "next burn", maxGameTime}, entity.nextBurn...);
        row({36, "scored tiles", INT64_MAX}, entity.scoredTiles...);
        row({37, "checkpoint level", maxLevels, Refers::Level}, entity.checkpointLevel...);
        row({38, "checkpoint", maxCellNumber}, entity.checkpoint...);
        row({39, "trail", maxCellNumber}, entity.trail...);
        row({40, "next young", maxGameTime}, entity.nextYoung...);
        row({41, "young"}, entity.young...);
        row({42, "parent", maxEntities, Refers::Entity}, entity.parent...);
        row({43, "parent's birth", UINT32_MAX}, entity.parentBirth...);
        row({44, "way's start", maxCellNumber}, entity.way.from...);
        row({45, "way's goal", maxCellNumber}, entity.way.goal...);
        row({46, "way's steps"}, entity.way.steps...);
        row({47, "next try", maxGameTime}, entity.way.nextTry...);
    }
};

template <>
struct FieldsOf<Item> {
    template <typename Visit, typename... Structs>
    static void each(const Visit& row, Structs&... item)
    {
        row({1, "present", 1}, item.present...);
        row({2, "level", maxLevels, Refers::Level}, item.level...);
        row({3, "cell", maxCellNumber}, item.cell...);
        row({4, "where", static_cast<int>(Item::Where::Carried)}, item.where...);
        row({5, "item", maxItemTypes, Refers::Item}, item.type...);
        row({6, "amount"}, item.amount...);
        row({7, "spawn", maxSpawnsPerLevel}, item.spawn...);
        row({8, "spawn's level", maxLevels, Refers::Level}, item.spawnLevel...);
        row({9, "carrier", maxEntities, Refers::Entity}, item.carrier...);
        row({10, "returns", maxGameTime}, item.returns...);
    }
};

template <>
struct FieldsOf<Shot> {
    template <typename Visit, typename... Structs>
    static void each(const Visit& row, Structs&... shot)
    {
        row({1, "present", 1}, shot.present...);
        row({2, "level", maxLevels, Refers::Level}, shot.level...);
        row({3, "cell", maxCellNumber}, shot.cell...);
        row({4, "weapon", maxWeaponTypes, Refers::Weapon}, shot.weapon...);
        row({5, "heading", lastDirection}, shot.heading...);
        row({6, "flown", UINT16_MAX}, shot.flown...);
        row({7, "fired", maxGameTime}, shot.fired...);
        row({8, "player", maxEntities, Refers::Entity}, shot.owner.player...);
        row({9, "mob", maxMobTypes, Refers::Mob}, shot.owner.mob...);
        row({10, "team", maxTeams, Refers::Team}, shot.owner.team...);
    }
};

template <>
struct FieldsOf<Flame> {
    template <typename Visit, typename... Structs>
    static void each(const Visit& row, Structs&... flame)
    {
        row({1, "present", 1}, flame.present...);
        row({2, "level", maxLevels, Refers::Level}, flame.level...);
        row({3, "cell", maxCellNumber}, flame.cell...);
        row({4, "ends", maxGameTime}, flame.ends...);
    }
};

template <>
struct FieldsOf<ChangedCell> {
    template <typename Visit, typename... Structs>
    static void each(const Visit& row, Structs&... changed)
    {
        row({1, "present", 1}, changed.present...);
        row({2, "level", maxLevels, Refers::Level}, changed.level...);
        row({3, "cell", maxCellNumber}, changed.cell...);
        row({4, "tile", UINT8_MAX, Refers::Tile}, changed.tile...);
        row({5, "wear"}, changed.wear...);
        row({6, "returns", maxGameTime}, changed.returns...);
        row({7, "returns to", UINT8_MAX, Refers::Tile}, changed.returnsTo...);
        row({8, "trail's owner", maxEntities, Refers::Entity}, changed.trailOwner...);
    }
};

template <>
struct FieldsOf<MatchState> {
    template <typename Visit, typename... Structs>
    static void each(const Visit& row, Structs&... match)
    {
        row({1, "phase", static_cast<int>(Phase::Results)}, match.phase...);
        row({2, "number"}, match.number...);
        row({3, "since", maxGameTime}, match.since...);
        row({4, "seconds left"}, match.secondsLeft...);
        row({5, "seconds played"}, match.secondsPlayed...);
        row({6, "winner", maxNameBytes}, match.winner...);
        row({7, "winning team", maxTeams, Refers::Team}, match.winningTeam...);
        row({8, "winning player", maxEntities, Refers::Entity}, match.winningPlayer...);
        row({9, "started by host"}, match.startedByHost...);
        row({10, "teams by host"}, match.teamsByHost...);
    }
};

template <>
struct FieldsOf<PublicState> {
    template <typename Visit, typename... States>
    static void each(const Visit& row, States&... state)
    {
        row({1, "rules", UINT16_MAX}, state.rules...);
        row({3, "match"}, state.match...);
        row({4, "teams' points"}, state.teamPoints...);
        row({5, "items", maxItemsInPlay}, state.items...);
        row({6, "shots", maxShots}, state.shots...);
        row({7, "flames", maxFlames}, state.flames...);
        row({8, "changed cells", maxChangedCells}, state.changedCells...);
    }
};

template <>
struct FieldsOf<GameState> {
    template <typename Visit, typename... States>
    static void each(const Visit& row, States&... state)
    {
        FieldsOf<PublicState>::each(row, state...);
        row(entitiesField, state.entities...);
        row({32, "search debt"}, state.search.debt...);
        row({33, "sparing", 1}, state.search.sparing...);
    }
};
// clang-format on

/// How many there are of what a field refers to.
size_t countOf(Refers refers, const World& world, size_t entities);

/// Whether everything that a value refers to exists.
template <typename Value>
bool referencesHold(const StateField& field, const Value& value, const World& world, size_t entities)
{
    if constexpr (requires { value.present; }) {
        if (!value.present)
            return value == Value{};
    }
    if constexpr (Described<Value>) {
        bool hold = true;
        FieldsOf<Value>::each(
            [&](const StateField& row, const auto& member) {
                hold = hold && referencesHold(row, member, world, entities);
            },
            value);
        return hold;
    } else if constexpr (StateList<Value>) {
        return std::all_of(value.begin(), value.end(), [&](const auto& element) {
            return referencesHold(field, element, world, entities);
        });
    } else if constexpr (std::same_as<Value, QString>) {
        return true;
    } else if constexpr (requires { value.has_value(); }) {
        return !value || referencesHold(field, *value, world, entities);
    } else {
        return field.refers == Refers::Nothing || toNumber(value) < countOf(field.refers, world, entities);
    }
}

} // namespace kz
