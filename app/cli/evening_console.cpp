// The console's commands about rooms, matches and scores.
#include "app/cli/server_console.h"
#include "app/cli/server_log.h"
#include "engine/export/csv.h"
#include "engine/host/host.h"
#include "engine/host/room/rooms.h"
#include "engine/view/score_lines.h"
#include "engine/world/formats/world_file.h"

namespace kz::cli {
namespace {

void logTable(ServerLog& log, const ScoreTable& table)
{
    for (const QByteArray& line : scoreLines(table)) {
        if (!line.isEmpty())
            log.write(QString::fromLatin1(line));
    }
}

} // namespace

bool ServerConsole::scores(const QString& /*argument*/)
{
    logTable(m_log, rankingTable(m_host.ranking()));
    return true;
}

bool ServerConsole::standings(const QString& /*argument*/)
{
    logTable(m_log, m_host.evening().table());
    return true;
}

bool ServerConsole::listRooms(const QString& /*argument*/)
{
    for (const RoomSummary& room : m_host.rooms().summaries())
        m_log.write(room.name + ": " + room.text());
    return true;
}

bool ServerConsole::chooseRoom(const QString& argument)
{
    HostedRoom* found = m_host.rooms().find(argument);
    m_room = found != nullptr ? found : m_room;
    m_log.write(found != nullptr ? "Commands now mean the room " + found->room.name()
                                 : "There is no such room. Type rooms for the list");
    return true;
}

bool ServerConsole::fill(const QString& argument)
{
    bool isNumber = false;
    HouseRules rules = m_host.houseRules();
    rules.fill = argument.toInt(&isNumber);
    if (!isNumber || rules.fill < 0)
        return false;
    m_host.setHouseRules(rules);
    m_log.write(QString("Bots make each room up to %1 players").arg(rules.fill));
    return true;
}

bool ServerConsole::match(const QString& argument)
{
    const qsizetype index = QStringList{"start", "restart", "end", "skip"}.indexOf(argument);
    if (index < 0)
        return false;
    const QStringList deeds{"Starting", "Restarting", "Ending", "Skipping"};
    const auto command = static_cast<MatchCommand>(index);
    const QString objection = m_room->objectionTo(command);
    m_log.write(objection.isEmpty() ? deeds[index] + " the match" : objection);
    if (objection.isEmpty())
        m_room->obey(command);
    return true;
}

bool ServerConsole::team(const QString& argument)
{
    Room& room = m_room->room;
    if (argument == "even") {
        room.referee(input::Referee::EvenOutTeams);
        m_log.write("The teams will be evened out at the next countdown");
        return true;
    }
    const QString name = argument.section('=', 0, -2).trimmed();
    const std::optional<int> wanted = room.game().world().findTeam(argument.section('=', -1).trimmed());
    const std::vector<EntityId>& players = room.game().board().playerIds();
    const auto player =
        std::ranges::find(players, name, [&](EntityId id) { return room.game().entity(id).name; });
    if (name.isEmpty())
        return false;
    if (player != players.end() && wanted)
        room.transfer(*player, *wanted);
    m_log.write(player == players.end() ? "No player in this room is named \"" + name + '"'
                : !wanted               ? QString("This world has no such team")
                                        : name + " moves to " + room.game().world().teams[*wanted].name);
    return true;
}

bool ServerConsole::exportEvening(const QString& argument)
{
    const QString what = argument.section(' ', 0, 0);
    const QString path = argument.section(' ', 1).trimmed();
    if ((what != "standings" && what != "matches") || path.isEmpty())
        return false;
    const Evening& evening = m_host.evening();
    const auto cause =
        saveAtomically(path, toCsv(what == "matches" ? evening.matchesSheet() : evening.standingsSheet()));
    m_log.write(cause ? "Cannot write " + path + ": " + *cause : "Wrote " + path);
    return true;
}

bool ServerConsole::forget(const QString& argument)
{
    m_host.removeName(argument);
    m_log.write("Removing \"" + argument + "\" from the ranking and the standings");
    return true;
}

bool ServerConsole::startAfresh(const QString& argument)
{
    if (argument != "evening" && argument != "season")
        return false;
    argument == "season" ? m_host.startNewSeason() : m_host.startNewEvening();
    m_log.write("A new " + argument + " has begun");
    return true;
}

} // namespace kz::cli
