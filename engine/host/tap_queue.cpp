#include "engine/host/tap_queue.h"

namespace kz {
namespace {

qsizetype memoryOf(const TappedBeat& beat)
{
    constexpr int bookkeeping = 128;
    qsizetype bytes = bookkeeping;
    for (const TappedFrame& frame : beat.frames)
        bytes += bookkeeping + frame.bytes.size();
    return bytes;
}

} // namespace

bool TapQueue::put(TappedBeat beat)
{
    const std::scoped_lock lock(m_mutex);
    const bool wasEmpty = m_beats.empty();
    if (!wasEmpty)
        m_beats.back().pictures = ToldPictures();
    m_heldBytes += memoryOf(beat);
    m_beats.push_back(std::move(beat));
    for (; m_heldBytes > m_mostBytes && m_beats.size() > 1; m_beats.pop_front())
        m_heldBytes -= memoryOf(m_beats.front());
    return wasEmpty;
}

std::deque<TappedBeat> TapQueue::takeAll()
{
    const std::scoped_lock lock(m_mutex);
    m_heldBytes = 0;
    return std::exchange(m_beats, {});
}

} // namespace kz
