#include "engine/sim/event.h"

namespace kz {

QString Event::describe() const
{
    switch (type) {
    case EventType::Join: return subject.name + " joined";
    case EventType::Rejoin: return subject.name + " is back";
    case EventType::Leave: return subject.name + " left";
    case EventType::Spawn: return subject.name + " appeared";
    case EventType::Portal: return subject.name + " took a portal";
    case EventType::Edit: return "Edit: " + text;
    case EventType::Announcement: return text;
    case EventType::Pickup: return subject.name + " picks up " + text;
    case EventType::Kill:
        if (hasWinner() && (subject.mob || subject.id != defender.id))
            return subject.name + " kills " + defender.name + " with " + text;
        return defender.name + " is killed by " + text;
    case EventType::MatchStart: return QString("Match %1 starts").arg(amount);
    case EventType::MatchEnd:
        return text.isEmpty() ? QString("The match ends with no winner") : text + " wins the match";
    case EventType::Score: return subject.name + QString(" scores %1").arg(amount);
    case EventType::Open: return subject.name + " opens " + text;
    case EventType::Return: return subject.name + " returns " + text;
    case EventType::Says: return subject.name + " reads: " + text;
    case EventType::Fire: return subject.name + " fires " + text;
    case EventType::Hit:
        return defender.name.isEmpty() ? text + " is hit" : defender.name + " is hit by " + text;
    case EventType::Blast: return text + " goes off";
    case EventType::Break: return text + " breaks";
    case EventType::Fight: break;
    }
    return winner().name + " defeats " + loser().name +
           QString(" %1-%2").arg(result.winnerScore()).arg(result.loserScore());
}

} // namespace kz
