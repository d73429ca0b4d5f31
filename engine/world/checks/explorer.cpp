#include "engine/world/checks/explorer.h"

#include "engine/world/cells.h"

namespace kz::checks {

Explorer::Explorer(const World& world)
    : m_world(&world)
    , m_links(world)
    , m_waiting(world.tileCount())
    , m_found(world.items.size())
    , m_met(world.mobs.size())
{
    for (int id = 0; id < world.tileCount(); ++id) {
        const TileType* type = world.tileType(id);
        m_deadly[id] = type != nullptr && type->damage >= world.player.health;
        m_unlocked[id] = !m_links.tiles[id].takes;
        m_walkable[id] = canStand(Walker::Player, world.tile(id).like) && !m_deadly[id];
    }
    for (const Level& level : world.levels) {
        Ground& ground = m_grounds.emplace_back();
        ground.spots.reserve(level.terrain.tiles().size());
        for (const TileId tile : level.terrain.tiles())
            ground.spots.push_back({tile});
        ground.visited.resize(level.terrain.height());
        ground.inRange.resize(level.terrain.height());
        for (const Portal& portal : level.portals) {
            // One that leads nowhere is walked over like floor.
            const auto target = world.findLevel(portal.to);
            if (level.terrain.contains(portal.at) && target &&
                world.levels[*target].terrain.admits(Walker::Player, portal.arrive))
                ground.spots[level.terrain.indexOf(portal.at)].flags = LeadsAway;
        }
    }
}

const Explorer::Spot& Explorer::spot(int level, Cell cell) const
{
    return m_grounds[level].spots[m_world->levels[level].terrain.indexOf(cell)];
}

Explorer::Spot& Explorer::spot(int level, Cell cell)
{
    return m_grounds[level].spots[m_world->levels[level].terrain.indexOf(cell)];
}

void Explorer::explore(int level, Cell from)
{
    m_starts.push_back({level, from});
    visit({level, from});
    walk();
}

void Explorer::unlock(TileId tile)
{
    m_forced[tile] = true;
    settle();
}

Explorer Explorer::sparing(int key) const
{
    Explorer other(*m_world);
    for (int tile = firstOwnTile; tile < m_world->tileCount(); ++tile) {
        const Links::OfTile& links = m_links.tiles[tile];
        other.m_spared[tile] =
            links.takes == key && links.opens == tile && !canStand(Walker::Player, m_world->tile(tile).like);
    }
    for (const Place& start : m_starts)
        other.explore(start.level, start.cell);
    other.settle();
    return other;
}

std::vector<Explorer::Place> Explorer::doorsAhead() const
{
    std::vector<Place> doors;
    for (int tile = firstOwnTile; tile < m_world->tileCount(); ++tile) {
        std::ranges::copy_if(m_waiting[tile], std::back_inserter(doors), [&](Place place) {
            const Spot& there = spot(place.level, place.cell);
            return m_spared[tile] && there.tile == tile && (there.flags & Touched) != 0;
        });
    }
    return doors;
}

void Explorer::openDoorsAhead()
{
    std::vector<std::pair<Place, TileId>> pending;
    for (const Place& door : doorsAhead())
        pending.emplace_back(door, spot(door.level, door.cell).tile);
    while (!pending.empty()) {
        const auto [place, door] = pending.back();
        pending.pop_back();
        if (!m_world->levels[place.level].terrain.contains(place.cell) ||
            spot(place.level, place.cell).tile != door)
            continue;
        Spot& here = spot(place.level, place.cell);
        turn(here, place);
        for (const Direction direction : allDirections) {
            if (here.tile != door)
                pending.push_back({{place.level, stepped(place.cell, direction)}, door});
        }
    }
    settle();
}

bool Explorer::reaches(int level, const Spawn& spawn) const
{
    const Area area = m_world->levels[level].areaOf(spawn);
    if (area.isEmpty() || spawn.count == 0)
        return false;
    const Row columns = ~Row() >> (maxLevelSide - area.width) << area.x;
    const Ground& ground = m_grounds[level];
    const bool shotsCount = m_armed && m_world->findMob(spawn.what);
    for (int y = area.y; y < area.bottom(); ++y) {
        if ((ground.visited[y] & columns).any() || (shotsCount && (ground.inRange[y] & columns).any()))
            return true;
    }
    return false;
}

void Explorer::settle()
{
    for (bool more = true; more;) {
        walk();
        const bool wasArmed = m_armed;
        collect();
        for (int tile = firstOwnTile; tile < m_world->tileCount(); ++tile) {
            const auto takes = m_links.tiles[tile].takes;
            const bool unlocks =
                takes && !m_unlocked[tile] && !m_spared[tile] && (canHold(*takes) || m_forced[tile]);
            if (unlocks)
                m_unlocked[tile] = true;
            if (unlocks || m_armed != wasArmed) {
                const std::vector<Place> waiting = std::exchange(m_waiting[tile], {});
                m_toWork.insert(m_toWork.end(), waiting.begin(), waiting.end());
            }
        }
        more = !m_toWork.empty() || m_armed != wasArmed;
    }
}

void Explorer::walk()
{
    while (!m_toLeave.empty() || !m_toWork.empty()) {
        std::vector<Place>& list = m_toWork.empty() ? m_toLeave : m_toWork;
        const Place place = list.back();
        list.pop_back();
        if (&list == &m_toWork) {
            work(place);
            continue;
        }
        const TerrainGrid& terrain = m_world->levels[place.level].terrain;
        for (const Direction direction : allDirections) {
            const Cell next = stepped(place.cell, direction);
            if (!terrain.contains(next))
                continue;
            Spot& there = spot(place.level, next);
            if (!m_world->weapons.empty() && !m_walkable[there.tile])
                shoot(place, direction);
            if ((there.flags & Touched) == 0) {
                there.flags |= Touched | InRange;
                touch({place.level, next});
            }
        }
    }
}

void Explorer::touch(Place place)
{
    const Spot& here = spot(place.level, place.cell);
    if (here.tile >= firstOwnTile)
        m_toWork.push_back(place);
    if (!m_walkable[here.tile])
        return;
    if ((here.flags & LeadsAway) == 0)
        return visit(place);
    const Portal& portal = *m_world->levels[place.level].portalAt(place.cell);
    const auto target = m_world->findLevel(portal.to);
    if (target && m_world->levels[*target].terrain.admits(Walker::Player, portal.arrive))
        visit({*target, portal.arrive});
}

void Explorer::visit(Place place)
{
    Spot& here = spot(place.level, place.cell);
    if ((here.flags & Visited) != 0)
        return;
    here.flags |= Visited;
    m_grounds[place.level].visited[place.cell.y][place.cell.x] = true;
    m_grounds[place.level].hasNews = true;
    m_toLeave.push_back(place);
}

/// Over water and the like, to the first wall.
void Explorer::shoot(Place from, Direction direction)
{
    const TerrainGrid& terrain = m_world->levels[from.level].terrain;
    const int crossed = FirstShotDirection << static_cast<int>(direction);
    for (Cell cell = stepped(from.cell, direction); terrain.contains(cell); cell = stepped(cell, direction)) {
        Spot& there = spot(from.level, cell);
        if ((there.flags & crossed) != 0)
            return;
        there.flags |= crossed | InRange;
        if (there.tile >= firstOwnTile)
            m_toWork.push_back({from.level, cell});
        if (m_world->tile(there.tile).like == Terrain::Wall)
            return;
        if (m_walkable[there.tile])
            m_grounds[from.level].inRange[cell.y][cell.x] = true;
        m_grounds[from.level].hasNews = true;
    }
}

/// Does to one of the world's own tiles all that players now can.
void Explorer::work(Place place)
{
    Spot& here = spot(place.level, place.cell);
    const TileId tile = here.tile;
    const TileType* type = m_world->tileType(tile);
    if (type == nullptr)
        return;
    const Links::OfTile& links = m_links.tiles[tile];
    const bool touched = (here.flags & Touched) != 0;
    const bool uses = touched && !m_deadly[tile] && m_unlocked[tile];
    const bool breaks = m_armed && type->health > 0;
    m_touched[tile] = m_touched[tile] || touched;
    if (breaks) {
        m_broken[tile] = true;
        loot(links.drops);
    }
    if (breaks || (uses && links.opens == tile) || m_grounds[place.level].opened[tile])
        turn(here, place);
    else if ((links.takes && !uses) || type->health > 0)
        m_waiting[tile].push_back(place);
    if (uses && links.opens && links.opens != tile)
        openAll(place.level, *links.opens);
}

void Explorer::turn(Spot& changing, Place place)
{
    // Tiles may turn into one another in a ring.
    if (changing.turns > m_world->tiles.size())
        return;
    ++changing.turns;
    changing.tile = m_links.tiles[changing.tile].becomes.id;
    if ((changing.flags & Touched) != 0)
        touch(place);
    else if ((changing.flags & InRange) != 0)
        m_toWork.push_back(place);
    for (const Direction direction : allDirections) {
        if ((changing.flags & FirstShotDirection << static_cast<int>(direction)) != 0 &&
            m_world->tile(changing.tile).like != Terrain::Wall)
            shoot(place, direction);
    }
}

void Explorer::openAll(int level, TileId tile)
{
    if (m_grounds[level].opened[tile])
        return;
    m_grounds[level].opened[tile] = true;
    // Players may use a tile before they pull the lever, so work() turns each one when they have got to it.
    forEachCell(m_world->levels[level].terrain.bounds(), [&](Cell cell) {
        Spot& there = spot(level, cell);
        if (there.tile != tile)
            return;
        if (tile >= firstOwnTile && (there.flags & InRange) != 0)
            m_toWork.push_back({level, cell});
        else if (tile < firstOwnTile && !m_walkable[tile])
            turn(there, {level, cell});
    });
}

void Explorer::find(int item)
{
    // A flag can only be taken by another team.
    if (!m_links.items[item].team || m_world->teams.size() > 1)
        m_found[item] = true;
}

void Explorer::loot(const std::vector<Links::Loot>& drops)
{
    for (const Links::Loot& drop : drops) {
        if (drop.chance > 0)
            find(drop.item);
    }
}

void Explorer::meet(int mob)
{
    for (Links::Index next = mob; next && !m_met[*next]; next = m_links.mobs[*next].breeds) {
        m_met[*next] = true;
        loot(m_links.mobs[*next].drops);
    }
}

void Explorer::collect()
{
    const bool anyPrize = !m_world->items.empty() || std::ranges::any_of(m_world->mobs, &MobType::points);
    for (int level = 0; anyPrize && level < std::ssize(m_grounds); ++level) {
        if (!std::exchange(m_grounds[level].hasNews, false))
            continue;
        for (const Spawn& spawn : m_world->levels[level].spawns) {
            if (const auto item = m_world->findItem(spawn.what);
                item && !m_found[*item] && reaches(level, spawn))
                find(*item);
            if (const auto mob = m_world->findMob(spawn.what); mob && !m_met[*mob] && reaches(level, spawn))
                meet(*mob);
        }
    }
    const auto hurts = [&](Links::Index weapon) {
        if (!weapon || m_world->weapons[*weapon].damage == 0)
            return false;
        const auto ammo = m_links.weapons[*weapon].ammo;
        return !ammo || canHold(*ammo);
    };
    bool armed = hurts(m_links.player.weapon);
    for (int item = 0; item < std::ssize(m_found); ++item)
        armed = armed || (canHold(item) && hurts(m_links.items[item].weapon));
    if (armed && !std::exchange(m_armed, true)) {
        for (Ground& ground : m_grounds)
            ground.hasNews = true;
    }
}

} // namespace kz::checks
