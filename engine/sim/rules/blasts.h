#pragma once

#include "engine/sim/board.h"

namespace kz {

/// The cells that a blast reaches: its own, and along each direction up to and including the first wall.
std::vector<Cell> blastCells(const TerrainGrid& terrain, Cell centre, int reach);

/// A shot goes off where it is, and so does each laid one that its blast reaches, once.
void detonate(Board& board, uint32_t first);

} // namespace kz
