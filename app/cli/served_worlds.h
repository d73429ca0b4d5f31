#pragma once

#include "app/cli/room_option.h"
#include "engine/host/file_watch.h"

#include <QThreadPool>

namespace kz {
class Rooms;
struct HostedRoom;
struct LoadedWorld;
} // namespace kz

namespace kz::cli {

class ServerLog;

/// Keeps a host's worlds in step with their files. Files are read and checked away from the game's thread,
/// and one with errors changes nothing.
class ServedWorlds : public QObject {
public:
    /// For worlds that the rooms already have.
    ServedWorlds(Rooms& rooms, ServerLog& log, std::vector<RoomSource> sources);

    /// Puts another world in the place of the one that a room is playing, and follows that one's file.
    void change(const HostedRoom& room, const QString& pathOrName);

private:
    void followFiles();
    /// `prepare` runs if the world can be played, before the rooms that have that source are given it.
    void load(const QString& pathOrName, const std::function<void()>& prepare = {});

    Rooms& m_rooms;
    ServerLog& m_log;
    std::vector<RoomSource> m_sources;
    QThreadPool m_loader;
    std::map<QString, FileWatch> m_watches;
};

} // namespace kz::cli
