#include "tests/support/random_world.h"

#include "engine/world/cells.h"

#include <random>

namespace kz::test {
namespace {

/// Each statement draws once, or inside braces, so that every compiler draws in the same order.
class WorldMaker {
public:
    explicit WorldMaker(uint64_t seed) : m_random(seed) {}

    World make()
    {
        m_world.name = "Random";
        m_world.about = oneIn(2) ? "Take the \"gems\" \\ беги" : "";
        for (int team = 0, teams = oneIn(2) ? between(1, 3) : 0; team < teams; ++team)
            m_world.teams.push_back({QString("Team %1").arg(team + 1), colour()});
        addWeapons();
        addItems();
        addTiles();
        addMobs();
        setRules();
        for (int level = 0, levels = between(1, 3); level < levels; ++level)
            addLevel();
        addPortals();
        addArt();
        return m_world;
    }

private:
    int between(int low, int high) { return low + static_cast<int>(m_random() % (high - low + 1)); }
    bool oneIn(int odds) { return between(1, odds) == 1; }
    int maybe(int low, int high) { return oneIn(2) ? between(low, high) : 0; }
    std::optional<uint32_t> colour()
    {
        return oneIn(2) ? std::optional<uint32_t>(between(0, 0xffffff)) : std::nullopt;
    }

    template <typename Part>
    QString anyOf(const std::vector<Part>& parts)
    {
        return parts.empty() ? QString() : parts[between(0, static_cast<int>(parts.size()) - 1)].name;
    }

    template <typename Part>
    QString maybeOneOf(const std::vector<Part>& parts)
    {
        return oneIn(2) ? anyOf(parts) : QString();
    }

    std::vector<Drop> drops()
    {
        std::vector<Drop> made(between(0, 2));
        for (Drop& drop : made)
            drop = {anyOf(m_world.items), oneIn(2) ? milli : between(0, milli)};
        return made;
    }

    void addWeapons()
    {
        m_world.weapons = {
            {.name = "Sling",
             .damage = between(5, 60),
             .range = between(1, 12),
             .reloadMs = between(0, 400),
             .speed = between(1, 60),
             .colour = colour()},
            {.name = "Bomb",
             .damage = between(20, 200),
             .reloadMs = between(100, 600),
             .speed = 0,
             .fuseMs = between(0, 1200),
             .blast = between(0, 4),
             .ammo = oneIn(3) ? "Shell" : ""},
            {.name = "Rocket",
             .damage = between(30, 120),
             .speed = between(4, maxShotSpeed),
             .blast = between(1, 2),
             .ammo = "Shell"},
        };
    }

    void addItems()
    {
        const auto onDeath = [&] { return static_cast<OnDeath>(between(0, 2)); };
        m_world.items = {
            {.name = "Key", .carry = between(1, 3), .onDeath = onDeath()},
            {.name = "Potion", .heal = between(1, 80), .colour = colour()},
            {.name = "Gem", .points = between(1, 3), .carry = maybe(1, 20), .onDeath = onDeath()},
            {.name = "Shell", .carry = between(3, 30), .amount = between(1, 6), .onDeath = onDeath()},
            {.name = "Sword",
             .carry = between(1, 2),
             .bonus = between(-20 * milli, 90 * milli),
             .lastsMs = maybe(200, 4000),
             .onDeath = onDeath()},
            {.name = "Launcher",
             .carry = 1,
             .weapon = anyOf(m_world.weapons),
             .lastsMs = maybe(500, 6000),
             .onDeath = onDeath()},
        };
        for (const Team& team : m_world.teams) {
            m_world.items.push_back(
                {.name = "Flag of " + team.name, .carry = 1, .onDeath = OnDeath::Dropped, .team = team.name});
        }
    }

