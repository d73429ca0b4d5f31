#include "app/studio/watch/projector/replay_source.h"

namespace kz {

ReplaySource::ReplaySource(QObject* parent) : FrameSource(parent)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &ReplaySource::showNext);
}

bool ReplaySource::play(std::shared_ptr<const record::Footage> footage, Tick tick, record::Position near)
{
    constexpr double leadInSeconds = 3;
    stop();
    auto head = std::make_unique<record::Playhead>(*footage);
    if (!head->seekTick(tick, near) || head->view().tick != tick)
        return false;
    m_footage = std::move(footage);
    m_head = std::move(head);
    m_moment = m_head->position();
    m_first = m_footage->positionAt(m_footage->secondsAt(m_moment) - leadInSeconds);
    for (const record::MatchMark& mark : m_footage->matches()) {
        if (!mark.isEnd && mark.position <= m_moment)
            m_first = std::max(m_first, mark.position);
    }
    m_next = m_first;
    showNext();
    return isPlaying();
}

void ReplaySource::stop()
{
    m_timer.stop();
    if (std::exchange(m_head, nullptr))
        emit cleared({});
    m_footage.reset();
}

void ReplaySource::showNext()
{
    constexpr int holdMs = 1500;
    const record::Position shown = m_next;
    if (!m_head->seek(shown))
        return stop();
    const int rate = view().world->rules.tickRate;
    m_next = shown == m_moment ? m_first : shown + 1;
    m_timer.start(shown == m_moment ? holdMs : (m_moment - shown <= rate * 3 / 4 ? 2500 : 1000) / rate);
    emit frameReady(shown == m_first ? Continuity::Jump : Continuity::Next);
}

} // namespace kz
