#pragma once

#include "engine/world/links.h"

#include <bitset>

namespace kz::checks {

/// Finds all that players can get to and lay hands on, opening and breaking whatever they can on the way.
/// It errs on their side: one key opens every door of its kind, any team may be theirs, and nothing closes.
/// A step onto a portal ends elsewhere, so one can bar a passage.
class Explorer {
public:
    explicit Explorer(const World& world);

    /// Goes as far as it can with what it holds.
    void explore(int level, Cell from);
    /// Takes what it has come upon, and goes on with that until nothing is new.
    void settle();
    /// Goes on as if the tile took no item.
    void unlock(TileId tile);

    struct Place {
        int level;
        Cell cell;
    };
    /// A new explorer from the same starts, which stops at every door that takes this key.
    Explorer sparing(int key) const;
    /// The cells of those doors that it has come to.
    std::vector<Place> doorsAhead() const;
    /// Opens them all, as if one key did for the lot, and goes on.
    void openDoorsAhead();

    /// Whether a player can stand on it and live.
    bool isWalkable(TileId tile) const { return m_walkable[tile]; }
    bool leadsAway(int level, Cell cell) const { return (spot(level, cell).flags & LeadsAway) != 0; }
    bool hasVisited(int level, Cell cell) const { return (spot(level, cell).flags & Visited) != 0; }
    /// Whether players can get to a cell where the spawn's items appear, or hit one where its mobs do.
    bool reaches(int level, const Spawn& spawn) const;

    bool hasTouched(TileId tile) const { return m_touched[tile]; }
    /// Touched with its conditions met.
    bool hasUsed(TileId tile) const { return m_touched[tile] && !m_deadly[tile] && m_unlocked[tile]; }
    bool hasBroken(TileId tile) const { return m_broken[tile]; }
    bool hasFound(int item) const { return m_found[item]; }
    bool canHold(int item) const { return m_found[item] && m_world->items[item].carry > 0; }
    bool hasMet(int mob) const { return m_met[mob]; }

private:
    using Tiles = std::bitset<firstOwnTile + maxTileTypes>;
    using Row = std::bitset<maxLevelSide>;

    enum Flag : uint8_t { LeadsAway = 1, Visited = 2, Touched = 4, InRange = 8, FirstShotDirection = 16 };

    struct Spot {
        TileId tile;       ///< The last that it has turned into.
        uint8_t flags = 0; ///< The four from FirstShotDirection say which ways shots have crossed it.
        uint8_t turns = 0;
    };
    struct Ground {
        std::vector<Spot> spots;
        std::vector<Row> visited; ///< These two answer for an area quickly.
        std::vector<Row> inRange;
        Tiles opened; ///< By levers.
        bool hasNews = false;
    };

    const Spot& spot(int level, Cell cell) const;
    Spot& spot(int level, Cell cell);
    void walk();
    void touch(Place place);
    void visit(Place place);
    void shoot(Place from, Direction direction);
    void work(Place place);
    void turn(Spot& changing, Place place);
    void openAll(int level, TileId tile);
    void find(int item);
    void loot(const std::vector<Links::Loot>& drops);
    void meet(int mob);
    void collect();

    const World* m_world;
    Links m_links;
    std::vector<Ground> m_grounds;
    std::vector<Place> m_starts;
    std::vector<Place> m_toLeave; ///< Visited, but their neighbours are not yet touched.
    std::vector<Place> m_toWork;
    std::vector<std::vector<Place>> m_waiting; ///< By tile: for a key or a weapon.
    Tiles m_walkable;
    Tiles m_deadly;
    Tiles m_touched;
    Tiles m_broken;
    Tiles m_unlocked;
    Tiles m_forced;
    Tiles m_spared; ///< Doors that only openDoorsAhead() opens.
    std::vector<bool> m_found;
    std::vector<bool> m_met;
    bool m_armed = false;
};

} // namespace kz::checks
