#include "engine/sim/rules/blasts.h"

#include "engine/sim/rules/death.h"
#include "engine/sim/rules/tiles.h"

namespace kz {
namespace {

constexpr GameTime flameLifetime = milliseconds(300);

void scorch(Board& board, const Shot& shot, Cell cell)
{
    const WeaponType& weapon = board.world().weapons[shot.weapon];
    for (const EntityId id : board.occupants(shot.level, cell)) {
        const bool isOwner = id == shot.owner.player;
        if (canHarm(board, isOwner ? Culprit{} : shot.owner, board[id]))
            hurt(board, id, weapon.damage, shot.owner, weapon.name);
    }
    wearTile(board, shot.level, cell, weapon.damage);
    if (board.terrain(shot.level).at(cell) != Terrain::Wall && board.flames().hasSpace(maxFlames))
        board.flames().add({.level = shot.level, .cell = cell, .ends = board.now() + flameLifetime});
}

} // namespace

std::vector<Cell> blastCells(const TerrainGrid& terrain, Cell centre, int reach)
{
    std::vector<Cell> cells{centre};
    for (const Direction direction : allDirections) {
        Cell cell = stepped(centre, direction);
        for (int step = 0; step < reach && terrain.contains(cell); ++step, cell = stepped(cell, direction)) {
            cells.push_back(cell);
            if (terrain.at(cell) == Terrain::Wall)
                break;
        }
    }
    return cells;
}

void detonate(Board& board, uint32_t first)
{
    Pool<Shot>& shots = board.shots();
    std::vector<Shot> chain{shots[first]};
    shots.remove(first);
    for (size_t next = 0; next < chain.size(); ++next) {
        const Shot shot = chain[next];
        const WeaponType& weapon = board.world().weapons[shot.weapon];
        board.report({.type = EventType::Blast, .level = shot.level, .cell = shot.cell, .text = weapon.name});
        const std::vector<Cell> cells = blastCells(board.terrain(shot.level), shot.cell, weapon.blast);
        for (const Cell cell : cells)
            scorch(board, shot, cell);
        for (uint32_t index = 0; index < shots.size(); ++index) {
            const Shot& other = shots[index];
            if (other.present && other.level == shot.level &&
                distance(other.cell, shot.cell) <= weapon.blast &&
                board.world().weapons[other.weapon].isLaid() &&
                std::ranges::find(cells, other.cell) != cells.end()) {
                chain.push_back(other);
                shots.remove(index);
            }
        }
    }
}

} // namespace kz
