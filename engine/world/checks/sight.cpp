#include "engine/world/sight.h"
#include "engine/world/cells.h"
#include "engine/world/checks/survey.h"

#include <map>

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

/// How near to where a portal arrives a mob must be to strike before a player has looked round.
constexpr int ambushRange = 2;

/// Hands `found` each spawn of hunters or guards that can notice a player in the areas that `preyOf` gives
/// for the mob's team.
template <typename Prey, typename Found>
void findAmbushes(Survey& survey, int range, const Prey& preyOf, const Found& found)
{
    const Level& level = survey.level();
    std::map<QString, std::optional<SightSearch>> searches;
    for (size_t index = 0; index < level.spawns.size(); ++index) {
        const Spawn& spawn = level.spawns[index];
        const MobType* mob = survey.mobOf(spawn);
        if (mob == nullptr || spawn.count == 0 ||
            (mob->behaviour != Behaviour::Hunt && mob->behaviour != Behaviour::Guard))
            continue;
        const QString team = survey.world().findTeam(mob->team) ? mob->team : QString();
        const auto [entry, isNew] = searches.try_emplace(team);
        std::optional<SightSearch>& search = entry->second;
        if (const std::vector<Area> prey = isNew ? preyOf(team) : std::vector<Area>(); !prey.empty())
            search.emplace(survey, prey);
        const MobType watcher{.behaviour = mob->behaviour, .sight = std::min(mob->sight, range)};
        if (const auto sighting = search ? search->find(watcher, level.areaOf(spawn)) : std::nullopt)
            found(index, mob->name + " can appear at " + cellText(sighting->mob), *sighting);
    }
}

} // namespace

void checkSight(Survey& survey)
{
    const auto starts = [&](const QString& mobsTeam) {
        std::vector<Area> areas;
        for (const QString& side : sidesOf(survey.world())) {
            const Start start = startOf(survey.world(), side);
            // Players who may appear anywhere cannot be kept out of sight, so there is nothing to advise.
            if (start.level == survey.index() && (side.isEmpty() || side != mobsTeam))
                std::ranges::remove_copy(start.areas, std::back_inserter(areas), survey.terrain().bounds());
        }
        return areas;
    };
    findAmbushes(survey, INT_MAX, starts, [&](size_t spawn, const QString& words, const Sighting& sighting) {
        survey.report("in sight", Severity::Warning,
                      words + ", in sight of the player spawn at " + cellText(sighting.player), sighting.mob,
                      spawnKey(spawn, "area"));
    });
}

void checkArrivals(std::vector<Survey>& surveys)
{
    const World& world = surveys.front().world();
    std::vector<std::vector<Area>> arrivals(surveys.size());
    for (const Level& level : world.levels) {
        for (const Portal& portal : level.portals) {
            if (const auto to = world.findLevel(portal.to);
                to && world.levels[*to].terrain.contains(portal.arrive))
                arrivals[*to].push_back(Area::around(portal.arrive, 0));
        }
    }
    for (Survey& survey : surveys) {
        const auto cells = [&](const QString& mobsTeam) {
            return mobsTeam.isEmpty() || world.teams.size() > 1 ? arrivals[survey.index()]
                                                                : std::vector<Area>();
        };
        findAmbushes(
            survey, ambushRange, cells, [&](size_t spawn, const QString& words, const Sighting& sighting) {
                // A mob that may appear anywhere is seldom just there.
                if (survey.level().areaOf(survey.level().spawns[spawn]) != survey.terrain().bounds())
                    survey.report("at arrival", Severity::Warning,
                                  words + ", beside a portal's arrival at " + cellText(sighting.player),
                                  sighting.mob, spawnKey(spawn, "area"));
            });
    }
}

} // namespace kz::checks
