#include "engine/world/sight.h"
#include "engine/world/cells.h"
#include "engine/world/checks/survey.h"

namespace kz::checks {
namespace {

/// Cells looked at on one level before the search gives up, so that no world makes an edit lag.
constexpr int searchBudget = 1'500'000;

struct Sighting {
    Cell mob;
    Cell player;
};

/// Looks for a cell where a mob appears from which it would notice a player who has just appeared.
class SightSearch {
public:
    SightSearch(Survey& survey, const std::vector<Area>& starts)
        : m_survey(&survey)
        , m_terrain(&survey.terrain())
        , m_nearest(m_terrain->cells().size(), farAway)
    {
        for (const Area& area : starts) {
            forEachCell(area, [&](Cell cell) {
                // A player in a sanctuary is safe, and chooses when to leave.
                if (m_terrain->admits(Walker::Mob, cell))
                    m_nearest[m_terrain->indexOf(cell)] = cell;
            });
        }
        spreadNearest();
    }

    std::optional<Sighting> find(const MobType& mob, const Area& area)
    {
        // The nearest start nearly always settles it, so all cells try theirs before any tries the rest.
        for (const bool nearestOnly : {true, false}) {
            std::optional<Cell> player;
            const auto post = findCell(area, [&](Cell cell) {
                player = preyFrom(cell, mob, nearestOnly);
                return player || --m_budget < 0;
            });
            if (post && player)
                return Sighting{*post, *player};
        }
        return std::nullopt;
    }

private:
    static constexpr Cell farAway{10'000, 10'000};

    void spreadNearest()
    {
        const Cell last{m_terrain->width() - 1, m_terrain->height() - 1};
        for (const int back : {-1, 1}) {
            forEachCell(m_terrain->bounds(), [&](Cell counter) {
                const Cell cell = back < 0 ? counter : Cell{last.x - counter.x, last.y - counter.y};
                Cell& nearest = m_nearest[m_terrain->indexOf(cell)];
                for (const Cell done : {Cell{cell.x + back, cell.y}, Cell{cell.x, cell.y + back}}) {
                    const Cell offer =
                        m_terrain->contains(done) ? m_nearest[m_terrain->indexOf(done)] : farAway;
                    if (distance(cell, offer) < distance(cell, nearest))
                        nearest = offer;
                }
            });
        }
    }

    std::optional<Cell> preyFrom(Cell post, const MobType& mob, bool nearestOnly)
    {
        const Cell nearest = m_nearest[m_terrain->indexOf(post)];
        if (distance(post, nearest) > mob.sight || !m_terrain->admits(Walker::Mob, post))
            return std::nullopt;
        if (nearestOnly)
            return notices(mob, post, nearest) ? std::optional(nearest) : std::nullopt;
        return findCell(Area::around(post, mob.sight).intersected(m_terrain->bounds()), [&](Cell cell) {
            return --m_budget > 0 && m_nearest[m_terrain->indexOf(cell)] == cell &&
                   distance(post, cell) <= mob.sight && notices(mob, post, cell);
        });
    }

    bool notices(const MobType& mob, Cell post, Cell player)
    {
        m_budget -= distance(post, player);
        return canSense(mob, *m_terrain, m_survey->mobRegions(), post, player);
    }

    Survey* m_survey;
    const TerrainGrid* m_terrain;
    std::vector<Cell> m_nearest; ///< For each cell, the nearest one where a player can appear.
    int m_budget = searchBudget;
};

} // namespace

void checkSight(Survey& survey)
{
    const Level& level = survey.level();
    std::vector<Area> starts;
    for (const Spawn& spawn : level.spawns) {
        // Players who may appear anywhere cannot be kept out of sight, so there is nothing to advise.
        if (spawn.isForPlayers() && level.areaOf(spawn) != level.terrain.bounds())
            starts.push_back(level.areaOf(spawn));
    }
    if (starts.empty())
        return;
    std::optional<SightSearch> search;
    for (size_t index = 0; index < level.spawns.size(); ++index) {
        const Spawn& spawn = level.spawns[index];
        const MobType* mob = survey.mobOf(spawn);
        if (mob == nullptr || spawn.count == 0 ||
            (mob->behaviour != Behaviour::Hunt && mob->behaviour != Behaviour::Guard))
            continue;
        if (!search)
            search.emplace(survey, starts);
        if (const auto sighting = search->find(*mob, level.areaOf(spawn))) {
            survey.report("in sight", Severity::Warning,
                          mob->name + " can appear at " + cellText(sighting->mob) +
                              ", in sight of the player spawn at " + cellText(sighting->player),
                          sighting->mob, spawnKey(index, "area"));
        }
    }
}

} // namespace kz::checks
