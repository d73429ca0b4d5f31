#pragma once

#include "engine/sim/minds/player/atlas.h"

#include <map>

/// What is noted of a match, whether bots played it in a playtest or people did in a live game. Things go by
/// name, so that the notes outlast an edit of the world.
namespace kz {

/// One team makes a game co-operative. With none, each player is a side.
inline bool isCooperative(const World& world)
{
    return world.teams.size() == 1;
}

/// How a side stood from `time` on. Times in a match run from the end of its countdown.
struct SideScore {
    GameTime time = 0;
    int points = 0;
    int lives = 0; ///< Of all its players; 0 if lives are unlimited.

    bool operator==(const SideScore&) const = default;
};

struct PlayedSide {
    QString name;
    int players = 0;               ///< At the start.
    std::vector<int> starts;       ///< Where they began, as indexes into startingPlaces().
    std::vector<SideScore> scores; ///< At the start, and after each second's last change.
    bool handicapped = false;      ///< See Handicap.

    SideScore scoreAt(GameTime time) const;

    bool operator==(const PlayedSide&) const = default;
};

/// A step on a party's way: entering a level, taking a key, opening a door, or winning.
struct Milestone {
    enum class Kind : uint8_t { Level, Key, Door, Goal };

    Kind kind = Kind::Goal;
    QString name; ///< Of the level, the item or the tile. The goal has none.

    /// "Reach Crypt", "Take Iron key", "Open Iron door", "Win".
    QString label() const;

    bool operator==(const Milestone&) const = default;
};

/// The first time that anybody in a match reached a milestone.
struct Passage {
    Milestone milestone;
    GameTime time = 0;
    double health = 0; ///< The mean of the living players', as a share of full health.
    int deaths = 0;    ///< Of players, until then.

    bool operator==(const Passage&) const = default;
};

struct WeaponUse {
    int64_t shots = 0;
    int64_t kills = 0;

    bool operator==(const WeaponUse&) const = default;
};

struct PlayedMatch {
    /// In a playtest, the game that it was a part of: see recordGame(). In a live game, the match's number.
    int game = 0;
    Tick firstTick = 0; ///< The game's tick at the end of the countdown.
    GameTime length = 0;
    std::vector<PlayedSide> sides; ///< Teams in the world's order, or players in the order of joining.
    std::optional<int> winner;     ///< An index into `sides`.
    bool cutOff = false;           ///< It never ended, and so has no winner.
    int deaths = 0;                ///< Of players.
    int spawnDeaths = 0;
    std::vector<Passage> passages; ///< In order of time. Only in a co-operative world.
    std::map<QString, int64_t> pickups;
    std::map<QString, WeaponUse> weapons; ///< By players and by mobs.

    /// The sides that had players at the start, or 1 if none had.
    int contenders() const;

    bool operator==(const PlayedMatch&) const = default;
};

using PlayedMatches = std::vector<PlayedMatch>;

/// A player spawn or, in a world that has only one, a quarter of it.
struct StartingPlace {
    int level = 0;
    Area area;
    QString team; ///< Empty if anybody may start there.
    QString name; ///< "the spawn at 1, 17", "the north-west of the spawn".

    bool operator==(const StartingPlace&) const = default;
};

std::vector<StartingPlace> startingPlaces(const World& world);

} // namespace kz
