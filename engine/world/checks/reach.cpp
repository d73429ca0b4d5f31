#include "engine/world/cells.h"
#include "engine/world/checks/explorer.h"
#include "engine/world/checks/survey.h"
#include "engine/world/words.h"

namespace kz::checks {
namespace {

/// A cell in each separate part of the level where players appear, the largest part's first.
std::vector<Cell> startingPoints(const Level& level, std::vector<Area> areas)
{
    if (areas.empty())
        areas.push_back(level.terrain.bounds());
    const Regions regions(level.terrain, Walker::Player);
    std::vector<bool> seen(regions.sizes().size());
    std::vector<Cell> points;
    for (const Area& area : areas) {
        findCell(area, [&](Cell cell) {
            if (const auto region = regions.at(cell); region && !seen[*region]) {
                seen[*region] = true;
                points.push_back(cell);
            }
            return points.size() == seen.size();
        });
    }
    std::ranges::stable_sort(points, std::greater(),
                             [&](Cell cell) { return regions.sizes()[regions.at(cell).value_or(0)]; });
    return points;
}

/// Clears the marks that are joined to `from`, and counts them.
int clearPart(const TerrainGrid& terrain, std::vector<bool>& marks, Cell from)
{
    int size = 0;
    marks[terrain.indexOf(from)] = false;
    for (std::vector<Cell> pending{from}; !pending.empty(); ++size) {
        const Cell here = pending.back();
        pending.pop_back();
        for (const Direction direction : allDirections) {
            if (const Cell next = stepped(here, direction);
                terrain.contains(next) && marks[terrain.indexOf(next)]) {
                marks[terrain.indexOf(next)] = false;
                pending.push_back(next);
            }
        }
    }
    return size;
}

void reportUnvisited(Survey& survey, const Explorer& explorer)
{
    const TerrainGrid& terrain = survey.terrain();
    std::vector<bool> missed(terrain.cells().size());
    bool unentered = true;
    forEachCell(terrain.bounds(), [&](Cell cell) {
        if (explorer.hasVisited(survey.index(), cell))
            unentered = false;
        else if (explorer.isWalkable(terrain.tileAt(cell).id) && !explorer.leadsAway(survey.index(), cell))
            missed[terrain.indexOf(cell)] = true;
    });
    int cells = 0;
    int parts = 0;
    int largest = 0;
    Cell place;
    forEachCell(terrain.bounds(), [&](Cell cell) {
        if (!missed[terrain.indexOf(cell)])
            return;
        const int size = clearPart(terrain, missed, cell);
        cells += size;
        ++parts;
        if (size > largest) {
            largest = size;
            place = cell;
        }
    });
    if (cells == 0)
        return;
    QString cause = countText(cells, "cell") + " of floor cannot be reached, ";
    if (unentered)
        cause = "this level cannot be reached: no portal that players can get to leads here";
    else if (parts == 1)
        cause += "at " + cellText(place);
    else
        cause += QString("in %1 parts; the largest is at %2").arg(parts).arg(cellText(place));
    survey.report("unreachable", Severity::Warning, cause, place, "map");
}

} // namespace

bool checkReach(std::vector<Survey>& surveys, Explorer& explorer)
{
    const World& world = surveys.front().world();
    for (const QString& side : sidesOf(world)) {
        const auto [level, areas] = startOf(world, side);
        Survey& start = surveys[level];
        const std::vector<Cell> points = startingPoints(start.level(), areas);
        if (points.empty()) {
            if (areas.empty())
                start.report("no start", Severity::Error, "the `map` has no cell where a player can start",
                             {}, "map");
            return false;
        }
        explorer.explore(level, points.front());
        explorer.settle();
        int splits = 0;
        for (const Cell point : points) {
            if (explorer.hasVisited(level, point) || explorer.leadsAway(level, point))
                continue;
            explorer.explore(level, point);
            // A map of thousands of pockets would otherwise take too long.
            if (++splits <= mostOfAKind)
                explorer.settle();
            start.report("split start", Severity::Warning,
                         "players can start at " + cellText(point) + ", which cannot be reached from " +
                             cellText(points.front()) + ", where others start",
                         point, "map");
        }
    }
    explorer.settle();
    for (Survey& survey : surveys)
        reportUnvisited(survey, explorer);
    return true;
}

} // namespace kz::checks
