#pragma once

#include "engine/host/host_options.h"

#include <deque>
#include <mutex>

namespace kz {

/// Tapped beats on their way from the host's thread to one that may be busy. It drops the oldest rather than
/// grow, and only the newest keeps its pictures.
class TapQueue {
public:
    explicit TapQueue(qsizetype mostBytes = 8 << 20) : m_mostBytes(mostBytes) {}

    /// True if it was empty, so that the taker must be told.
    bool put(TappedBeat beat);
    std::deque<TappedBeat> takeAll();

private:
    std::mutex m_mutex;
    qsizetype m_mostBytes;
    qsizetype m_heldBytes = 0;
    std::deque<TappedBeat> m_beats;
};

} // namespace kz
