#include "app/studio/watch/model/log_entry.h"

#include "engine/balance/odds.h"

#include <set>

namespace kz {

std::vector<LogEntry> LogEntry::allOf(const GameView& view)
{
    std::set<EntityId> pickers;
    for (const Event& one : view.events) {
        if (one.type == EventType::Pickup)
            pickers.insert(one.subject.id);
    }
    std::vector<LogEntry> entries;
    for (const Event& one : view.events) {
        const bool placed = one.level >= 0 && one.level < std::ssize(view.world->levels);
        const bool isRoutine = (one.type == EventType::Spawn && one.subject.mob) ||
                               (one.type == EventType::Score && pickers.contains(one.subject.id));
        if (isNews(one.type) && !isRoutine)
            entries.push_back({view.tick, placed ? view.world->levels[one.level].name : QString(), one});
    }
    return entries;
}

QString placeText(const QString& levelName, Cell cell)
{
    return levelName + QString(" (%1, %2)").arg(cell.x).arg(cell.y);
}

bool LogEntry::hasPlace() const
{
    constexpr std::array everywhere{EventType::Edit, EventType::Announcement, EventType::MatchStart,
                                    EventType::MatchEnd};
    return std::ranges::count(everywhere, event.type) == 0;
}

double LogEntry::winnerChance() const
{
    const auto sane = [](int weight) { return std::clamp(weight, 1, INT_MAX / 2); };
    const double attacker =
        winChance(sane(event.attackerWeight), sane(event.defenderWeight), std::max(1, event.result.rounds));
    return event.result.attackerWon() ? attacker : 1 - attacker;
}

bool LogEntry::isUpset() const
{
    constexpr double longOdds = 0.4;
    return isFight() && winnerChance() < longOdds;
}

bool LogEntry::winnerTookRound(int round) const
{
    return event.result.attackerWonRound(round) == event.result.attackerWon();
}

} // namespace kz
