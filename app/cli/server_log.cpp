#include "app/cli/server_log.h"

#include "engine/wire/names.h"

#include <QDateTime>

#include <condition_variable>
#include <csignal>
#include <thread>

namespace kz::cli {
namespace {

constexpr qsizetype mostWaitingBytes = 1 << 20;
constexpr int standardError = 2;

QByteArray lineOf(const QString& text)
{
    return (QDateTime::currentDateTimeUtc().toString(Qt::ISODate) + ' ' + plainText(text) + '\n').toUtf8();
}

} // namespace

struct ServerLog::Queue {
    void drain()
    {
        // Not through stdio, whose lock a stuck write would hold against exit().
        QFile output;
        output.open(standardError, QIODevice::WriteOnly | QIODevice::Unbuffered);
        std::unique_lock lock(mutex);
        while (!closing || !waiting.isEmpty()) {
            changed.wait(lock, [this] { return closing || !waiting.isEmpty(); });
            QByteArray lines = std::exchange(waiting, {});
            if (dropped > 0)
                lines += lineOf(QString("%1 lines were dropped, as the log was not being read").arg(dropped));
            dropped = 0;
            lock.unlock();
            output.write(lines);
            lock.lock();
        }
        drained = true;
        changed.notify_all();
    }

    std::mutex mutex;
    std::condition_variable changed;
    QByteArray waiting;
    qint64 dropped = 0;
    bool closing = false;
    bool drained = false;
};

ServerLog::ServerLog() : m_queue(std::make_shared<Queue>())
{
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // Keep serving if the log's reader quits.
#endif
    std::thread(&Queue::drain, m_queue).detach();
}

ServerLog::~ServerLog()
{
    std::unique_lock lock(m_queue->mutex);
    m_queue->closing = true;
    m_queue->changed.notify_all();
    m_queue->changed.wait_for(lock, std::chrono::seconds(1), [this] { return m_queue->drained; });
}

void ServerLog::write(const QString& text)
{
    const std::lock_guard lock(m_queue->mutex);
    if (m_queue->waiting.size() < mostWaitingBytes)
        m_queue->waiting += lineOf(text);
    else
        ++m_queue->dropped;
    m_queue->changed.notify_all();
}

} // namespace kz::cli
