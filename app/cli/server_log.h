#pragma once

#include <QString>

#include <memory>

namespace kz::cli {

/// Lines with their time, written to standard error by a thread of its own. If nobody reads them they are
/// dropped and counted, so that write() never waits.
class ServerLog {
public:
    ServerLog();
    /// Waits up to a second for the last lines to be written.
    ~ServerLog();
    Q_DISABLE_COPY_MOVE(ServerLog)

    /// Whatever the text holds, it makes one line.
    void write(const QString& text);

private:
    struct Queue;

    std::shared_ptr<Queue> m_queue; ///< Shared with the thread, which may be stuck for good.
};

} // namespace kz::cli
