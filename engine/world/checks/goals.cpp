#include "engine/world/checks/explorer.h"
#include "engine/world/checks/survey.h"

#include <cmath>

namespace kz::checks {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// The most of each thing that players can have in one match.
class Supply {
public:
    Supply(const World& world, const Explorer& explorer, const std::vector<int>& tileCells)
        : m_world(&world)
        , m_explorer(&explorer)
        , m_links(world)
        , m_items(world.items.size())
        , m_mobs(world.mobs.size())
    {
        for (int level = 0; level < std::ssize(world.levels); ++level) {
            for (const Spawn& spawn : world.levels[level].spawns)
                addSpawn(level, spawn);
        }
        for (int mob = 0; mob < std::ssize(m_mobs); ++mob) {
            if (const auto young = m_links.mobs[mob].breeds; young && explorer.hasMet(mob))
                m_mobs[*young] = endless;
        }
        for (size_t mob = 0; mob < m_mobs.size(); ++mob)
            addDrops(m_links.mobs[mob].drops, m_mobs[mob]);
        for (int id = firstOwnTile; id < world.tileCount(); ++id) {
            const TileType& tile = *world.tileType(id);
            const bool renewed =
                tile.returnsMs > 0 || std::ranges::count(world.tiles, tile.name, &TileType::becomes) > 0;
            if (explorer.hasBroken(id))
                addDrops(m_links.tiles[id].drops, renewed ? endless : tileCells[id]);
        }
    }

    /// How many can be held in all, one after another.
    double of(int item) const { return m_items[item] * m_world->items[item].amount; }

    double points() const
    {
        const World& world = *m_world;
        double total = 0;
        const auto add = [&](int each, double times) { total += each > 0 ? each * times : 0; };
        for (int item = 0; item < std::ssize(m_items); ++item)
            add(world.items[item].points, m_explorer->hasFound(item) ? m_items[item] : 0);
        for (size_t mob = 0; mob < m_mobs.size(); ++mob)
            add(world.mobs[mob].points, m_mobs[mob]);
        const int sideSize = world.teams.empty() ? 1 : world.rules.maxPlayers;
        for (int id = firstOwnTile; id < world.tileCount(); ++id) {
            const auto takes = m_links.tiles[id].takes;
            if (m_explorer->hasUsed(id))
                add(world.tileType(id)->points, takes ? of(*takes) : sideSize);
        }
        if (hasRivals(world))
            add(world.player.killPoints,
                world.player.lives == 0 ? endless : world.player.lives * (world.rules.maxPlayers - 1.0));
        return total;
    }

private:
    void addSpawn(int level, const Spawn& spawn)
    {
        const auto item = m_world->findItem(spawn.what);
        const auto mob = m_world->findMob(spawn.what);
        if (!item && !mob)
            return;
        double& supply = item ? m_items[*item] : m_mobs[mob.value_or(0)];
        if (!std::isinf(supply) && m_explorer->reaches(level, spawn))
            supply += spawn.respawns ? endless : spawn.count;
    }

    void addDrops(const std::vector<Links::Loot>& drops, double times)
    {
        for (const Links::Loot& drop : drops)
            m_items[drop.item] += drop.chance > 0 ? times : 0;
    }

    const World* m_world;
    const Explorer* m_explorer;
    Links m_links;
    std::vector<double> m_items;
    std::vector<double> m_mobs;
};

class GoalChecker {
public:
    GoalChecker(const World& world, Explorer& explorer, Problems& problems)
        : m_world(&world)
        , m_links(world)
        , m_explorer(&explorer)
        , m_problems(&problems)
        , m_tileCells(world.tileCount())
        , m_firstCells(world.tileCount())
        , m_firstOnLevel(world.levels.size(), std::vector<std::optional<Cell>>(world.tileCount()))
    {
        for (int level = 0; level < std::ssize(world.levels); ++level) {
            const TerrainGrid& terrain = world.levels[level].terrain;
            for (int at = 0; !world.tiles.empty() && at < std::ssize(terrain.tiles()); ++at) {
                const TileId id = terrain.tiles()[at];
                if (!m_firstOnLevel[level][id])
                    m_firstOnLevel[level][id] = {at % terrain.width(), at / terrain.width()};
                if (m_tileCells[id]++ == 0)
                    m_firstCells[id] = {level, m_firstOnLevel[level][id].value_or(Cell())};
            }
            for (const Spawn& spawn : world.levels[level].spawns) {
                const Area area = world.levels[level].areaOf(spawn);
                if (spawn.count > 0 && !area.isEmpty() && !m_firstSpawns.contains(spawn.what))
                    m_firstSpawns[spawn.what] = {level, {area.x, area.y}};
            }
        }
    }

