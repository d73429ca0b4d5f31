#include "engine/host/server/workers.h"

#include <QThread>

namespace kz {

Workers::~Workers()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_workToDo.notify_all();
    for (std::thread& thread : m_threads)
        thread.join();
}

void Workers::forEach(size_t count, size_t perThread, const std::function<void(size_t)>& work)
{
    static const auto cores = static_cast<size_t>(QThread::idealThreadCount());
    const size_t helpers = std::clamp<size_t>(count / perThread, 1, cores) - 1;
    while (m_threads.size() < helpers)
        m_threads.emplace_back(&Workers::help, this);

    std::unique_lock lock(m_mutex);
    m_work = &work;
    m_count = count;
    m_next = 0;
    m_helpersWanted = helpers;
    lock.unlock();
    for (size_t woken = 0; woken < helpers; ++woken)
        m_workToDo.notify_one();
    takeCalls();

    lock.lock();
    // A helper that has not woken yet is not waited for.
    m_helpersWanted = 0;
    m_workDone.wait(lock, [this] { return m_helpersBusy == 0; });
    m_work = nullptr;
}

void Workers::help()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_workToDo.wait(lock, [this] { return m_stopping || m_helpersWanted > 0; });
        if (m_stopping)
            return;
        --m_helpersWanted;
        ++m_helpersBusy;
        lock.unlock();
        const size_t calls = takeCalls();
        lock.lock();
        m_callsByHelpers += calls;
        --m_helpersBusy;
        m_workDone.notify_one();
    }
}

size_t Workers::takeCalls()
{
    // Relaxed, so that ThreadSanitizer does not take one call to come before another and miss their races.
    const auto take = [this] { return m_next.fetch_add(1, std::memory_order_relaxed); };
    size_t calls = 0;
    for (size_t index = take(); index < m_count; index = take(), ++calls)
        (*m_work)(index);
    return calls;
}

} // namespace kz
