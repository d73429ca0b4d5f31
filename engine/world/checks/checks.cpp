#include "engine/world/checks.h"

#include "engine/world/checks/survey.h"

namespace kz {
namespace {

using namespace checks;

void checkMobs(const World& world, Problems& problems)
{
    for (size_t index = 0; index < world.mobs.size(); ++index) {
        const MobType& mob = world.mobs[index];
        if (mob.stepMinMs > mob.stepMaxMs) {
            problems.push_back({.message = mob.name + ": the first `step_ms` is longer than the second",
                                .key = QString("mob[%1].step_ms").arg(index)});
        }
    }
}

void checkPopulation(std::vector<Survey>& surveys)
{
    int64_t total = 0;
    for (Survey& survey : surveys) {
        const std::vector<Spawn>& spawns = survey.level().spawns;
        for (size_t index = 0; index < spawns.size(); ++index) {
            total += survey.mobOf(spawns[index]) == nullptr ? 0 : spawns[index].count;
            if (total <= maxMobs)
                continue;
            const Area area = survey.level().areaOf(spawns[index]);
            survey.report("population", Severity::Error,
                          QString("this spawn's `count` brings the world to %1 mobs; the limit is %2")
                              .arg(total)
                              .arg(maxMobs),
                          {area.x, area.y}, spawnKey(index, "count"));
            return;
        }
    }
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
    checkMobs(world, problems);
    checkPopulation(surveys);
    for (Survey& survey : surveys) {
        checkSpawns(survey);
        checkPortals(survey);
    }
    checkSight(surveys[world.startLevel()]);
    checkReach(surveys);
    noteStockClientLimits(surveys);
    for (Survey& survey : surveys)
        survey.reportOmissions();
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    return problems;
}

} // namespace kz
