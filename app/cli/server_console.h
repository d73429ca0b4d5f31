#pragma once

#include <QTimer>

namespace kz {
class Host;
}

namespace kz::cli {

class ServedWorld;
class ServerLog;

/// The host's controls as lines on standard input. The answers go to the log.
class ServerConsole {
public:
    ServerConsole(Host& host, ServedWorld& world, ServerLog& log);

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
    bool scores(const QString& argument);

    Host& m_host;
    ServedWorld& m_world;
    ServerLog& m_log;
    QTimer m_poll;
};

} // namespace kz::cli
