#include "engine/sim/rules/trails.h"

namespace kz {
namespace {

void shortenTrail(Board& board, EntityId id, size_t length)
{
    std::vector<Cell>& trail = board[id].trail;
    if (trail.size() <= length)
        return;
    const auto firstKept = trail.end() - static_cast<ptrdiff_t>(length);
    for (auto cell = trail.begin(); cell != firstKept; ++cell) {
        // A trail that can be walked on may cross itself, or have been crossed by another.
        ChangedCell changed = board.cellAt(board[id].level, *cell);
        if (changed.trailOwner == id && std::find(firstKept, trail.end(), *cell) == trail.end()) {
            changed.trailOwner.reset();
            board.changeCell(changed);
        }
    }
    trail.erase(trail.begin(), firstKept);
}

} // namespace

void extendTrail(Board& board, EntityId id, Cell left)
{
    const Links::OfPlayer& links = board.links().player;
    if (!links.trail)
        return;
    Entity& player = board[id];
    player.trail.push_back(left);
    if (!board.isOccupied(player.level, left) && board.terrain(player.level).at(left) != Terrain::Sanctuary) {
        ChangedCell changed = board.cellAt(player.level, left);
        changed.trailOwner = id;
        board.changeCell(changed);
    }
    const int length =
        board.world().player.trail.length + (links.growsWith ? player.held(*links.growsWith) : 0);
    shortenTrail(board, id, std::min(length, maxTrailLength));
}

void removeTrail(Board& board, EntityId player)
{
    shortenTrail(board, player, 0);
}

} // namespace kz
