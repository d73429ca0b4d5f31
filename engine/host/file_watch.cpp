#include "engine/host/file_watch.h"

#include <QDateTime>
#include <QFileInfo>

namespace kz {
namespace {

constexpr int pollMs = 200;

auto stampOf(const QString& path)
{
    const QFileInfo file(path);
    return std::tuple(file.size(), file.lastModified(), file.metadataChangeTime());
}

} // namespace

FileWatch::FileWatch(const QString& path, std::function<void()> changed)
{
    m_thread.reset(
        QThread::create([this, path, changed = std::move(changed), told = stampOf(path)]() mutable {
            for (auto before = told; !m_stop.tryAcquire(1, pollMs);) {
                const auto stamp = stampOf(path);
                if (std::exchange(before, stamp) == stamp && std::exchange(told, stamp) != stamp)
                    changed();
            }
        }));
    m_thread->start();
}

FileWatch::~FileWatch()
{
    m_stop.release();
    m_thread->wait();
}

} // namespace kz
