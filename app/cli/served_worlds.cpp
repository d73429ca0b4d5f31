#include "app/cli/served_worlds.h"

#include "app/cli/server_log.h"
#include "engine/host/room/rooms.h"
#include "engine/import/world_or_map.h"
#include "engine/world/formats/world_file.h"

namespace kz::cli {

ServedWorlds::ServedWorlds(Rooms& rooms, ServerLog& log, std::vector<RoomSource> sources)
    : m_rooms(rooms)
    , m_log(log)
    , m_sources(std::move(sources))
{
    m_loader.setMaxThreadCount(1);
    followFiles();
}

void ServedWorlds::change(const HostedRoom& room, const QString& pathOrName)
{
    load(pathOrName, [this, &room, pathOrName] {
        Rotation& rotation = m_rooms.find(room.room.name())->rotation;
        std::ranges::find(m_sources, room.room.name(), &RoomSource::name)->worlds[rotation.current()] =
            pathOrName;
        rotation.dropMatchOf(rotation.current());
        followFiles();
    });
}

void ServedWorlds::followFiles()
{
    QStringList used;
    for (const RoomSource& source : m_sources)
        used << source.worlds;
    std::erase_if(m_watches, [&used](const auto& watch) { return !used.contains(watch.first); });
    for (const QString& path : used)
        m_watches.try_emplace(path, resolveWorldPath(path), [this, path] { load(path); });
}

void ServedWorlds::load(const QString& pathOrName, const std::function<void()>& prepare)
{
    const auto adopt = [this, pathOrName, prepare](const LoadedWorld& loaded) {
        const bool isFollowed = m_watches.contains(pathOrName);
        if (!prepare && !isFollowed)
            return;
        const auto error = std::ranges::find(loaded.problems, Severity::Error, &Problem::severity);
        if (error != loaded.problems.end())
            return m_log.write("Keeping the old world: " + error->text(pathOrName));
        if (prepare)
            prepare();
        const auto world = std::make_shared<const World>(loaded.world.value());
        for (const RoomSource& source : m_sources) {
            for (qsizetype index = 0; index < source.worlds.size(); ++index) {
                if (source.worlds[index] == pathOrName)
                    m_rooms.find(source.name)->rotation.replace(index, world);
            }
        }
        m_log.write((isFollowed ? "Reloaded " : "Loaded ") + pathOrName);
    };
    m_loader.start([this, pathOrName, adopt] {
        QMetaObject::invokeMethod(this, [adopt, loaded = loadAndCheckWorld(pathOrName)] { adopt(loaded); });
    });
}

} // namespace kz::cli
