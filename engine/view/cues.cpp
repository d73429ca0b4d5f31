#include "engine/view/cues.h"

namespace kz::stream {

bool Cue::reaches(EntityId player, const View& view) const
{
    if (listener)
        return listener == player;
    return deaf != player && (!place || (place->first == view.level && view.area.contains(place->second)));
}

std::optional<EntityId> playerOf(const Party& party)
{
    return !party.mob && !party.name.isEmpty() ? std::optional(party.id) : std::nullopt;
}

QVarLengthArray<Cue, 2> cuesOf(const Event& event)
{
    QVarLengthArray<Cue, 2> cues;
    const auto tell = [&](const Party& party, Sound sound) {
        if (const auto player = playerOf(party))
            cues.push_back({sound, player});
    };
    const auto nearby = [&](Sound sound, std::optional<EntityId> deaf = {}) {
        cues.push_back({sound, {}, std::pair(event.level, event.cell), deaf});
    };
    switch (event.type) {
    case EventType::Fight:
    case EventType::Kill:
        tell(event.winner(), Sound::Kill);
        tell(event.loser(), Sound::Death);
        break;
    case EventType::Hit:
        tell(event.subject, Sound::Hit);
        tell(event.defender, Sound::Hurt);
        break;
    case EventType::Rejoin:
    case EventType::Portal: tell(event.subject, Sound::Arrive); break;
    case EventType::Pickup:
    case EventType::Return: tell(event.subject, Sound::Pickup); break;
    case EventType::Score: tell(event.subject, Sound::Score); break;
    case EventType::Says: tell(event.subject, Sound::Says); break;
    case EventType::Fire: nearby(Sound::Shot, playerOf(event.subject)); break;
    case EventType::Open: nearby(Sound::Open); break;
    case EventType::Blast: nearby(Sound::Blast); break;
    case EventType::Break: nearby(Sound::Break); break;
    case EventType::MatchStart: cues.push_back({Sound::Start}); break;
    case EventType::MatchEnd: cues.push_back({Sound::Win}); break;
    default: break;
    }
    return cues;
}

} // namespace kz::stream
