#pragma once

#include <QString>

#include <vector>

namespace kz {

inline constexpr double firstRating = 1000;

/// All that is remembered of a name.
struct Standing {
    QString name;
    double rating = firstRating;
    qint64 kills = 0;
    qint64 deaths = 0;
    qint64 bestStreak = 0;

    bool operator==(const Standing&) const = default;
};

/// The best first: by rating, then by most kills, then by fewest deaths.
using Ranking = std::vector<Standing>;

/// A fight, as the scores see it. A mob has no name here.
struct Bout {
    QString winner;
    QString loser;
    int winnersBestStreak = 0;
};

/// The points that the winner takes from the loser: Elo, with K = 32.
double ratingGain(double winner, double loser);

/// A heading and eight rows of ASCII, each of which fits a stream player's line.
std::vector<QByteArray> rankingLines(const Ranking& ranking);

} // namespace kz
