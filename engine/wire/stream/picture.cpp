#include "engine/wire/stream/picture.h"

#include "engine/sim/input.h"

namespace kz::stream {

Terrain Picture::terrainAt(Cell cell) const
{
    if (!Area{0, 0, view.area.width, view.area.height}.contains(cell))
        return Terrain::Wall;
    const auto tile = static_cast<uint8_t>(tiles[cell.y * view.area.width + cell.x]);
    return tile < portalTile ? static_cast<Terrain>(tile) : Terrain::Floor;
}

std::optional<Cell> Picture::self() const
{
    return !figures.empty() && figures[0].present ? std::optional(figures[0].cell()) : std::nullopt;
}

Cell Picture::afterStep(Cell from, Direction direction) const
{
    const Cell next = stepped(from, direction);
    const Terrain ground = terrainAt(next);
    bool occupied = false;
    for (size_t slot = 1; slot < figures.size(); ++slot)
        occupied = occupied || (figures[slot].present && figures[slot].cell() == next);
    return stepAdvances(ground, occupied) ? next : from;
}

} // namespace kz::stream
