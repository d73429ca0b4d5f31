#pragma once

#include "engine/balance/matches/estimate.h"
#include "engine/balance/playtest_result.h"

namespace kz {

/// Something that a playtest measures, and that tuning can aim at.
struct MatchFigure {
    enum class Kind : uint8_t { MedianSeconds, WinShare, NoWinner, SpawnDeaths };

    Kind kind = Kind::MedianSeconds;
    QString side; ///< Of a WinShare.

    /// All but MedianSeconds run from 0 to 1.
    bool isShare() const { return kind != Kind::MedianSeconds; }
    /// "median_seconds", "win_share.Red", "no_winner", "spawn_deaths".
    QString key() const;
    /// "Median length", "Red's wins".
    QString label() const;
    /// "2 min 5 s", "62%".
    QString text(double value) const;
    Estimate measure(const PlaytestResult& result) const;

    bool operator==(const MatchFigure&) const = default;
};

/// Those worth offering. An endless world has only spawn deaths, and one without teams no side's wins.
std::vector<MatchFigure> figuresOf(const World& world);
/// This also knows "win_share.Bot1", up to `bots`. If there is none by that key, `error` says why.
std::optional<MatchFigure> findFigure(const World& world, int bots, const QString& key, QString& error);

} // namespace kz
