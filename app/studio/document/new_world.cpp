#include "app/studio/document/new_world.h"

namespace kz {

TerrainGrid walledFloor(int width, int height)
{
    const bool fitsWalls = width > 2 && height > 2;
    TerrainGrid terrain(width, height, fitsWalls ? Terrain::Wall : Terrain::Floor);
    for (int y = 1; y < height - 1; ++y) {
        for (int x = 1; x < width - 1; ++x)
            terrain.set({x, y}, Terrain::Floor);
    }
    return terrain;
}

World newWorld()
{
    const Spawn players{.what = playerTypeName.toString(), .area = Area{2, 8, 4, 4}};
    return {
        .name = "Untitled",
        .rules = {.wound = 10, .coverBonus = 40 * milli, .stepsPerSecond = 8},
        .mobs = {{.name = "Goblin"}, {.name = "Hunter", .behaviour = Behaviour::Hunt}},
        .levels = {{.name = "Level 1", .terrain = walledFloor(pageWidth, pageHeight), .spawns = {players}}}};
}

} // namespace kz