    void checkGoals()
    {
        const World& world = *m_world;
        const QString cause =
            "this goal is out of reach: players cannot get to it, so nobody earns its `points`";
        for (int index = 0; index < std::ssize(world.tiles); ++index) {
            const TileId id = firstOwnTile + index;
            if (world.tiles[index].points > 0 && m_tileCells[id] > 0 && !m_explorer->hasTouched(id))
                warn({ParameterGroup::Tile, index, "points"}, cause, m_firstCells[id]);
        }
        for (int index = 0; index < std::ssize(world.items); ++index) {
            const ItemType& item = world.items[index];
            if (item.points > 0 && appears(index) && !m_explorer->hasFound(index))
                warn({ParameterGroup::Item, index, "points"}, cause, spawnOf(item.name));
        }
        for (int index = 0; index < std::ssize(world.mobs); ++index) {
            const MobType& mob = world.mobs[index];
            if (mob.points > 0 && spawnOf(mob.name) && !m_explorer->hasMet(index))
                warn({ParameterGroup::Mob, index, "points"}, cause, spawnOf(mob.name));
        }
    }

    void checkPoints()
    {
        const std::optional<MatchRules>& match = m_world->match;
        if (!match)
            return;
        const double most = Supply(*m_world, *m_explorer, m_tileCells).points();
        if (most < match->points) {
            warn({ParameterGroup::Match, 0, "points"},
                 QString("the `points` to win cannot be earned: a side needs %1, and can get %2")
                     .arg(match->points)
                     .arg(most == 0 ? "none" : QString("at most %1").arg(static_cast<int>(most))));
        } else if (most == 0 && match->seconds > 0 && !match->lastStanding) {
            warn({ParameterGroup::Match, 0, "seconds"},
                 "no points can be earned, so nobody leads when time is up");
        }
    }

    void checkWeapons()
    {
        const World& world = *m_world;
        for (int index = 0; index < std::ssize(world.weapons); ++index) {
            // Mobs need no ammunition.
            const bool onlyForMobs = m_links.player.weapon != index &&
                                     std::ranges::count(m_links.items, index, &Links::OfItem::weapon) == 0 &&
                                     std::ranges::count(m_links.mobs, index, &Links::OfMob::weapon) > 0;
            const auto ammo = m_links.weapons[index].ammo;
            if (ammo && !onlyForMobs && !m_explorer->canHold(*ammo))
                warn({ParameterGroup::Weapon, index, "ammo"},
                     "it cannot be fired: its ammunition, " + lack(*ammo));
        }
    }

    void checkScarceKeys()
    {
        const Supply supply(*m_world, *m_explorer, m_tileCells);
        for (int key = 0; key < std::ssize(m_world->items); ++key) {
            if (!m_explorer->canHold(key) || std::isinf(supply.of(key)) || !opensSomething(key))
                continue;
            countKeys(key);
            if (m_world->items[key].onDeath == OnDeath::Lost)
                m_problems->push_back(problemOf(
                    *m_world, Severity::Note, {ParameterGroup::Item, key, "on_death"},
                    "this key does not come back, so what it opens may stay shut if its holder dies or "
                    "leaves; set `on_death` to \"dropped\""));
        }
    }

    /// A lever works only on its own level.
    void checkLevers()
    {
        for (int level = 0; level < std::ssize(m_world->levels); ++level) {
            for (int lever = firstOwnTile; lever < m_world->tileCount(); ++lever) {
                if (const auto gate = m_links.tiles[lever].opens; gate && gate != lever)
                    checkLever(level, lever, *gate);
            }
        }
    }

    /// Last, since it unlocks doors to see what lies behind them.
    void checkLocks()
    {
        std::vector<std::pair<TileId, int>> locked;
        for (int id = firstOwnTile; id < m_world->tileCount(); ++id) {
            if (const auto key = m_links.tiles[id].takes;
                key && m_explorer->hasTouched(id) && !m_explorer->canHold(*key))
                locked.emplace_back(id, *key);
        }
        for (const auto& [id, key] : locked) {
            const bool hadKey = m_explorer->canHold(key);
            QString cause = "it never works: the item that it `takes`, " + lack(key);
            m_explorer->unlock(id);
            if (!hadKey && m_explorer->canHold(key))
                cause = "its key, " + m_world->items[key].name +
                        ", is behind its own door: players cannot reach it without opening " +
                        m_world->tileName(id);
            warn({ParameterGroup::Tile, id - firstOwnTile, "takes"}, cause, m_firstCells[id]);
        }
    }

private:
    using Place = std::optional<std::pair<int, Cell>>;

