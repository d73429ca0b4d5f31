#pragma once

#include "engine/wire/score_table.h"

namespace kz {

inline constexpr double firstRating = 1000;
/// How many a ranking holds in their order. These are never forgotten to make room.
inline constexpr int rankedNames = 100;
inline constexpr int unranked = -1;

/// All that is remembered of a name.
struct Standing {
    QString name;
    double rating = firstRating;
    qint64 kills = 0;
    qint64 deaths = 0;
    qint64 bestStreak = 0;
    qint64 wins = 0; ///< Of matches.
    /// In a Ranking, the rank of one who is not among the best, which the position of its row does not show.
    /// It is `unranked` for a newcomer there.
    std::optional<int> farRank;

    bool operator==(const Standing&) const = default;
};

/// The best first: by rating, then by most kills, then by fewest deaths.
using Ranking = std::vector<Standing>;

/// A fight or a match, as the scores see it. A mob or one of the host's bots has no name here.
struct Bout {
    QString winner;
    QString loser;
    int winnersBestStreak = 0;
    bool isMatch = false; ///< Then it has only a winner.
};

/// The points that the winner takes from the loser: Elo, with K = 32.
double ratingGain(double winner, double loser);

/// The rank of each row. Those who are level on rating, kills and deaths share one.
std::vector<int> ranksOf(const Ranking& ranking);
ScoreTable rankingTable(const Ranking& ranking);

} // namespace kz
