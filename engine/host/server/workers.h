#pragma once

#include <QtGlobal>

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace kz {

/// Threads that help their owner's with a loop, up to one for each further core. They start when first
/// needed.
class Workers {
public:
    Workers() = default;
    ~Workers();
    Q_DISABLE_COPY_MOVE(Workers)

    /// Calls `work` with each index below `count` and returns when all are done. The caller's thread starts
    /// at once, and is joined by a helper for each further `perThread` indexes.
    void forEach(size_t count, size_t perThread, const std::function<void(size_t)>& work);
    /// How many calls the helpers have taken off the owner's thread so far.
    size_t callsByHelpers() const { return m_callsByHelpers; }

private:
    void help();
    size_t takeCalls();

    std::mutex m_mutex;
    std::condition_variable m_workToDo;
    std::condition_variable m_workDone;
    const std::function<void(size_t)>* m_work = nullptr;
    size_t m_count = 0;
    std::atomic<size_t> m_next = 0;
    size_t m_helpersWanted = 0;
    size_t m_helpersBusy = 0;
    size_t m_callsByHelpers = 0;
    bool m_stopping = false;
    std::vector<std::thread> m_threads;
};

} // namespace kz
