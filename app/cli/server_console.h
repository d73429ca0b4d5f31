#pragma once

#include <QTimer>

namespace kz {
class Host;
struct HostedRoom;
} // namespace kz

namespace kz::cli {

class ServedWorlds;
class ServerLog;

/// The host's controls as lines on standard input. The answers go to the log.
class ServerConsole {
public:
    ServerConsole(Host& host, ServedWorlds& worlds, ServerLog& log);

private:
    struct Verb {
        const char* name;
        const char* argument;
        const char* help;
        /// False if the argument makes no sense.
        bool (ServerConsole::*run)(const QString& argument);
    };

    static const std::vector<Verb>& verbs();
    void perform(const QString& line);
    bool help(const QString& argument);
    bool who(const QString& argument);
    bool kick(const QString& argument);
    bool ban(const QString& argument);
    bool unban(const QString& argument);
    bool listBans(const QString& argument);
    bool say(const QString& argument);
    bool cap(const QString& argument);
    bool spectators(const QString& argument);
    bool changeWorld(const QString& argument);
    // These are in evening_console.cpp.
    bool scores(const QString& argument);
    bool listRooms(const QString& argument);
    bool chooseRoom(const QString& argument);
    bool fill(const QString& argument);
    bool match(const QString& argument);
    bool team(const QString& argument);
    bool standings(const QString& argument);
    bool exportEvening(const QString& argument);
    bool forget(const QString& argument);
    bool startAfresh(const QString& argument);

    Host& m_host;
    ServedWorlds& m_worlds;
    HostedRoom* m_room; ///< The one that commands about a game mean.
    ServerLog& m_log;
    QTimer m_poll;
};

} // namespace kz::cli
