#pragma once

#include "engine/sim/entity.h"
#include "engine/world/links.h"

namespace kz {

/// A cell of a level.
struct Spot {
    int level = 0;
    Cell cell;

    bool operator==(const Spot&) const = default;
};

inline constexpr int maxTileIds = firstOwnTile + maxTileTypes;

/// What a player can learn from a world's file, laid out for quick use. Any number of bots share one.
struct Atlas {
    /// A level inside a border of wall, so that a search needs no test of bounds.
    struct Map {
        int stride = 0;
        int firstCell = 0; ///< Among those of all levels.
        int firstPage = 0;
        std::vector<TileId> tiles;
        std::vector<uint8_t> pages;    ///< Each cell's, counted from `firstPage`.
        std::vector<uint16_t> portals; ///< For each cell, 0 or one more than its index in `arrivals`.
        std::vector<Spot> arrivals;
        std::vector<Cell> entrances; ///< In the order of `arrivals`.
        std::array<int, maxTileIds> tileCounts{};

        int indexOf(Cell cell) const { return (cell.y + 1) * stride + cell.x + 1; }
        Cell cellOf(int index) const { return {index % stride - 1, index / stride - 1}; }
    };

    /// The part of a spawn of items or mobs that lies on one page.
    struct Site {
        Area area;
        Cell middle; ///< One can stand there.
        std::optional<int> item;
        std::optional<int> mob;
        GameTime respawn = 0;
    };

    struct Page {
        int level = 0;
        Area area;
        std::vector<Site> sites;
    };

    struct TileFacts {
        Terrain like = Terrain::Floor;
        bool standable = false;
        int damage = 0;
        int health = 0;
    };

    explicit Atlas(SharedWorld sharedWorld);

    int pageOf(Spot spot) const
    {
        const Map& map = maps[spot.level];
        return map.firstPage + map.pages[map.indexOf(spot.cell)];
    }
    /// Of a whole fight between these weights, in thousandths.
    int chanceToWin(int64_t own, int64_t other) const { return fightOdds[own * 100 / (own + other)]; }
    bool keepsMoving() const { return world->playersKeepMoving(); }

    SharedWorld world;
    Links links;
    std::vector<Map> maps;
    std::vector<Page> pages;
    std::vector<TileFacts> tiles; ///< By TileId.
    std::vector<Spot> checkpoints;
    int cellCount = 0;
    GameTime tickTime = 0;
    GameTime stepTime = 0;            ///< From one of a bot's steps to the next.
    int topPoints = 1;                ///< The most that any one thing gives.
    std::array<int, 101> fightOdds{}; ///< By the per cent chance of one round.
};

} // namespace kz
