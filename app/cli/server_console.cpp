#include "app/cli/server_console.h"

#include "app/cli/served_worlds.h"
#include "app/cli/server_log.h"
#include "app/cli/terminal.h"
#include "engine/host/host.h"
#include "engine/host/room/rooms.h"
#include "engine/host/server/admission/ban_list.h"

#include <mutex>
#include <thread>

namespace kz::cli {
namespace {

constexpr int pollMs = 50;

/// Shared with a thread that cannot be woken, since there is no portable way to wait on standard input.
struct TypedLines {
    void read()
    {
        readTypedLines([this](const QString& line) {
            const std::lock_guard lock(mutex);
            lines << line.trimmed();
        });
    }

    QStringList take()
    {
        const std::lock_guard lock(mutex);
        return std::exchange(lines, {});
    }

    std::mutex mutex;
    QStringList lines;
};

QString describe(const Guest& guest)
{
    return QString("#%1 %2 (%3, %4)")
        .arg(QString::number(guest.info.id), guest.info.name, nameOf(guest.info.protocol),
             guest.address.toString());
}

} // namespace

ServerConsole::ServerConsole(Host& host, ServedWorlds& worlds, ServerLog& log)
    : m_host(host)
    , m_worlds(worlds)
    , m_room(&host.rooms().all().front())
    , m_log(log)
{
    auto typed = std::make_shared<TypedLines>();
    std::thread(&TypedLines::read, typed).detach();
    m_poll.callOnTimeout([this, typed] {
        for (const QString& line : typed->take())
            perform(line);
    });
    m_poll.start(pollMs);
}

const std::vector<ServerConsole::Verb>& ServerConsole::verbs()
{
    static const std::vector<Verb> all{
        {"who", "", "List the connections", &ServerConsole::who},
        {"kick", "NAME|#NUMBER", "Remove a player or a spectator", &ServerConsole::kick},
        {"ban", "ADDRESS[/BITS]", "Remove and refuse everyone there", &ServerConsole::ban},
        {"unban", "ADDRESS[/BITS]", "Lift a ban", &ServerConsole::unban},
        {"bans", "", "List the bans", &ServerConsole::listBans},
        {"say", "TEXT", "Announce to everyone", &ServerConsole::say},
        {"cap", "NUMBER|off", "Let no more players than this join", &ServerConsole::cap},
        {"spectators", "on|off", "Allow or refuse spectators from other machines",
         &ServerConsole::spectators},
        {"world", "WORLD", "Move the game to another world", &ServerConsole::changeWorld},
        {"scores", "", "Show the top of the ranking", &ServerConsole::scores},
        {"rooms", "", "List the rooms", &ServerConsole::listRooms},
        {"room", "NAME", "Choose the room that world, match and team mean", &ServerConsole::chooseRoom},
        {"fill", "NUMBER", "Have bots make each room up to this many players", &ServerConsole::fill},
        {"match", "start|restart|end|skip", "Skip goes on to the room's next world", &ServerConsole::match},
        {"team", "PLAYER=TEAM|even", "Move a player, or let countdowns even the teams out again",
         &ServerConsole::team},
        {"standings", "", "Show the evening's standings", &ServerConsole::standings},
        {"export", "standings|matches FILE", "Write the evening as CSV", &ServerConsole::exportEvening},
        {"forget", "NAME", "Remove a name from the ranking and the standings", &ServerConsole::forget},
        {"new", "evening|season", "Start the standings or the ranking afresh", &ServerConsole::startAfresh},
        {"help", "", "List the commands", &ServerConsole::help}};
    return all;
}

void ServerConsole::perform(const QString& line)
{
    if (line.isEmpty())
        return;
    const QString word = line.section(' ', 0, 0);
    const QString argument = line.section(' ', 1).trimmed();
    const auto verb = std::ranges::find_if(verbs(), [&](const Verb& each) { return word == each.name; });
    if (verb == verbs().end())
        m_log.write("There is no command \"" + word + "\". Type help for the list");
    else if (argument.isEmpty() != (*verb->argument == 0) || !(this->*verb->run)(argument))
        m_log.write(QString("Usage: %1 %2").arg(verb->name, verb->argument));
}

bool ServerConsole::help(const QString& /*argument*/)
{
    for (const Verb& verb : verbs())
        m_log.write(QString("%1 %2").arg(verb.name, verb.argument).leftJustified(31) + verb.help);
    return true;
}

bool ServerConsole::who(const QString& /*argument*/)
{
    const auto guests = m_host.guests();
    m_log.write(QString("%1 connected").arg(guests.size()));
    for (const Guest& guest : guests)
        m_log.write(describe(guest) + (m_host.rooms().all().size() > 1 ? " in " + guest.room : QString()));
    return true;
}

bool ServerConsole::kick(const QString& argument)
{
    // A number is never taken as a name, or a player could hide behind one like "#3".
    auto guests = m_host.guests();
    std::erase_if(guests, [&](const Guest& guest) {
        return argument !=
               (argument.startsWith('#') ? '#' + QString::number(guest.info.id) : guest.info.name);
    });
    if (guests.size() == 1 && m_host.kick(guests.front().info.id))
        m_log.write("Kicked " + describe(guests.front()));
    else
        m_log.write((guests.empty() ? "No connection matches \"" : "More than one connection matches \"") +
                    argument + "\". Type who for the numbers");
    return true;
}

bool ServerConsole::ban(const QString& argument)
{
    const auto subnet = Subnet::parse(argument);
    if (subnet) {
        m_host.bans().add(*subnet);
        m_log.write("Banned " + subnet->text() +
                    (subnet->contains(QHostAddress::LocalHost) ? ", but this machine is always let in" : ""));
    }
    return subnet.has_value();
}

bool ServerConsole::unban(const QString& argument)
{
    const auto subnet = Subnet::parse(argument);
    if (subnet)
        m_log.write((m_host.bans().remove(*subnet) ? "Lifted the ban on " : "There is no ban on ") +
                    subnet->text());
    return subnet.has_value();
}

bool ServerConsole::listBans(const QString& /*argument*/)
{
    QStringList texts;
    for (const Subnet& subnet : m_host.bans().all())
        texts << subnet.text();
    m_log.write("Bans: " + (texts.isEmpty() ? QString("none") : texts.join(", ")));
    return true;
}

bool ServerConsole::say(const QString& argument)
{
    m_host.announce(argument);
    if (argument.size() > longestAnnouncement)
        m_log.write(QString("Players see only the first %1 characters").arg(longestAnnouncement));
    return true;
}

bool ServerConsole::cap(const QString& argument)
{
    bool isNumber = false;
    const int most = argument.toInt(&isNumber);
    if (isNumber ? most < 0 : argument != "off")
        return false;
    HouseRules rules = m_host.houseRules();
    rules.playerCap = isNumber ? std::optional(most) : std::nullopt;
    m_host.setHouseRules(rules);
    m_log.write("The player cap is " + argument);
    return true;
}

bool ServerConsole::spectators(const QString& argument)
{
    if (argument != "on" && argument != "off")
        return false;
    HouseRules rules = m_host.houseRules();
    rules.spectators = argument == "on";
    m_host.setHouseRules(rules);
    m_log.write(rules.spectators ? "Spectators are allowed" : "Spectators are refused");
    return true;
}

bool ServerConsole::changeWorld(const QString& argument)
{
    m_worlds.change(*m_room, argument);
    return true;
}

} // namespace kz::cli
