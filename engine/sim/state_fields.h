#pragma once

#include "engine/sim/game_state.h"
#include "engine/sim/state_field.h"

/// The one description of a game's state. Checksums, snapshots, spectators' deltas and the checks on a state
/// from outside all follow it, so a new field is a member and a row with a new tag. A tagged field at its
/// default is neither written nor hashed, which keeps the bytes and checksums of a game that does not use it.
namespace kz {

inline constexpr int64_t maxGameTime = int64_t{1} << 60;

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
    }
};

template <>
struct FieldsOf<PublicState> {
    template <typename Visit, typename... States>
    static void each(const Visit& row, States&... state)
    {
        row({1, "rules", UINT16_MAX}, state.rules...);
    }
};

template <>
struct FieldsOf<GameState> {
    template <typename Visit, typename... States>
    static void each(const Visit& row, States&... state)
    {
        FieldsOf<PublicState>::each(row, state...);
        row(entitiesField, state.entities...);
    }
};
// clang-format on

/// How many there are of what a field refers to.
size_t countOf(Refers refers, const World& world, size_t entities);

/// Whether everything that a value refers to exists.
template <typename Value>
bool referencesHold(const StateField& field, const Value& value, const World& world, size_t entities)
{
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
