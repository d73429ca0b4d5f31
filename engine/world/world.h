#pragma once

#include "engine/world/art/drawing.h"
#include "engine/world/mechanics.h"

#include <QString>

#include <memory>

namespace kz {

inline constexpr int newestWorldFormat = 2;
inline constexpr int maxLevels = 64;
inline constexpr int maxLevelSide = 255;
inline constexpr int minLevelWidth = 2;
inline constexpr int maxMobTypes = 255;
inline constexpr int maxMobs = 50'000;
inline constexpr int maxSpawnsPerLevel = 4096;
inline constexpr int maxPortalsPerLevel = 1024;
inline constexpr int maxRouteLength = 1024;
inline constexpr int maxPlayersLimit = 2000;
inline constexpr int maxRespawnMs = 86'400'000;
inline constexpr int maxNameLength = 64;

struct Rules {
    int tickRate = 20;
    int rounds = 3;
    int wound = 0;
    int coverBonus = 0;
    int maxPlayers = 64;
    int stepsPerSecond = 0;
    bool friendlyFire = false;

    bool operator==(const Rules&) const = default;
};

struct PlayerType {
    int health = 100;
    int bonus = 20 * milli;
    int bonusVsMobs = 50 * milli;
    QString weapon;
    int killPoints = 0;
    int lives = 0; ///< In a match; 0 is no limit.
    int respawnMs = 0;
    int protectedMs = 0;
    bool keepsMoving = false;
    Trail trail;
    QString art;

    bool operator==(const PlayerType&) const = default;
};

enum class Behaviour : uint8_t { Idle, Wander, Patrol, Guard, Hunt, Flee };

struct BehaviourInfo {
    const char* name;
    bool attacks;
    Glyph glyph;
    uint32_t colour;
    const char* help;
};

/// In the order of Behaviour.
inline constexpr std::array<BehaviourInfo, 6> allBehaviours{{
    {"idle", false, Glyph::Statue, 0x9aa5b1, "Stands still and never attacks."},
    {"wander", false, Glyph::Goblin, 0x6cc24a, "Steps at random and never attacks."},
    {"patrol", true, Glyph::Skeleton, 0xb98cf0, "Walks its spawn's route and attacks any player next to it."},
    {"guard", true, Glyph::Knight, 0xf0a030, "Chases players that it sees near its post, then goes back."},
    {"hunt", true, Glyph::Hunter, 0xf0524a, "Tracks the nearest player in range, round walls, and attacks."},
    {"flee", false, Glyph::Rabbit, 0xe6c9a0, "Wanders, and runs from any player that it sees."},
}};

constexpr const BehaviourInfo& infoOf(Behaviour behaviour)
{
    return allBehaviours[static_cast<size_t>(behaviour)];
}

struct MobType {
    QString name;
    Behaviour behaviour = Behaviour::Wander;
    int health = 50;
    int bonus = 0;
    int stepMinMs = 550;
    int stepMaxMs = 1100;
    int sight = 10;
    int chaseMs = 275;
    int closeRange = 3;
    int closeMs = 825;
    std::optional<Glyph> glyph;
    std::optional<uint32_t> colour; ///< 0xRRGGBB.
    QString weapon;
    QString team;
    int points = 0;
    std::vector<Drop> drops;
    Breeding breeds;
    int target = 0; ///< The win rate that a player should have, in thousandths; 0 if none is set.
    QString art;

    bool attacks() const { return infoOf(behaviour).attacks; }
    Glyph shownGlyph() const { return glyph.value_or(infoOf(behaviour).glyph); }
    uint32_t shownColour() const { return colour.value_or(infoOf(behaviour).colour); }

    bool operator==(const MobType&) const = default;
};

/// What a spawn's `what` says for players, and their name in tables of odds.
inline constexpr QStringView playerTypeName = u"player";

struct Spawn {
    QString what;             ///< "player", a mob or an item.
    std::optional<Area> area; ///< The whole level if absent.
    int count = 1;
    int respawnMs = 10'000;
    std::vector<Cell> route;
    QString team; ///< Of the players who start here; empty for any.
    bool respawns = true;

    bool isForPlayers() const { return what == playerTypeName; }

    bool operator==(const Spawn&) const = default;
};

struct Portal {
    Cell at;
    QString to;
    Cell arrive;

    bool operator==(const Portal&) const = default;
};

struct Level {
    QString name;
    TerrainGrid terrain;
    std::vector<Spawn> spawns;
    std::vector<Portal> portals;

    /// The part of the spawn's area that lies on this level.
    Area areaOf(const Spawn& spawn) const;
    const Portal* portalAt(Cell cell) const;

    bool operator==(const Level&) const = default;
};

/// How an Atari shows the world.
struct AtariSettings {
    bool wholeView = false;              ///< 40x20 cells at a time, rather than the close view that scrolls.
    bool forEveryone = false;            ///< No player sees more than an Atari does.
    std::optional<AtariPalette> palette; ///< Derived from the drawings if absent.

    bool operator==(const AtariSettings&) const = default;
};

/// What a designer edits. It has at least one level; its names may dangle, which checkWorld() reports.
struct World {
    QString name;
    Rules rules;
    PlayerType player;
    std::vector<MobType> mobs;
    std::vector<Level> levels;
    /// The levels' cells hold these by number and by what they are like: see setTiles().
    std::vector<TileType> tiles;
    std::vector<ItemType> items;
    std::vector<WeaponType> weapons;
    std::vector<Team> teams;
    std::optional<MatchRules> match; ///< Without it the game is endless.
    QString about;                   ///< A line that tells players what to do.
    std::vector<Drawing> drawings;   ///< Its own, which go before the bundled ones of the same names.
    AtariSettings atari;

    /// The oldest that can hold it.
    int format() const;

    std::optional<int> findMob(const QString& mobName) const;
    std::optional<int> findLevel(const QString& levelName) const;
    std::optional<int> findItem(const QString& itemName) const;
    std::optional<int> findWeapon(const QString& weaponName) const;
    std::optional<int> findTeam(const QString& teamName) const;
    /// One of its own, or a terrain by its name in lower case.
    std::optional<Tile> findTile(const QString& wanted) const;
    int tileCount() const { return firstOwnTile + static_cast<int>(tiles.size()); }
    Tile tile(TileId id) const;
    /// The name that findTile() knows.
    QString tileName(TileId id) const;
    /// Null for a terrain.
    const TileType* tileType(TileId id) const
    {
        return id < firstOwnTile ? nullptr : &tiles[id - firstOwnTile];
    }
    /// Changes the list of tiles, and the levels' cells with it. `whereNow` has the new index of each old
    /// tile; the cells of one that has gone become the terrain that it was like.
    void setTiles(std::vector<TileType> newTiles, const std::vector<std::optional<int>>& whereNow);

    /// Of a mob type; `nullopt` is the player.
    int fullHealth(std::optional<int> mob) const { return mob ? mobs[*mob].health : player.health; }
    /// `keeps_moving` does nothing without a speed.
    bool playersKeepMoving() const { return player.keepsMoving && rules.stepsPerSecond > 0; }
    /// The first level that has a player spawn, else the first.
    int startLevel() const;

    bool operator==(const World&) const = default;
};

using SharedWorld = std::shared_ptr<const World>;

} // namespace kz
