#pragma once

#include "engine/world/world.h"

// Edits that reach across a world. Each keeps names and portals valid, and stays within a file's limits.

namespace kz {

/// Why nothing at all can have this name, if that is so.
std::optional<QString> nameFault(const QString& name);
/// Why one more level cannot.
std::optional<QString> levelNameFault(const World& world, const QString& name);
/// `wanted` if that is free, else the same with the next free number.
QString freeLevelName(const World& world, const QString& wanted);

void renameLevel(World& world, int level, const QString& name);
/// The copy follows the original, and its portals within the level stay within the copy.
void duplicateLevel(World& world, int level);
void moveLevel(World& world, int from, int to);
/// Also removes the portals that lead to the level.
void removeLevel(World& world, int level);
/// The old top left cell lands on `offset`. Spawns and portals move along, and stay on the level.
void resizeLevel(World& world, int level, int width, int height, Cell offset, Terrain fill);
/// Spawns, routes and both ends of portals that would be shut in move to the nearest open ground.
void replaceTerrain(World& world, int level, const TerrainGrid& terrain);

/// `from` itself, if the level has no such ground.
Cell nearestGround(const TerrainGrid& terrain, Cell from, Walker walker);

} // namespace kz
