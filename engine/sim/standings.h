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
    int place = 0;      ///< From 1. Sides that are level share one.
    bool hasWon = false;

    bool isOut() const { return members > 0 && standing == 0; }
    bool operator==(const Side&) const = default;
};

/// The place of each in a list that has the best first. Those of equal merit share a place: 1, 1, 3.
template <typename Entry, typename Merit>
std::vector<int> placesOf(const std::vector<Entry>& bestFirst, const Merit& meritOf)
{
    std::vector<int> places(bestFirst.size());
    for (size_t index = 0; index < places.size(); ++index) {
        const bool ties = index > 0 && meritOf(bestFirst[index - 1]) == meritOf(bestFirst[index]);
        places[index] = ties ? places[index - 1] : static_cast<int>(index) + 1;
    }
    return places;
}

/// The winner first, then by most points and then, if the last one standing wins, those who are not out.
/// Sides that are level are in the order of the teams or of the players' ids.
std::vector<Side> standingsOf(const Board& board);
std::vector<Side> standingsOf(const World& world, const PublicState& state, const std::vector<Body>& bodies);

/// The side that is ahead of all others on points, or null.
const Side* leaderOf(const std::vector<Side>& sides);
/// The side that would win if the time ran out now, or null.
const Side* winnerOnTime(const MatchRules& rules, const std::vector<Side>& sides);

/// "Red won!", "Nobody won", or "Heroes lost" where all players are one team. The past tense suits any name.
Phrase outcomeOf(const World& world, const MatchState& match);

} // namespace kz
