#pragma once

#include "engine/world/terrain.h"

#include <QString>

/// The parts of world format 2: see docs/file-formats.md. They name one another, and an empty name is none.
namespace kz {

inline constexpr int maxTileTypes = 48;
inline constexpr int maxItemTypes = 64;
inline constexpr int maxWeaponTypes = 32;
inline constexpr int maxTeams = 8;
inline constexpr int playerColourCount = 11;
inline constexpr int maxDrops = 16;
inline constexpr int maxCarry = 999;
inline constexpr int maxPoints = 1'000'000;
inline constexpr int maxLives = 99;
inline constexpr int maxBlast = 16;
inline constexpr int maxShotSpeed = 120;
inline constexpr int maxTrailLength = 1024;
/// What all the spawns of a world may place. As many again may lie dropped.
inline constexpr int maxItems = 8192;
/// In flight or laid, at one time.
inline constexpr int maxShots = 4096;
/// Alive at one time, from all nests together.
inline constexpr int maxBredMobs = 2000;

/// Bonuses, weights and chances are kept in thousandths, so that the game needs no floating point.
inline constexpr int milli = 1000;

struct Drop {
    QString what;
    int chance = milli;

    bool operator==(const Drop&) const = default;
};

struct TileType {
    QString name;
    char32_t mark = '?';
    Terrain like = Terrain::Floor;
    QString says;
    int damage = 0;
    QString team;
    QString takes;
    int points = 0;
    bool checkpoint = false;
    QString opens;
    int health = 0; ///< 0 if it cannot be worn down.
    std::vector<Drop> drops;
    QString becomes;   ///< A tile or a terrain; floor if empty.
    int returnsMs = 0; ///< 0 is never.
    QString art;
    std::optional<uint32_t> colour;

    bool operator==(const TileType&) const = default;
};

enum class OnDeath : uint8_t { Lost, Dropped, Kept };

inline constexpr std::array onDeathNames{"lost", "dropped", "kept"};

struct ItemType {
    QString name;
    int heal = 0;
    int points = 0;
    int carry = 0; ///< 0 if it is used at once.
    int amount = 1;
    int bonus = 0;
    QString weapon;
    int lastsMs = 0; ///< 0 is for ever.
    OnDeath onDeath = OnDeath::Lost;
    QString team; ///< Makes it that team's flag.
    QString art;
    std::optional<uint32_t> colour;

    bool operator==(const ItemType&) const = default;
};

struct WeaponType {
    QString name;
    int damage = 20;
    int range = 10;
    int reloadMs = 500;
    int speed = 15; ///< Cells a second. At 0 it is laid.
    int fuseMs = 2000;
    int blast = 0;
    QString ammo;
    QString art;
    std::optional<uint32_t> colour;

    bool isLaid() const { return speed == 0; }

    bool operator==(const WeaponType&) const = default;
};

struct Team {
    QString name;
    std::optional<uint32_t> colour;

    bool operator==(const Team&) const = default;
};

struct MatchRules {
    int minPlayers = 1;
    int countdownMs = 3000;
    int resultsMs = 8000;
    int points = 0;  ///< 0 if points do not end it.
    int seconds = 0; ///< 0 if time does not.
    bool lastStanding = false;

    bool operator==(const MatchRules&) const = default;
};

struct Trail {
    QString tile;
    int length = 0;
    QString growsWith;

    bool operator==(const Trail&) const = default;
};

struct Breeding {
    QString what;
    int everyMs = 5000;
    int most = 4; ///< Of one mob's young, alive at a time.

    bool operator==(const Breeding&) const = default;
};

} // namespace kz
