#pragma once

#include "engine/sim/minds/player/atlas.h"

#include <span>

namespace kz {

/// A death this soon after spawning is one that the player could do little about.
inline constexpr GameTime spawnDeathWindow = milliseconds(3000);

/// Of a player. Each text is as it should be shown.
struct Death {
    static constexpr QStringView nobody = u"nobody";
    static constexpr QStringView fight = u"a fight";

    int game = 0; ///< As in PlayedMatch.
    Tick tick = 0;
    Spot spot;
    QString victim;
    QString side;   ///< The victim's team or, where there are none, the victim.
    QString killer; ///< A mob's name, a team's, "another player", "themselves" or "nobody".
    QString cause;  ///< A weapon, a tile, or "a fight".
    bool justSpawned = false;

    bool operator==(const Death&) const = default;
};

/// A playtest or a live game keeps no more than this many. Its other figures count them all.
inline constexpr size_t maxKeptDeaths = 200'000;

/// An empty text lets any through.
struct DeathFilter {
    QString killer;
    QString side;
    QString cause;
    std::optional<Spot> spot;

    bool passes(const Death& death) const;

    bool operator==(const DeathFilter&) const = default;
};

struct DeathCount {
    QString name;
    int64_t count = 0;

    bool operator==(const DeathCount&) const = default;
};

/// The values that `&Death::killer`, `side` or `cause` has among those that pass, the commonest first.
std::vector<DeathCount> countDeaths(std::span<const Death> deaths, QString Death::*by,
                                    const DeathFilter& filter = {});
/// For each cell of a level, row by row, as in LevelRecord.
std::vector<int64_t> deathsByCell(std::span<const Death> deaths, const World& world, int level,
                                  const DeathFilter& filter = {});
/// What kills, most of all with a filter that has a spot: "12 deaths: 9 by Lich with Hellfire, 3 by Spikes."
QString describeDeaths(std::span<const Death> deaths, const DeathFilter& filter);
/// "Bot3 was killed by Lich with Hellfire".
QString describe(const Death& death);

} // namespace kz
