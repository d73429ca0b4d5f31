#include "engine/world/generators.h"

#include "engine/world/cells.h"
#include "engine/world/regions.h"
#include "engine/world/world.h"

#include <deque>
#include <random>

namespace kz {
namespace {

/// The standard fixes the engine's output but not its distributions', so they are not used.
class Dice {
public:
    explicit Dice(uint32_t seed) : m_engine(seed) {}

    int below(int limit) { return static_cast<int>(m_engine() % static_cast<uint32_t>(limit)); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool chance(int percent) { return below(100) < percent; }
    Cell within(const Area& area) { return {area.x + below(area.width), area.y + below(area.height)}; }

private:
    std::mt19937 m_engine;
};

Area interiorOf(const TerrainGrid& terrain)
{
    return {1, 1, terrain.width() - 2, terrain.height() - 2};
}

void growCave(TerrainGrid& terrain, Dice& dice, int openness)
{
    constexpr int smoothings = 4;
    constexpr int wallsThatHold = 5;
    forEachCell(interiorOf(terrain), [&](Cell cell) {
        terrain.set(cell, dice.chance(48 + openness * 18 / 100) ? Terrain::Floor : Terrain::Wall);
    });
    for (int pass = 0; pass < smoothings; ++pass) {
        const TerrainGrid before = terrain;
        forEachCell(interiorOf(terrain), [&](Cell cell) {
            int walls = 0;
            forEachCell(Area::around(cell, 1),
                        [&](Cell other) { walls += before.at(other) == Terrain::Wall ? 1 : 0; });
            terrain.set(cell, walls >= wallsThatHold ? Terrain::Wall : Terrain::Floor);
        });
    }
}

void clear(TerrainGrid& terrain, const Area& area)
{
    forEachCell(area, [&](Cell cell) { terrain.set(cell, Terrain::Floor); });
}

void digCorridor(TerrainGrid& terrain, Cell from, Cell to)
{
    clear(terrain, {std::min(from.x, to.x), from.y, std::abs(from.x - to.x) + 1, 1});
    clear(terrain, {to.x, std::min(from.y, to.y), 1, std::abs(from.y - to.y) + 1});
}

/// Halves the plot until each part holds one room, and joins the halves. Returns the middle of each room.
std::vector<Cell> buildRooms(TerrainGrid& terrain, Dice& dice, const Area& plot, int openness)
{
    constexpr int leastWidth = 8;
    constexpr int leastHeight = 5;
    const bool wide = plot.width > 2 * leastWidth;
    const bool tall = plot.height > 2 * leastHeight;
    if (!wide && !tall) {
        const auto side = [&](int most) {
            return dice.between(std::max(std::min(most, 3), most * (30 + openness * 6 / 10) / 100), most);
        };
        const int width = side(plot.width);
        const int height = side(plot.height);
        const Cell corner = dice.within({plot.x, plot.y, plot.width - width + 1, plot.height - height + 1});
        clear(terrain, {corner.x, corner.y, width, height});
        return {{corner.x + width / 2, corner.y + height / 2}};
    }
    Area first = plot;
    Area second = plot;
    if (wide && (!tall || plot.width * leastHeight > plot.height * leastWidth)) {
        first.width = dice.between(leastWidth, plot.width - leastWidth - 1);
        second = {first.right() + 1, plot.y, plot.width - first.width - 1, plot.height};
    } else {
        first.height = dice.between(leastHeight, plot.height - leastHeight - 1);
        second = {plot.x, first.bottom() + 1, plot.width, plot.height - first.height - 1};
    }
    std::vector<Cell> rooms = buildRooms(terrain, dice, first, openness);
    const std::vector<Cell> others = buildRooms(terrain, dice, second, openness);
    const auto nearest = [](const std::vector<Cell>& cells, Cell to) {
        return *std::ranges::min_element(cells, {}, [to](Cell cell) { return distance(cell, to); });
    };
    for (int corridors = dice.chance(openness) ? 2 : 1; corridors > 0; --corridors) {
        const Cell from = nearest(rooms, dice.within(second));
        digCorridor(terrain, from, nearest(others, from));
    }
    rooms.insert(rooms.end(), others.begin(), others.end());
    return rooms;
}

void carveMaze(TerrainGrid& terrain, Dice& dice, int openness)
{
    const Area interior = interiorOf(terrain);
    std::vector<Cell> trail{{1, 1}};
    terrain.set(trail.back(), Terrain::Floor);
    while (!trail.empty()) {
        const Cell here = trail.back();
        std::vector<Direction> ways;
        for (const Direction direction : allDirections) {
            const Cell beyond = stepped(stepped(here, direction), direction);
            if (interior.contains(beyond) && terrain.at(beyond) == Terrain::Wall)
                ways.push_back(direction);
        }
        if (ways.empty()) {
            trail.pop_back();
            continue;
        }
        const Direction way = ways[dice.below(static_cast<int>(ways.size()))];
        trail.push_back(stepped(stepped(here, way), way));
        digCorridor(terrain, here, trail.back());
    }
    forEachCell(interior, [&](Cell cell) {
        const bool partsTwoPassages =
            (cell.x + cell.y) % 2 == 1 && interior.contains({cell.x | 1, cell.y | 1});
        if (partsTwoPassages && dice.chance(openness * 3 / 10))
            terrain.set(cell, Terrain::Floor);
    });
}

/// Blots of `to` over `from`, each a short random walk.
void scatter(TerrainGrid& terrain, Dice& dice, int blots, Terrain from, Terrain to)
{
    const Area interior = interiorOf(terrain);
    for (; blots > 0; --blots) {
        Cell cell = dice.within(interior);
        for (int steps = dice.between(6, 24); steps > 0 && interior.contains(cell); --steps) {
            if (terrain.at(cell) == from)
                terrain.set(cell, to);
            cell = stepped(cell, allDirections[dice.below(4)]);
        }
    }
}

/// Joins each part to those already joined by the way that needs the least digging.
void joinParts(TerrainGrid& terrain)
{
    const Area interior = interiorOf(terrain);
    const Regions regions(terrain, Walker::Player);
    if (regions.sizes().empty()) {
        clear(terrain, Area::around({terrain.width() / 2, terrain.height() / 2}, 1).intersected(interior));
        return;
    }
    std::vector<bool> joined(regions.sizes().size());
    std::vector<std::optional<Cell>> cameFrom(terrain.cells().size());
    std::deque<Cell> pending;
    forEachCell(interior, [&](Cell cell) {
        if (pending.empty() && regions.at(cell))
            pending.push_back(cell);
    });
    joined[0] = true;
    while (!pending.empty()) {
        const Cell here = pending.front();
        pending.pop_front();
        for (const Direction direction : allDirections) {
            const Cell next = stepped(here, direction);
            if (!interior.contains(next) || cameFrom[terrain.indexOf(next)])
                continue;
            cameFrom[terrain.indexOf(next)] = here;
            const auto region = regions.at(next);
            if (!region) {
                pending.push_back(next);
                continue;
            }
            pending.push_front(next);
            if (joined[*region])
                continue;
            joined[*region] = true;
            for (Cell cell = here; !regions.at(cell); cell = cameFrom[terrain.indexOf(cell)].value_or(next))
                terrain.set(cell, Terrain::Floor);
        }
    }
}

} // namespace

TerrainGrid generateLevel(const GeneratorOptions& options)
{
    const int width = std::clamp(options.width, minLevelWidth, maxLevelSide);
    const int height = std::clamp(options.height, 1, maxLevelSide);
    if (width < 3 || height < 3)
        return {width, height};

    TerrainGrid terrain(width, height, Terrain::Wall);
    Dice dice(options.seed);
    const int openness = std::clamp(options.openness, 0, 100);
    switch (options.generator) {
    case Generator::Cave: growCave(terrain, dice, openness); break;
    case Generator::Rooms: buildRooms(terrain, dice, interiorOf(terrain), openness); break;
    case Generator::Maze: carveMaze(terrain, dice, openness); break;
    }
    const int blots = width * height * std::clamp(options.scenery, 0, 100) / 5000;
    // In a maze, water stands in for walls: it opens a view without opening or closing a way.
    scatter(terrain, dice, blots, options.generator == Generator::Maze ? Terrain::Wall : Terrain::Floor,
            Terrain::Water);
    scatter(terrain, dice, blots, Terrain::Floor, Terrain::Cover);
    joinParts(terrain);
    return terrain;
}

} // namespace kz
