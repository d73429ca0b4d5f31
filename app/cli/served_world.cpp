#include "app/cli/served_world.h"

#include "app/cli/server_log.h"
#include "engine/host/host.h"
#include "engine/import/world_or_map.h"
#include "engine/world/formats/world_file.h"

namespace kz::cli {

ServedWorld::ServedWorld(Host& host, ServerLog& log, const QString& pathOrName) : m_host(host), m_log(log)
{
    m_loader.setMaxThreadCount(1);
    follow(pathOrName);
}

void ServedWorld::follow(const QString& pathOrName)
{
    if (std::exchange(m_source, pathOrName) != pathOrName)
        m_watch.emplace(resolveWorldPath(pathOrName), [this, pathOrName] { load(pathOrName, false); });
}

void ServedWorld::load(const QString& pathOrName, bool asked)
{
    m_loader.start([this, pathOrName, asked] {
        QMetaObject::invokeMethod(this, [this, pathOrName, asked, loaded = loadAndCheckWorld(pathOrName)] {
            if (asked || pathOrName == m_source)
                adopt(pathOrName, loaded);
        });
    });
}

void ServedWorld::adopt(const QString& pathOrName, const LoadedWorld& loaded)
{
    const auto error = std::ranges::find(loaded.problems, Severity::Error, &Problem::severity);
    if (error != loaded.problems.end()) {
        m_log.write("Keeping the old world: " + error->text(pathOrName));
    } else if (loaded.world) {
        m_host.setWorld(std::make_shared<const World>(*loaded.world));
        m_log.write((pathOrName == m_source ? "Reloaded " : "Loaded ") + pathOrName);
        follow(pathOrName);
    }
}

} // namespace kz::cli
