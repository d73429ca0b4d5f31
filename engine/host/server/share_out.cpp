#include "engine/host/server/share_out.h"

#include <QtConcurrentRun>

#include <atomic>

namespace kz {

void shareOut(QThreadPool& pool, size_t count, size_t perThread, const std::function<void(size_t)>& work)
{
    std::atomic<size_t> next = 0;
    const auto takeTurns = [&] {
        for (size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<QFuture<void>> helpers;
    while (helpers.size() + 1 < std::min<size_t>(count / perThread, pool.maxThreadCount()))
        helpers.push_back(QtConcurrent::run(&pool, takeTurns));
    takeTurns();
    for (QFuture<void>& helper : helpers)
        helper.waitForFinished();
}

} // namespace kz
