#pragma once

#include <functional>

class QThreadPool;

namespace kz {

/// Calls `work` with each index below `count` and returns when all are done. The caller's thread starts at
/// once, and is joined by one of the pool's for each further `perThread` indexes.
void shareOut(QThreadPool& pool, size_t count, size_t perThread, const std::function<void(size_t)>& work);

} // namespace kz