    void addTiles()
    {
        const auto anyTerrain = [&] { return static_cast<Terrain>(between(0, firstOwnTile - 1)); };
        m_world.tiles = {
            {.name = "Door",
             .mark = 'D',
             .like = Terrain::Wall,
             .says = "It needs a key.",
             .takes = "Key",
             .opens = "Door",
             .returnsMs = maybe(100, 3000)},
            {.name = "Gate",
             .mark = 'G',
             .like = oneIn(3) ? Terrain::Water : Terrain::Wall,
             .becomes = oneIn(3) ? "cover" : "",
             .returnsMs = maybe(100, 3000)},
            {.name = "Lever",
             .mark = '/',
             .like = anyTerrain(),
             .team = maybeOneOf(m_world.teams),
             .opens = "Gate"},
            {.name = "Crate",
             .mark = 'x',
             .like = Terrain::Wall,
             .health = between(1, 60),
             .drops = drops(),
             .becomes = oneIn(3) ? "Embers" : "",
             .returnsMs = maybe(100, 3000),
             .colour = colour()},
            {.name = "Embers", .mark = U'§', .damage = between(1, 60), .health = maybe(1, 30)},
            {.name = "Shrine", .mark = U'🏁', .like = anyTerrain(), .points = maybe(1, 2), .checkpoint = true},
            {.name = "Bank",
             .mark = '$',
             .team = maybeOneOf(m_world.teams),
             .takes = m_world.items.back().name,
             .points = between(1, 3)},
            {.name = "Tail",
             .mark = 'o',
             .like = oneIn(2) ? Terrain::Wall : Terrain::Floor,
             .damage = maybe(10, 200),
             .health = oneIn(4) ? 10 : 0},
        };
    }

    void addMobs()
    {
        for (int index = 0, count = between(1, 4); index < count; ++index) {
            MobType mob{.name = QString("Mob %1").arg(index + 1),
                        .behaviour = static_cast<Behaviour>(between(0, allBehaviours.size() - 1)),
                        .health = between(5, 120),
                        .stepMinMs = between(50, 200),
                        .stepMaxMs = between(200, 600),
                        .sight = between(2, 10),
                        .weapon = maybeOneOf(m_world.weapons),
                        .team = maybeOneOf(m_world.teams),
                        .points = maybe(1, 3),
                        .drops = drops(),
                        .target = maybe(1, milli)};
            m_world.mobs.push_back(mob);
            if (oneIn(3))
                m_world.mobs.back().breeds = {anyOf(m_world.mobs), between(200, 2000), between(1, 3)};
        }
    }

    void setRules()
    {
        m_world.rules = {.tickRate = oneIn(4) ? between(5, 60) : 20,
                         .wound = maybe(1, 30),
                         .coverBonus = maybe(1, 50) * milli,
                         .stepsPerSecond = maybe(4, 20),
                         .friendlyFire = oneIn(3)};
        m_world.player = {.health = between(30, 150),
                          .weapon = oneIn(5) ? QString() : anyOf(m_world.weapons),
                          .killPoints = maybe(1, 3),
                          .lives = maybe(1, 4),
                          .respawnMs = maybe(50, 1000),
                          .protectedMs = maybe(50, 1500),
                          .keepsMoving = m_world.rules.stepsPerSecond > 0 && oneIn(3)};
        if (oneIn(3))
            m_world.player.trail = {"Tail", between(0, 6), maybeOneOf(m_world.items)};
        if (!oneIn(4)) {
            m_world.match = {.minPlayers = between(1, 2),
                             .countdownMs = between(0, 600),
                             .resultsMs = between(0, 600),
                             .points = maybe(2, 12),
                             .seconds = oneIn(4) ? 0 : between(3, 15),
                             .lastStanding = oneIn(3)};
        }
    }

    /// Cleared to floor, and clear of the border.
    Area clearing(TerrainGrid& terrain)
    {
        const Area area{between(1, terrain.width() - 3), between(1, terrain.height() - 3), 2, 2};
        forEachCell(area, [&](Cell cell) { terrain.set(cell, Terrain::Floor); });
        return area;
    }

