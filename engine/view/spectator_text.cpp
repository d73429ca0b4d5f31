#include "engine/view/spectator_text.h"

#include "engine/sim/standings.h"
#include "engine/world/words.h"

#include <QStringList>

namespace kz {

QString clockText(double seconds)
{
    const auto whole = static_cast<long long>(seconds);
    return whole < 3600 ? QString::asprintf("%lld:%02lld", whole / 60, whole % 60)
                        : QString::asprintf("%lld:%02lld:%02lld", whole / 3600, whole / 60 % 60, whole % 60);
}

QString matchClock(const GameView& view)
{
    const MatchState& match = view.match;
    switch (match.phase) {
    case Phase::Endless: break;
    case Phase::Waiting: {
        const auto present = std::ranges::count_if(view.bodies, &Body::isPlayer);
        const int least = view.world->match ? view.world->match->minPlayers : 0;
        return present < least ? QString("Waiting for players: %1 of %2").arg(present).arg(least)
                               : "Waiting for a rival";
    }
    case Phase::Countdown: return QString("Starts in %1").arg(match.secondsLeft.value_or(0));
    case Phase::Playing: return clockText(match.secondsLeft.value_or(match.secondsPlayed));
    case Phase::Results: return QString("Next match in %1").arg(match.secondsLeft.value_or(0));
    }
    return {};
}

QString matchGoal(const World& world)
{
    if (!world.match)
        return {};
    const bool together = world.teams.size() == 1;
    if (world.match->points == 1)
        return together ? "" : "First to score";
    if (world.match->points > 0)
        return (together ? "Reach " : "First to ") + countText(world.match->points, "point");
    if (world.match->lastStanding && !together)
        return "Last one standing";
    return world.match->seconds > 0 && !together ? "Most points wins" : "";
}

QString matchResult(const GameView& view)
{
    if (view.match.phase != Phase::Results)
        return {};
    const Phrase outcome = outcomeOf(*view.world, view.match);
    return outcome.subject + outcome.verb;
}

QString playerStanding(const World& world, const Body& player)
{
    QStringList parts{countText(player.points, "point")};
    if (player.team)
        parts.prepend(world.teams[*player.team].name);
    if (player.lives)
        parts << (player.isOut() ? "out" : countText(*player.lives, "life", "lives"));
    return parts.join(" · ");
}

QString holdingsText(const World& world, const Body& player)
{
    QStringList names;
    for (const Holding& holding : player.holds)
        names << world.items[holding.item].name +
                     (holding.count > 1 ? " ×" + QString::number(holding.count) : "");
    return names.join(", ");
}

} // namespace kz