    Place spawnOf(const QString& name) const { return m_firstSpawns.value(name); }

    /// Whether the tile is painted on the level, or play could bring it there.
    bool mayBeOn(int level, TileId id) const
    {
        const QString name = m_world->tileName(id);
        return m_firstOnLevel[level][id] || m_world->player.trail.tile == name ||
               std::ranges::count(m_world->tiles, name, &TileType::becomes) > 0;
    }

    bool mayOpenOn(int level, TileId gate) const
    {
        for (int id = firstOwnTile; id < m_world->tileCount(); ++id) {
            if (m_links.tiles[id].opens == gate && mayBeOn(level, id))
                return true;
        }
        return gate < firstOwnTile || m_world->tileType(gate)->health > 0;
    }

    void checkLever(int level, TileId lever, TileId gate)
    {
        const PartKey where{ParameterGroup::Tile, lever - firstOwnTile, "opens"};
        const QString gateName = m_world->tileName(gate);
        const QString levelName = m_world->levels[level].name;
        if (const auto cell = m_firstOnLevel[level][lever]; cell && !mayBeOn(level, gate))
            warn(where, "it opens nothing in " + levelName + ", which has no " + gateName,
                 std::pair(level, *cell));
        else if (const auto shut = m_firstOnLevel[level][gate]; shut && !mayOpenOn(level, gate))
            warn(where, "there is none in " + levelName + ", so the " + gateName + " there never opens",
                 std::pair(level, *shut));
    }

    bool opensSomething(int key) const
    {
        for (int id = firstOwnTile; id < m_world->tileCount(); ++id) {
            if (m_links.tiles[id].takes == key && m_links.tiles[id].opens && m_explorer->hasUsed(id))
                return true;
        }
        return false;
    }

    /// Finds a door that lies behind as many others as there are keys on the way to it.
    void countKeys(int key)
    {
        Explorer explorer = m_explorer->sparing(key);
        constexpr int mostDoorsInARow = 64;
        for (int spent = 0; spent < mostDoorsInARow; ++spent, explorer.openDoorsAhead()) {
            const std::vector<Explorer::Place> doors = explorer.doorsAhead();
            if (doors.empty())
                return;
            if (Supply(*m_world, explorer, m_tileCells).of(key) > spent)
                continue;
            const auto [level, cell] = doors.front();
            return warn({ParameterGroup::Item, key, "name"},
                        QString("there are too few keys: the door at %1 takes one more than the %2 that "
                                "players can find, and must spend, on the way to it")
                            .arg(cellText(cell))
                            .arg(spent),
                        std::pair(level, cell));
        }
    }

    bool appears(int item) const
    {
        const auto leaves = [&](const auto& part) {
            return std::ranges::any_of(
                part.drops, [&](const Links::Loot& drop) { return drop.item == item && drop.chance > 0; });
        };
        return spawnOf(m_world->items[item].name) || std::ranges::any_of(m_links.mobs, leaves) ||
               std::ranges::any_of(m_links.tiles, leaves);
    }

    /// Why nobody can hold the item.
    QString lack(int item) const
    {
        const ItemType& type = m_world->items[item];
        if (!appears(item))
            return type.name + ", never appears: no spawn places it and nothing drops it";
        if (type.carry == 0)
            return type.name + ", cannot be held, since it has no `carry`";
        return type.name + ", never appears where players can take it";
    }

    void warn(const PartKey& where, const QString& cause, const Place& place = {})
    {
        Problem& problem = m_problems->emplace_back(problemOf(*m_world, Severity::Warning, where, cause));
        if (place) {
            problem.level = place->first;
            problem.cell = place->second;
        }
    }

    const World* m_world;
    Links m_links;
    Explorer* m_explorer;
    Problems* m_problems;
    std::vector<int> m_tileCells; ///< By TileId, as is the next.
    std::vector<Place> m_firstCells;
    std::vector<std::vector<std::optional<Cell>>> m_firstOnLevel; ///< By level, then by TileId.
    QHash<QString, Place> m_firstSpawns;
};

} // namespace

void checkGoals(const World& world, Explorer& explorer, Problems& problems)
{
    GoalChecker checker(world, explorer, problems);
    checker.checkGoals();
    checker.checkPoints();
    checker.checkWeapons();
    checker.checkScarceKeys();
    checker.checkLevers();
    checker.checkLocks();
}

} // namespace kz::checks
