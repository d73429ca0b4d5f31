#pragma once

#include "engine/balance/matches/estimate.h"
#include "engine/balance/matches/played_match.h"

namespace kz {

/// One sentence of an answer.
struct Finding {
    enum class Tone : uint8_t { Plain, Good, Warning };

    QString text;
    Tone tone = Tone::Plain;

    bool operator==(const Finding&) const = default;
};

using Findings = std::vector<Finding>;

/// Whether a side or a starting place wins more or less than its due, by more than chance explains. Among all
/// the sides of an even game, or all its places, one is wrongly marked in about one playtest of a hundred.
enum class Edge : uint8_t { None, Favoured, Hindered };

struct SideVerdict {
    QString name;
    int64_t wins = 0;
    Estimate share; ///< Of all matches.
    Edge edge = Edge::None;
};

struct PlaceVerdict {
    StartingPlace place;
    /// Of the matches with a winner in which somebody started there, those that such a side won. Its
    /// `expectedRate()` is the place's due.
    Tally wins;
    Edge edge = Edge::None;
};

/// Who wins how often, how long it takes, and whether it is fair.
struct MatchVerdict {
    int64_t matches = 0;
    std::vector<SideVerdict> sides;
    int64_t noWinner = 0;
    int64_t cutOff = 0; ///< Those among `noWinner` that never ended.
    Estimate noWinnerShare;
    Estimate medianSeconds;
    double shortSeconds = 0; ///< One match in ten is shorter, and one in ten longer than `longSeconds`.
    double longSeconds = 0;
    Estimate spawnDeaths;
    std::vector<PlaceVerdict> places; ///< Those where any side may start, and one did. None if co-operative.
    Findings findings;                ///< All of the above in sentences, the most telling first.

    bool isEven() const;
};

std::vector<double> secondsOfEach(const PlayedMatches& matches);

MatchVerdict verdictOn(const World& world, const PlayedMatches& matches);

} // namespace kz
