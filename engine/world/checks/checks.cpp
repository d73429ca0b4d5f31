#include "engine/world/checks.h"

#include "engine/world/checks/explorer.h"
#include "engine/world/checks/survey.h"
#include "engine/world/search_load.h"

namespace kz {
namespace {

using namespace checks;

/// Reports the spawn that takes the sum of `each` for every one of its `count` past a limit.
template <typename Each>
void checkTotal(std::vector<Survey>& surveys, const char* things, int limit, Severity severity,
                const Each& each)
{
    int64_t total = 0;
    for (Survey& survey : surveys) {
        const std::vector<Spawn>& spawns = survey.level().spawns;
        for (size_t index = 0; index < spawns.size(); ++index) {
            total += int64_t{spawns[index].count} * each(spawns[index]);
            if (total <= limit)
                continue;
            const Area area = survey.level().areaOf(spawns[index]);
            survey.report(things, severity,
                          QString("this spawn's `count` brings the world to %1 %2; the limit is %3")
                              .arg(total)
                              .arg(things)
                              .arg(limit),
                          {area.x, area.y}, spawnKey(index, "count"));
            return;
        }
    }
}

void checkSearchLoad(const World& world, Problems& problems)
{
    if (!isHeavy(world))
        return;
    problems.push_back(
        {.severity = Severity::Warning,
         .message = QString("this world may be too slow for its tick rate: its mobs could need %1 times the "
                            "searching that a "
                            "core can do, and will be slowed if they fall behind. Use fewer that hunt, guard "
                            "or patrol, or slower ones")
                        .arg(static_cast<double>(worstSearchLoad(world)) / mostCellsASecond, 0, 'f', 1),
         .key = "rules.tick_rate"});
}

void checkPopulation(const World& world, std::vector<Survey>& surveys)
{
    checkTotal(surveys, "mobs", maxMobs, Severity::Error, [&](const Spawn& spawn) {
        return spawn.isForPlayers() || world.findItem(spawn.what) ? 0 : 1;
    });
    checkTotal(surveys, "items", maxItems, Severity::Error,
               [&](const Spawn& spawn) { return world.findItem(spawn.what) ? 1 : 0; });
    checkTotal(surveys, "young at a time", maxBredMobs, Severity::Warning, [&](const Spawn& spawn) {
        const MobType* mob = surveys.front().mobOf(spawn);
        return mob != nullptr && !mob->breeds.what.isEmpty() ? mob->breeds.most : 0;
    });
}

} // namespace

Problems checkWorld(const World& world)
{
    Problems problems;
    std::vector<Survey> surveys;
    surveys.reserve(world.levels.size());
    for (int level = 0; level < std::ssize(world.levels); ++level)
        surveys.emplace_back(world, level, problems);

    checkNames(world, problems);
    checkSettings(world, problems);
    checkPopulation(world, surveys);
    checkSearchLoad(world, problems);
    checkArt(world, problems);
    for (Survey& survey : surveys) {
        checkSpawns(survey);
        checkPortals(survey);
    }
    for (Survey& survey : surveys)
        checkSight(survey);
    checkArrivals(surveys);
    checkShelter(surveys);
    if (world.tiles.size() <= maxTileTypes) {
        Explorer explorer(world);
        if (checkReach(surveys, explorer) && world.format() > 1)
            checkGoals(world, explorer, problems);
    }
    noteStockClientLimits(surveys);
    noteUnknownMechanics(world, problems);
    for (Survey& survey : surveys)
        survey.reportOmissions();
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    return problems;
}

} // namespace kz
