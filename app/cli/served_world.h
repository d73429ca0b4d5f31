#pragma once

#include "engine/host/file_watch.h"

#include <QThreadPool>

namespace kz {
class Host;
struct LoadedWorld;
} // namespace kz

namespace kz::cli {

class ServerLog;

/// Keeps a host's world in step with its file. Files are read and checked away from the game's thread, and
/// one with errors changes nothing.
class ServedWorld : public QObject {
public:
    /// For a world that the host is already running.
    ServedWorld(Host& host, ServerLog& log, const QString& pathOrName);

    /// Moves the game to another world, and follows that one's file.
    void change(const QString& pathOrName) { load(pathOrName, true); }

private:
    void follow(const QString& pathOrName);
    void load(const QString& pathOrName, bool asked);
    void adopt(const QString& pathOrName, const LoadedWorld& loaded);

    Host& m_host;
    ServerLog& m_log;
    QString m_source;
    QThreadPool m_loader;
    std::optional<FileWatch> m_watch;
};

} // namespace kz::cli
