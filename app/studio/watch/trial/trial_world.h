#pragma once

#include "engine/world/world.h"

#include <map>

/// A trial is a private game in which the designer plays the world alone, from a chosen cell.
namespace kz {

/// How many of each item, by its name.
using TrialKit = std::map<QString, int>;

struct TrialStart {
    QString level;
    Cell cell;
    TrialKit kit;
};

/// The cell nearest to `wanted` on which a player can start: open ground, and no portal.
std::optional<Cell> trialCellNear(const Level& level, Cell wanted);

/// Whether a player of the first team, as a lone one is, can hold it.
bool canBeInKit(const World& world, const ItemType& item);

/// The world with its only player spawn at the start, and a match, if it has one, that one player can begin
/// at once. `nullopt` if the level is gone or has no open ground.
std::optional<World> worldForTrial(World world, const TrialStart& start);

/// The game has no way to hand a player an item but to lay it under their feet. This world does that, once,
/// for all of the kit, and the items give no health or points.
World withKitLaidAt(World world, int level, Cell cell, const TrialKit& kit);

} // namespace kz
