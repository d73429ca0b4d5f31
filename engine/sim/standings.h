#pragma once

#include "engine/sim/board.h"

namespace kz {

/// A team or, in a world without teams, a player.
struct Side {
    QString name;
    int points = 0;
    std::optional<int> team;
    std::optional<EntityId> player;
    int members = 0;
    int standing = 0;   ///< Members who have a life left.
    uint8_t colour = 0; ///< Of a player.

    bool operator==(const Side&) const = default;
};

/// Most points first, and then in the order of the teams or of the players' ids.
std::vector<Side> standingsOf(const Board& board);
std::vector<Side> standingsOf(const World& world, const PublicState& state, const std::vector<Body>& bodies);

} // namespace kz