    void addLevel()
    {
        // Now and then one is wider than a page.
        Level level{QString("Level %1").arg(m_world.levels.size() + 1),
                    TerrainGrid{oneIn(8) ? between(41, 48) : between(8, 16), between(6, 11)}};
        TerrainGrid& terrain = level.terrain;
        const bool walled = !oneIn(4);
        forEachCell(terrain.bounds(), [&](Cell cell) {
            if (walled && !Area{1, 1, terrain.width() - 2, terrain.height() - 2}.contains(cell))
                terrain.set(cell, Terrain::Wall);
            else if (oneIn(4))
                terrain.set(cell, m_world.tile(between(1, m_world.tileCount() - 1)));
        });
        if (m_world.levels.empty()) {
            for (const Team& team : m_world.teams)
                level.spawns.push_back({.what = "player", .area = clearing(terrain), .team = team.name});
            for (int shared = between(m_world.teams.empty() ? 1 : 0, 2); shared > 0; --shared)
                level.spawns.push_back({.what = "player", .area = clearing(terrain)});
        }
        for (const ItemType& item : m_world.items) {
            if (oneIn(4))
                continue;
            level.spawns.push_back({.what = item.name,
                                    .area = oneIn(2) ? std::optional(clearing(terrain)) : std::nullopt,
                                    .count = item.team.isEmpty() ? between(1, 3) : 1,
                                    .respawnMs = between(0, 3000),
                                    .respawns = !oneIn(4)});
        }
        for (const MobType& mob : m_world.mobs) {
            Spawn spawn{.what = mob.name,
                        .area = clearing(terrain),
                        .count = between(0, 2),
                        .respawnMs = between(0, 3000),
                        .respawns = !oneIn(4)};
            for (int point = 0; mob.behaviour == Behaviour::Patrol && point < 2; ++point)
                spawn.route.push_back(clearCell(terrain));
            level.spawns.push_back(spawn);
        }
        m_world.levels.push_back(level);
    }

    Cell clearCell(TerrainGrid& terrain)
    {
        const Cell cell{between(1, terrain.width() - 2), between(1, terrain.height() - 2)};
        terrain.set(cell, Terrain::Floor);
        return cell;
    }

    void addPortals()
    {
        std::vector<Level>& levels = m_world.levels;
        for (size_t index = 0; index < levels.size(); ++index) {
            Level& next = levels[(index + 1) % levels.size()];
            if (levels.size() > 1 || oneIn(3))
                levels[index].portals.push_back(
                    {clearCell(levels[index].terrain), next.name, clearCell(next.terrain)});
        }
    }

    template <typename Grid>
    Grid grid()
    {
        Grid made{};
        for (uint8_t& value : made)
            value = between(0, 3);
        return made;
    }

    template <typename Grid>
    std::optional<Grid> maybeGrid()
    {
        return oneIn(3) ? std::optional(grid<Grid>()) : std::nullopt;
    }

    Drawing drawing(const QString& name)
    {
        Drawing made{.name = name,
                     .pixels = grid<Pixels>(),
                     .secondFrame = maybeGrid<Pixels>(),
                     .atari = maybeGrid<AtariPixels>(),
                     .atariClose = maybeGrid<Pixels>(),
                     .colour = colour(),
                     .like =
                         oneIn(2) ? std::optional(Glyph(between(0, glyphNames.size() - 1))) : std::nullopt,
                     .turns = oneIn(4),
                     .isGround = oneIn(3)};
        if (made.isGround || oneIn(3)) {
            made.palette.emplace();
            for (size_t value = made.isGround ? 0 : 1; value < made.palette->size(); ++value)
                (*made.palette)[value] = 0xff000000 | between(0, 0xffffff);
        }
        return made;
    }

    void addArt()
    {
        // Two of them take the places of bundled drawings.
        for (const char* name : {"Big \"boss\"", "узор", "wall", "goblin"}) {
            if (oneIn(2))
                m_world.drawings.push_back(drawing(name));
        }
        m_world.mobs.front().art = maybeOneOf(m_world.drawings);
        m_world.tiles.front().art = maybeOneOf(m_world.drawings);
        m_world.items.front().art = maybeOneOf(m_world.drawings);
        m_world.atari = {.wholeView = oneIn(3), .forEveryone = oneIn(4)};
        if (oneIn(3)) {
            for (uint8_t& byte : m_world.atari.palette.emplace())
                byte = between(0, 255);
        }
    }

    std::mt19937_64 m_random;
    World m_world;
};

} // namespace

World randomWorld(uint64_t seed)
{
    return WorldMaker(seed).make();
}

} // namespace kz::test
