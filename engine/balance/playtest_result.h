#pragma once

#include "engine/balance/fight_ledger.h"
#include "engine/balance/lifetimes.h"
#include "engine/balance/matches/deaths.h"
#include "engine/balance/matches/played_match.h"
#include "engine/sim/minds/bot_mind.h"
#include "engine/sim/minds/player/skill.h"

namespace kz {

/// How a group of bots fared.
struct BotRecord {
    GameTime played = 0; ///< Summed over the bots, alive or waiting to respawn.
    int64_t kills = 0;
    int64_t deaths = 0;
    int64_t spawnDeaths = 0;
    Lifetimes lifetimes;

    double perMinute(int64_t count) const;
    /// Of all deaths.
    double spawnDeathShare() const;

    BotRecord& operator+=(const BotRecord& other);
    bool operator==(const BotRecord&) const = default;
};

/// Counts for each cell of a level, row by row. Both are empty if no bot went there.
struct LevelRecord {
    std::vector<int64_t> deaths;  ///< Of players.
    std::vector<int64_t> traffic; ///< Players' arrivals.

    bool operator==(const LevelRecord&) const = default;
};

/// Bots come in three kinds: styles in a world of format 1, and skills in a later one.
inline constexpr int botStyleCount = static_cast<int>(botStyleNames.size());
static_assert(skillNames.size() == botStyleNames.size());
QString botKindName(const World& world, int kind);

/// Who fights in a playtest: the kinds of bot, then the world's mobs.
using Contender = int;
/// "hunting bot", "Goblin".
QString contenderName(const World& world, Contender contender);

struct PlaytestResult {
    int games = 0;
    int bots = 0; ///< In each game: no more than the world admits.
    Tick ticks = 0;
    /// Of the final state. For several games, a hash of theirs.
    uint32_t checksum = 0;
    FightLedger fights;
    std::array<BotRecord, botStyleCount> styles;              ///< By kind.
    std::map<std::pair<Contender, Contender>, int64_t> kills; ///< By winner and loser.
    std::vector<LevelRecord> levels;
    std::map<QString, int64_t> causes; ///< Of players' deaths: a weapon, a tile, or empty for a fight.
    PlayedMatches played;              ///< In the order of the games. verdictOn() sums them up.
    std::vector<Death> deaths;         ///< In the same order.

    BotRecord allBots() const;
    /// Adds the games that come next. The order matters to the checksum and to rounding.
    void append(const PlaytestResult& next);

    bool operator==(const PlaytestResult&) const = default;
};

} // namespace kz
