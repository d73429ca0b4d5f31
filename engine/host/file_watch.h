#pragma once

#include <QSemaphore>
#include <QThread>

#include <functional>
#include <memory>

namespace kz {

/// Calls back, on a thread of its own, when a file has changed, appeared or gone and has then stayed still.
/// It polls, so it also sees through renames, links and network drives.
class FileWatch {
public:
    FileWatch(const QString& path, std::function<void()> changed);
    ~FileWatch();
    Q_DISABLE_COPY_MOVE(FileWatch)

private:
    QSemaphore m_stop;
    std::unique_ptr<QThread> m_thread;
};

} // namespace kz
