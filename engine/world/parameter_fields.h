#pragma once

#include "engine/world/parameters.h"

#include <numeric>

/// Turns a pointer to a member of a world's part into a Parameter::Field.
namespace kz::fields {

inline constexpr std::array terrainKeys{"floor", "wall", "water", "cover", "sanctuary"};

template <typename Part, typename AnyWorld>
auto& partOf(AnyWorld& world, int index)
{
    if constexpr (std::is_same_v<Part, Rules>) {
        return world.rules;
    } else if constexpr (std::is_same_v<Part, PlayerType>) {
        return world.player;
    } else if constexpr (std::is_same_v<Part, MobType>) {
        return world.mobs.at(index);
    } else if constexpr (std::is_same_v<Part, MatchRules>) {
        return world.match.value(); // NOLINT(bugprone-unchecked-optional-access): as at() does, it throws.
    } else if constexpr (std::is_same_v<Part, Team>) {
        return world.teams.at(index);
    } else if constexpr (std::is_same_v<Part, TileType>) {
        return world.tiles.at(index);
    } else if constexpr (std::is_same_v<Part, ItemType>) {
        return world.items.at(index);
    } else if constexpr (std::is_same_v<Part, WeaponType>) {
        return world.weapons.at(index);
    } else if constexpr (std::is_same_v<Part, Spawn>) {
        const auto [level, spawn] = spawnPlace(world, index);
        return world.levels.at(level).spawns.at(spawn);
    } else {
        return world;
    }
}

template <typename AnyWorld, typename Part, typename Member, typename... Inner>
auto& memberOf(AnyWorld& world, int index, Member Part::*member, Inner... inner)
{
    return ((partOf<Part>(world, index).*member).*....*inner);
}

template <typename Stored>
constexpr ParameterKind kindOf()
{
    if (std::is_same_v<Stored, bool>)
        return ParameterKind::Flag;
    if (std::is_enum_v<Stored>)
        return ParameterKind::Choice;
    if (std::is_same_v<Stored, std::optional<uint32_t>>)
        return ParameterKind::Colour;
    if (std::is_same_v<Stored, char32_t>)
        return ParameterKind::Mark;
    if (std::is_same_v<Stored, QString>)
        return ParameterKind::Text;
    return std::is_same_v<Stored, int> ? ParameterKind::Number : ParameterKind::Drops;
}

template <typename Stored>
ParameterValue valueOf(const Stored& stored)
{
    if constexpr (std::is_scalar_v<Stored>)
        return static_cast<int>(stored);
    else if constexpr (kindOf<Stored>() == ParameterKind::Colour)
        return stored ? ParameterValue(static_cast<int>(*stored)) : ParameterValue();
    else
        return stored;
}

template <typename Stored>
Stored storedAs(const ParameterValue& value)
{
    if constexpr (std::is_scalar_v<Stored>)
        return static_cast<Stored>(std::get<int>(value));
    else if constexpr (kindOf<Stored>() == ParameterKind::Colour)
        return std::holds_alternative<int>(value) ? Stored(std::get<int>(value)) : Stored();
    else
        return std::get<Stored>(value);
}

/// The levels' cells also hold what each tile is like.
inline void refreshCells(World& world)
{
    std::vector<std::optional<int>> unmoved(world.tiles.size());
    std::iota(unmoved.begin(), unmoved.end(), 0);
    world.setTiles(world.tiles, unmoved);
}

/// `field<&PlayerType::trail, &Trail::length>()`
template <auto... Members>
Parameter::Field field()
{
    using Stored = std::remove_reference_t<decltype(memberOf(std::declval<World&>(), 0, Members...))>;
    Parameter::Field made{kindOf<Stored>()};
    if constexpr (std::is_same_v<Stored, Terrain>)
        made.choices = terrainKeys;
    else if constexpr (std::is_same_v<Stored, OnDeath>)
        made.choices = onDeathNames;
    made.get = [](const World& world, int index) { return valueOf(memberOf(world, index, Members...)); };
    made.set = [](World& world, int index, const ParameterValue& value) {
        memberOf(world, index, Members...) = storedAs<Stored>(value);
        if constexpr (std::is_same_v<Stored, Terrain>)
            refreshCells(world);
    };
    return made;
}

} // namespace kz::fields
