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
    case EventType::Fight: break;
    }
    return winner().name + " defeats " + loser().name +
           QString(" %1-%2").arg(result.winnerScore()).arg(result.loserScore());
}

} // namespace kz
