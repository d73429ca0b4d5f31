#include "engine/balance/matches/funnel.h"

#include "engine/balance/lifetimes.h"
#include "engine/world/words.h"

namespace kz {
namespace {

std::vector<Milestone> milestonesOf(const World& world)
{
    std::vector<Milestone> milestones;
    const auto add = [&](Milestone::Kind kind, const QString& name) {
        if (!name.isEmpty() && std::ranges::count(milestones, Milestone{kind, name}) == 0)
            milestones.push_back({kind, name});
    };
    for (const TileType& tile : world.tiles) {
        add(Milestone::Kind::Key, tile.takes);
        add(Milestone::Kind::Door, tile.opens);
    }
    for (int level = 0; level < std::ssize(world.levels); ++level) {
        if (level != world.startLevel())
            add(Milestone::Kind::Level, world.levels[level].name);
    }
    milestones.emplace_back();
    return milestones;
}

FunnelStep stepTo(const Milestone& milestone, const PlayedMatches& matches)
{
    FunnelStep step{milestone};
    std::vector<double> seconds;
    for (const PlayedMatch& match : matches) {
        const auto passage = std::ranges::find(match.passages, milestone, &Passage::milestone);
        if (passage == match.passages.end())
            continue;
        seconds.push_back(secondsOf(passage->time));
        step.health += passage->health;
        step.deaths += passage->deaths;
    }
    step.parties = std::ssize(seconds);
    step.share = shareOf(step.parties, std::ssize(matches));
    step.medianSeconds = medianOf(seconds).value;
    step.health /= std::max(1.0, static_cast<double>(step.parties));
    step.deaths /= std::max(1.0, static_cast<double>(step.parties));
    return step;
}

/// "reach Crypt".
QString deedOf(const Milestone& milestone)
{
    const QString label = milestone.label();
    return label.front().toLower() + label.mid(1);
}

/// The last thing that most of the beaten parties did.
Finding whereTheyFail(const PlayedMatches& matches)
{
    std::map<QString, int64_t> ends;
    int64_t beaten = 0;
    for (const PlayedMatch& match : matches) {
        if (match.winner)
            continue;
        ++beaten;
        ++ends[match.passages.empty() ? QString() : deedOf(match.passages.back().milestone)];
    }
    if (beaten == 0)
        return {"No party was beaten."};
    const auto& [deed, count] =
        *std::ranges::max_element(ends, {}, [](const auto& end) { return end.second; });
    return {QString("Of %1, %2 ").arg(countText(beaten, "beaten party", "beaten parties")).arg(count) +
            (deed.isEmpty() ? "got nowhere." : "got no further than to " + deed + ".")};
}

} // namespace

Funnel funnelOf(const World& world, const PlayedMatches& matches)
{
    Funnel funnel;
    if (!isCooperative(world) || matches.empty())
        return funnel;
    for (const Milestone& milestone : milestonesOf(world))
        funnel.steps.push_back(stepTo(milestone, matches));
    std::ranges::sort(funnel.steps, {}, [](const FunnelStep& step) {
        return std::tuple(step.milestone.kind == Milestone::Kind::Goal, step.parties == 0, step.medianSeconds,
                          step.milestone.label());
    });

    if (const FunnelStep& goal = funnel.steps.back(); goal.parties > 0) {
        funnel.findings.push_back({"A party that wins takes " + durationText(goal.medianSeconds) +
                                   QString(", dies %1 times on the way").arg(goal.deaths, 0, 'f', 1) +
                                   ", and ends with " + shareText(goal.health) + " of its health."});
    }
    if (funnel.steps.size() > 1)
        funnel.findings.push_back(whereTheyFail(matches));
    QStringList missed;
    for (const FunnelStep& step : funnel.steps) {
        if (step.parties == 0 && step.milestone.kind != Milestone::Kind::Goal)
            missed << deedOf(step.milestone);
    }
    if (!missed.empty())
        funnel.findings.push_back(
            {"No party managed to " + missed.join(", or ") + ".", Finding::Tone::Warning});
    return funnel;
}

} // namespace kz
