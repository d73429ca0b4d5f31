#include "engine/host/room/room_clock.h"

namespace kz {
namespace {

constexpr qint64 nsPerMs = 1'000'000;
/// After a longer stall, such as a sleeping laptop, the game carries on from where it was rather than racing
/// to catch up.
constexpr qint64 mostCatchUpNs = 250 * nsPerMs;
/// Rooms take turns. A light one makes up its missed beats within one turn, or it would run no faster than
/// the heaviest.
constexpr qint64 catchUpTurnNs = 5 * nsPerMs;

} // namespace

RoomClock::RoomClock(std::function<std::optional<qint64>()> beat, std::function<void(const Pace&)> onPace)
    : m_beat(std::move(beat))
    , m_onPace(std::move(onPace))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { strike(); });
}

void RoomClock::start()
{
    if (m_elapsed.isValid())
        return;
    m_elapsed.start();
    m_pace.restart();
    m_dueNs = 0;
    m_timer.start(0);
}

void RoomClock::strike()
{
    const qint64 startNs = m_elapsed.nsecsElapsed();
    m_dueNs = std::max(m_dueNs, startNs - mostCatchUpNs);
    do {
        const std::optional<qint64> periodNs = m_beat();
        if (!periodNs)
            return m_elapsed.invalidate();
        if (const auto pace = m_pace.noteBeat(m_elapsed.nsecsElapsed(), *periodNs))
            m_onPace(*pace);
        m_dueNs += *periodNs;
    } while (m_dueNs <= startNs && m_elapsed.nsecsElapsed() < startNs + catchUpTurnNs);
    const qint64 waitNs = std::max<qint64>(0, m_dueNs - m_elapsed.nsecsElapsed() + nsPerMs / 2);
    m_timer.start(static_cast<int>(waitNs / nsPerMs));
}

} // namespace kz
