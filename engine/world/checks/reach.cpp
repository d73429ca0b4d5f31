#include "engine/world/cells.h"
#include "engine/world/checks/survey.h"

namespace kz::checks {
namespace {

/// Finds every cell that a player can get to. A step onto a portal ends elsewhere, so one can bar a passage.
class Explorer {
public:
    explicit Explorer(const World& world) : m_world(&world)
    {
        for (const Level& level : world.levels) {
            std::vector<Mark>& marks = m_marks.emplace_back(level.terrain.cells().size());
            std::ranges::transform(level.terrain.cells(), marks.begin(), [](Terrain terrain) {
                return canStand(Walker::Player, terrain) ? Mark::Open : Mark::Closed;
            });
            for (const Portal& portal : level.portals) {
                // One that leads nowhere is walked over like floor.
                const auto target = world.findLevel(portal.to);
                if (level.terrain.admits(Walker::Player, portal.at) && target &&
                    world.levels[*target].terrain.admits(Walker::Player, portal.arrive))
                    marks[level.terrain.indexOf(portal.at)] = Mark::Portal;
            }
        }
    }

    bool isUnvisited(int level, Cell cell) const
    {
        return m_marks[level][m_world->levels[level].terrain.indexOf(cell)] == Mark::Open;
    }

    /// Visits all that lies open from the cell, and returns how many cells were new.
    int explore(int level, Cell from, bool throughPortals)
    {
        int found = 0;
        m_arrivals = {{level, from}};
        while (!m_arrivals.empty()) {
            const auto [nextLevel, cell] = m_arrivals.back();
            m_arrivals.pop_back();
            found += flood(nextLevel, cell, throughPortals);
        }
        return found;
    }

private:
    enum class Mark : uint8_t { Closed, Open, Portal };

    int flood(int levelIndex, Cell from, bool throughPortals)
    {
        const Level& level = m_world->levels[levelIndex];
        if (!level.terrain.admits(Walker::Player, from))
            return 0;
        std::vector<Mark>& marks = m_marks[levelIndex];
        int found = 0;
        const auto claim = [&](Cell cell) {
            marks[level.terrain.indexOf(cell)] = Mark::Closed;
            m_pending.push_back(cell);
            ++found;
        };
        if (isUnvisited(levelIndex, from))
            claim(from);
        else
            m_pending.push_back(from);
        while (!m_pending.empty()) {
            const Cell here = m_pending.back();
            m_pending.pop_back();
            for (const Direction direction : allDirections) {
                const Cell next = stepped(here, direction);
                const Mark mark =
                    level.terrain.contains(next) ? marks[level.terrain.indexOf(next)] : Mark::Closed;
                if (mark == Mark::Open) {
                    claim(next);
                } else if (mark == Mark::Portal && throughPortals) {
                    marks[level.terrain.indexOf(next)] = Mark::Closed;
                    const Portal& portal = *level.portalAt(next);
                    if (const auto target = m_world->findLevel(portal.to))
                        m_arrivals.emplace_back(*target, portal.arrive);
                }
            }
        }
        return found;
    }

    const World* m_world;
    std::vector<std::vector<Mark>> m_marks;
    std::vector<std::pair<int, Cell>> m_arrivals;
    std::vector<Cell> m_pending;
};

/// A cell in each separate part of the level where players appear, the largest part's first.
std::vector<Cell> startingPoints(const Level& level)
{
    std::vector<Area> areas = level.playerSpawnAreas();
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

void reportUnvisited(Survey& survey, Explorer& explorer)
{
    int cells = 0;
    int parts = 0;
    int largest = 0;
    Cell place;
    forEachCell(survey.terrain().bounds(), [&](Cell cell) {
        if (!explorer.isUnvisited(survey.index(), cell))
            return;
        const int size = explorer.explore(survey.index(), cell, false);
        cells += size;
        ++parts;
        if (size > largest) {
            largest = size;
            place = cell;
        }
    });
    if (cells == 0)
        return;
    const int open = survey.standingCells(Walker::Player, survey.terrain().bounds());
    const bool unentered =
        survey.index() != survey.world().startLevel() && cells + std::ssize(survey.level().portals) >= open;
    QString cause = counted(cells, "cell") + " of floor cannot be reached, ";
    if (unentered)
        cause = "this level cannot be reached: no portal that players can get to leads here";
    else if (parts == 1)
        cause += "at " + cellText(place);
    else
        cause += QString("in %1 parts; the largest is at %2").arg(parts).arg(cellText(place));
    survey.report("unreachable", Severity::Warning, cause, place, "map");
}

} // namespace

void checkReach(std::vector<Survey>& surveys)
{
    const World& world = surveys.front().world();
    Survey& start = surveys[world.startLevel()];
    const std::vector<Cell> points = startingPoints(start.level());
    if (points.empty()) {
        if (std::ranges::none_of(start.level().spawns, &Spawn::isForPlayers))
            start.report("no start", Severity::Error, "the `map` has no cell where a player can start", {},
                         "map");
        return;
    }
    Explorer explorer(world);
    explorer.explore(start.index(), points.front(), true);
    for (const Cell point : points) {
        if (!explorer.isUnvisited(start.index(), point))
            continue;
        explorer.explore(start.index(), point, true);
        start.report("split start", Severity::Warning,
                     "players can start at " + cellText(point) + ", which cannot be reached from " +
                         cellText(points.front()) + ", where others start",
                     point, "map");
    }
    for (Survey& survey : surveys)
        reportUnvisited(survey, explorer);
}

} // namespace kz::checks
