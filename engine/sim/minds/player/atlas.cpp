#include "engine/sim/minds/player/atlas.h"

#include "engine/sim/minds/bot_mind.h"
#include "engine/world/cells.h"

namespace kz {
namespace {

/// A world may have many more. Bots find the rest by looking round.
constexpr size_t mostSitesOnPage = 64;
constexpr size_t mostCheckpoints = 256;

int chanceOfMostRounds(int percent, int rounds)
{
    constexpr int64_t certain = int64_t{1} << 40;
    std::vector<int64_t> byWins{certain};
    for (int round = 0; round < rounds; ++round) {
        byWins.push_back(0);
        for (size_t wins = byWins.size(); wins-- > 0;)
            byWins[wins] =
                (byWins[wins] * (100 - percent) + (wins > 0 ? byWins[wins - 1] * percent : 0)) / 100;
    }
    int64_t won = 0;
    for (int wins = rounds / 2 + 1; wins <= rounds; ++wins)
        won += byWins[wins];
    return static_cast<int>((won * milli + certain / 2) / certain);
}

std::optional<Cell> middleOf(const TerrainGrid& terrain, const Area& area)
{
    const Cell centre{area.x + area.width / 2, area.y + area.height / 2};
    for (int radius = 0; radius <= pageWidth; radius = 2 * radius + 1) {
        if (const auto cell = findCell(Area::around(centre, radius).intersected(area),
                                       [&](Cell each) { return terrain.admits(Walker::Mob, each); }))
            return cell;
    }
    return findCell(area, [&](Cell each) { return terrain.admits(Walker::Player, each); });
}

Atlas::Page chartPage(const World& world, int levelIndex, const Area& area)
{
    const Level& level = world.levels[levelIndex];
    Atlas::Page page{levelIndex, area};
    for (const Spawn& spawn : level.spawns) {
        const Area part = level.areaOf(spawn).intersected(area);
        if (part.isEmpty() || spawn.isForPlayers() || spawn.count == 0 ||
            page.sites.size() == mostSitesOnPage)
            continue;
        if (const auto middle = middleOf(level.terrain, part)) {
            page.sites.push_back({part, *middle, world.findItem(spawn.what), world.findMob(spawn.what),
                                  spawn.respawns ? milliseconds(spawn.respawnMs) : never});
        }
    }
    return page;
}

void chartLevel(Atlas& atlas, int levelIndex)
{
    const World& world = *atlas.world;
    const Level& level = world.levels[levelIndex];
    const TerrainGrid& terrain = level.terrain;
    Atlas::Map& map = atlas.maps.emplace_back(
        Atlas::Map{terrain.width() + 2, atlas.cellCount, static_cast<int>(atlas.pages.size())});
    const int cells = map.stride * (terrain.height() + 2);
    atlas.cellCount += cells;
    map.tiles.resize(cells, Tile(Terrain::Wall).id);
    map.pages.resize(cells);
    map.portals.resize(cells);
    for (int y = 0; y < terrain.height(); y += pageHeight) {
        for (int x = 0; x < terrain.width(); x += pageWidth) {
            const Area area = pageAround({x, y}).intersected(terrain.bounds());
            forEachCell(area, [&](Cell cell) {
                const TileId tile = map.tiles[map.indexOf(cell)] = terrain.tileAt(cell).id;
                map.pages[map.indexOf(cell)] = static_cast<uint8_t>(atlas.pages.size() - map.firstPage);
                ++map.tileCounts[tile];
                const TileType* type = world.tileType(tile);
                if (type != nullptr && type->checkpoint && atlas.checkpoints.size() < mostCheckpoints)
                    atlas.checkpoints.push_back({levelIndex, cell});
            });
            atlas.pages.push_back(chartPage(world, levelIndex, area));
        }
    }
    for (const Portal& portal : level.portals) {
        const auto to = world.findLevel(portal.to);
        if (to && terrain.contains(portal.at) && world.levels[*to].terrain.contains(portal.arrive) &&
            map.portals[map.indexOf(portal.at)] == 0) {
            map.arrivals.push_back({*to, portal.arrive});
            map.entrances.push_back(portal.at);
            map.portals[map.indexOf(portal.at)] = static_cast<uint16_t>(map.arrivals.size());
        }
    }
}

} // namespace

Atlas::Atlas(SharedWorld sharedWorld) : world(std::move(sharedWorld)), links(*world)
{
    for (int level = 0; level < std::ssize(world->levels); ++level)
        chartLevel(*this, level);
    for (int id = 0; id < world->tileCount(); ++id) {
        const TileType* type = world->tileType(id);
        const Terrain like = world->tile(id).like;
        tiles.push_back({like, canStand(Walker::Player, like), type != nullptr ? type->damage : 0,
                         type != nullptr ? type->health : 0});
    }

    const Rules& rules = world->rules;
    tickTime = tickTimeOf(rules);
    const int pace = rules.stepsPerSecond > 0 ? rules.stepsPerSecond : BotMind::stepsPerSecond;
    stepTime = std::max(tickTime, milliseconds(1000) / pace);

    topPoints = std::max(topPoints, world->player.killPoints);
    const auto countPoints = [this](const auto& types) {
        for (const auto& type : types)
            topPoints = std::max(topPoints, type.points);
    };
    countPoints(world->tiles);
    countPoints(world->items);
    countPoints(world->mobs);
    for (int percent = 0; percent < std::ssize(fightOdds); ++percent)
        fightOdds[percent] = chanceOfMostRounds(percent, rules.rounds);
}

} // namespace kz
