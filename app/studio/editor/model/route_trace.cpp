#include "app/studio/editor/model/route_trace.h"

#include "engine/sim/minds/path_finder.h"
#include "engine/world/cells.h"
#include "engine/world/regions.h"

namespace kz {
namespace {

/// A mob searches afresh at each step, which decides between ways of equal length. Past this many cells in
/// all, a leg keeps to the first way that is found, as mobs do in a heavy world.
constexpr int64_t mostExactEffort = 2'000'000;

class Tracer {
public:
    explicit Tracer(const TerrainGrid& terrain)
        : m_terrain(terrain)
        , m_regions(terrain, Walker::Mob)
        , m_cells(terrain.cells().size())
        , m_effort(std::ssize(m_cells))
    {}

    bool add(const PatrolRoute& route, const std::function<bool(int64_t)>& giveUp)
    {
        std::vector<int> reached;
        for (int index = 0; index < std::ssize(route.points); ++index) {
            const Cell cell = route.points[index];
            if (m_regions.connects(route.post, cell))
                reached.push_back(index);
            if (m_terrain.contains(cell))
                at(cell).point = {cell, route.colour, index + 1, m_regions.connects(route.post, cell)};
        }
        for (size_t leg = 0; leg < reached.size(); ++leg) {
            const Cell from = route.points[reached[leg]];
            findWay(from, route.points[reached[(leg + 1) % reached.size()]]);
            // There and back along one line has no direction to show.
            mark(from, reached[leg] + 1, route.colour, reached.size() > 2);
            if (giveUp(m_effort))
                return false;
        }
        return true;
    }

    RouteTrace finish()
    {
        RouteTrace trace;
        trace.legs.reserve(m_cells.size());
        forEachCell(m_terrain.bounds(), [&](Cell cell) {
            const Marks& marks = at(cell);
            trace.legs.push_back(marks.leg);
            if (marks.point)
                trace.points.push_back(*marks.point);
            else if (marks.arrow)
                trace.arrows.push_back(*marks.arrow);
            addRun(trace, cell, Direction::Right, &Marks::across);
            addRun(trace, cell, Direction::Down, &Marks::down);
        });
        return trace;
    }

private:
    using Link = std::optional<uint32_t>; ///< The colour of a step to the next cell.

    struct Marks {
        Link across;
        Link down;
        uint16_t leg = 0;
        std::optional<RouteTrace::Point> point;
        std::optional<RouteTrace::Arrow> arrow;
    };

    Marks& at(Cell cell) { return m_cells[m_terrain.indexOf(cell)]; }

    void findWay(Cell from, Cell to)
    {
        m_way.clear();
        while (const auto step = m_paths.firstStep(m_terrain, Walker::Mob, from, to)) {
            m_effort += m_paths.examined();
            const std::vector<Direction>& back = m_paths.wayBack();
            if (back.empty()) {
                for (; from != to; from = stepped(from, m_way.back()))
                    m_way.push_back(towards(from, to));
            } else if (m_effort > mostExactEffort) {
                m_way.insert(m_way.end(), back.rbegin(), back.rend());
                return;
            } else {
                from = stepped(from, m_way.emplace_back(*step));
            }
        }
    }

    void mark(Cell cell, int leg, uint32_t colour, bool withArrow)
    {
        for (size_t index = 0; index < m_way.size(); ++index) {
            const Cell next = stepped(cell, m_way[index]);
            Marks& first = at(std::min(cell, next));
            (cell.y == next.y ? first.across : first.down) = colour;
            at(cell).leg = static_cast<uint16_t>(leg);
            if (withArrow && index == m_way.size() / 2)
                at(cell).arrow = {cell, m_way[index], colour};
            cell = next;
        }
    }

    /// Takes the links that it joins, so that each is in one run.
    void addRun(RouteTrace& trace, Cell from, Direction direction, Link Marks::*link)
    {
        const Link colour = at(from).*link;
        if (!colour)
            return;
        Cell to = from;
        for (; at(to).*link == colour; to = stepped(to, direction))
            (at(to).*link).reset();
        trace.runs.push_back({from, to, *colour});
    }

    const TerrainGrid& m_terrain;
    Regions m_regions;
    PathFinder m_paths;
    std::vector<Marks> m_cells;
    std::vector<Direction> m_way;
    int64_t m_effort;
};

} // namespace

std::optional<RouteTrace> traceRoutes(const TerrainGrid& terrain, const std::vector<PatrolRoute>& routes,
                                      const std::function<bool(int64_t)>& giveUp)
{
    if (routes.empty())
        return RouteTrace();
    Tracer tracer(terrain);
    for (const PatrolRoute& route : routes) {
        if (!tracer.add(route, giveUp))
            return std::nullopt;
    }
    return tracer.finish();
}

} // namespace kz
