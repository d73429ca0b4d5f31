#include "engine/host/room/rooms.h"

namespace kz {

HostedRoom::HostedRoom(const RoomPlan& plan, std::optional<uint64_t> seed)
    : room(plan.name, plan.worlds.front(), seed)
    , rotation(room, plan.worlds)
    , filler(room, seed)
{}

RoomSummary HostedRoom::summary() const
{
    const Game& game = room.game();
    const auto isBot = [](const SharedSeat& seat) { return seat->player && seat->terms.isBot; };
    return {room.name(),
            game.world().name,
            game.board().playerCount(),
            static_cast<int>(std::ranges::count_if(room.seats().all(), isBot)),
            room.capacity(),
            game.state().match.phase};
}

QString HostedRoom::objectionTo(MatchCommand command) const
{
    const Phase phase = room.game().state().match.phase;
    if (command == MatchCommand::Skip && rotation.size() > 1)
        return {};
    if (phase == Phase::Endless)
        return "This world has no matches.";
    if (command == MatchCommand::Start && phase != Phase::Waiting)
        return "The match has already started.";
    if (command == MatchCommand::Start && room.game().board().playerCount() == 0)
        return "Nobody is there to play.";
    return command == MatchCommand::End && phase != Phase::Playing ? "No match is being played." : "";
}

void HostedRoom::obey(MatchCommand command)
{
    using input::Referee;
    if (command == MatchCommand::Skip)
        rotation.skip();
    else
        room.referee(command == MatchCommand::Start ? Referee::Start
                     : command == MatchCommand::End ? Referee::End
                                                    : Referee::Restart);
}

Rooms::Rooms(const std::vector<RoomPlan>& plans, std::optional<uint64_t> seed)
{
    for (const RoomPlan& plan : plans)
        m_all.emplace_back(plan, seed ? std::optional(*seed + m_all.size()) : std::nullopt);
}

HostedRoom* Rooms::find(const QString& name)
{
    const auto found = std::ranges::find_if(m_all, [&name](const HostedRoom& hosted) {
        return name.isEmpty() || hosted.room.name().compare(name, Qt::CaseInsensitive) == 0;
    });
    return found != m_all.end() ? &*found : nullptr;
}

std::vector<RoomSummary> Rooms::summaries() const
{
    std::vector<RoomSummary> list;
    list.reserve(m_all.size());
    for (const HostedRoom& hosted : m_all)
        list.push_back(hosted.summary());
    return list;
}

QStringList Rooms::namesToTell() const
{
    QStringList names;
    for (const HostedRoom& hosted : m_all)
        names << hosted.room.name();
    return names == QStringList{usualRoomName} ? QStringList() : names;
}

} // namespace kz
