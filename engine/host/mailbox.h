#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>

namespace kz {

/// Runs functions, in order, on the thread where it lives. It does the job of a queued connection, but hands
/// them over under a lock that ThreadSanitizer can see, as it cannot see Qt's own.
class Mailbox : public QObject {
public:
    /// From any thread. What has not run when the mailbox is destroyed never does.
    void post(std::function<void()> work);

protected:
    void customEvent(QEvent* event) override;

private:
    void wake();

    std::mutex m_mutex;
    std::deque<std::function<void()>> m_waiting;
};

} // namespace kz
