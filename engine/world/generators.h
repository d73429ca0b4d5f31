#pragma once

#include "engine/world/terrain.h"

namespace kz {

enum class Generator : uint8_t { Cave, Rooms, Maze };

struct GeneratorInfo {
    Generator generator;
    const char* name;
    const char* help;
    const char* opennessHelp; ///< What more openness does to this kind of level.
};

inline constexpr std::array<GeneratorInfo, 3> allGenerators{{
    {Generator::Cave, "Cave", "Natural caverns joined by tunnels.", "Wider caverns and fewer pillars."},
    {Generator::Rooms, "Rooms", "Rectangular rooms joined by corridors.", "Larger rooms and more corridors."},
    {Generator::Maze, "Maze", "Passages one cell wide.", "More loops; at 0 there is one way to anywhere."},
}};

struct GeneratorOptions {
    Generator generator = Generator::Cave;
    int width = pageWidth;
    int height = pageHeight;
    uint32_t seed = 1;
    int openness = 50; ///< 0 to 100.
    int scenery = 30;  ///< 0 to 100: how much water and cover.
};

/// A level with somewhere to stand, on which every such cell can be walked to from every other. It has a wall
/// round it unless a side is under three cells. The same options give the same level on every platform.
/// Options out of range are clamped.
TerrainGrid generateLevel(const GeneratorOptions& options);

} // namespace kz
