#include "engine/view/stream/sender.h"

#include "engine/view/prefetch.h"
#include "engine/wire/framing.h"

namespace kz::stream {
namespace {

constexpr int secondMs = 1000;
constexpr int mostInFlight = 48;
constexpr int mostUnapplied = 100;

/// What a round trip may exceed the least one by: the wait for a report, and a full update's time on the
/// line. That takes 70 ms at 19200 baud, and longer for a client that asks for fewer bytes a second.
int slackMsOf(const Limits& limits)
{
    constexpr int usual = 200;
    constexpr int most = 300;
    constexpr int awaitingReport = 140;
    return limits.bytesPerSecond == 0
               ? usual
               : std::clamp(awaitingReport + secondMs * limits.budget / limits.bytesPerSecond, usual, most);
}

} // namespace

int Allowance::available(Millis now)
{
    const int budget = std::min(m_limits.budget, maxBudget);
    if (m_limits.bytesPerSecond == 0)
        return budget;
    for (; !m_lastSecond.empty() && m_lastSecond.front().first <= now - secondMs; m_lastSecond.pop_front())
        m_spentLastSecond -= m_lastSecond.front().second;
    const Millis elapsed = now - std::exchange(m_refilled, now).value_or(now - secondMs);
    m_thousandths = std::min<int64_t>(m_thousandths + elapsed * m_limits.bytesPerSecond, budget * secondMs);
    return std::min(static_cast<int>(m_thousandths / secondMs), m_limits.bytesPerSecond - m_spentLastSecond);
}

int Allowance::spare(Millis now, int periodMs)
{
    int most = available(now);
    if (m_limits.bytesPerSecond == 0)
        return most;
    // Each second that holds this frame must also hold a least one at each of its later turns, even an early
    // one.
    int left = m_limits.bytesPerSecond - m_spentLastSecond;
    auto oldest = m_lastSecond.begin();
    for (Millis turn = now + periodMs / 2; turn < now + secondMs && most > minBudget; turn += periodMs) {
        for (; oldest != m_lastSecond.end() && oldest->first <= turn - secondMs; ++oldest)
            left += oldest->second;
        left -= minBudget;
        most = std::min(most, left);
    }
    return most;
}

void Allowance::spend(Millis now, int bytes)
{
    if (m_limits.bytesPerSecond == 0)
        return;
    available(now);
    m_lastSecond.emplace_back(now, bytes);
    m_spentLastSecond += bytes;
    m_thousandths -= bytes * secondMs;
}

Sender::Sender(const Limits& limits) : m_limits(limits), m_allowance(limits) {}

int Sender::fullWindow() const
{
    return std::min(mostInFlight, (m_leastRoundTrip.value_or(0) + slackMsOf(m_limits)) / m_periodMs + 1);
}

bool Sender::isDue(Millis now, int periodMs)
{
    m_periodMs =
        std::max({1, periodMs, m_limits.updatesPerSecond > 0 ? secondMs / m_limits.updatesPerSecond : 0});
    if (now + periodMs / 2 < m_nextTurn || m_allowance.available(now) < minBudget || hasLostTouch())
        return false;
    // With the window full, all that is in flight may have been lost. An empty update makes the client say
    // so.
    const int patienceMs = (m_roundTrip.value_or(0) + slackMsOf(m_limits) / 2) << std::min(m_probes, 3);
    return !isBlocked() || now - m_lastSent >= std::min(patienceMs, secondMs);
}

void Sender::prepare() const
{
    prefetch<TextLine>(m_mirror.picture.lines);
    prefetch<Figure>(m_mirror.picture.figures);
    prefetch<EntityId>(m_mirror.ids);
    m_log.prepare();
}

QByteArray Sender::nextFrame(const Scene& scene, uint8_t tick, uint8_t lastInput, Millis now)
{
    const bool probing = isBlocked();
    m_probes = probing ? m_probes + 1 : 0;
    ++m_newest;
    UpdateHeader header{static_cast<uint8_t>(m_newest & sequenceMask), tick, lastInput,
                        static_cast<uint8_t>(m_base & sequenceMask)};
    QByteArray payload;
    if (probing) {
        header.lastInput = m_mirror.lastInput;
        header.tick = m_mirror.tick;
        payload = UpdateWriter(header).payload();
    } else {
        // On a line so bad that repairs fail in a row, shorter frames get through where long ones cannot.
        const int size =
            std::max(minBudget, m_allowance.spare(now, m_periodMs) >> std::clamp(m_failedRepairs - 1, 0, 5));
        payload = m_planner.plan(m_mirror, scene, header, m_limits.slotCount, payloadCapacity(size));
        m_mirror.lastInput = lastInput;
        m_mirror.tick = tick;
    }
    m_log.add(m_newest, m_base, payload, m_mirror, m_applied);
    m_mirror.filled = {};
    m_base = m_newest;
    m_sentAt[header.sequence] = static_cast<uint32_t>(now);
    m_lastSent = now;
    if (m_limits.updatesPerSecond > 0)
        m_nextTurn = std::max(m_nextTurn, now - m_periodMs / 2) + m_periodMs;
    QByteArray frame = toFrame(payload);
    m_allowance.spend(now, static_cast<int>(frame.size()));
    return frame;
}

int64_t Sender::numberOf(uint8_t sequence) const
{
    return m_newest - ((m_newest - sequence) & sequenceMask);
}

void Sender::measure(int roundTripMs)
{
    m_roundTrip = roundTripMs;
    m_leastRoundTrip = std::min(roundTripMs, m_leastRoundTrip.value_or(INT_MAX));
    // A round trip that grows means that updates are queueing somewhere, so keep fewer on the way.
    const int window = std::min(m_window, fullWindow());
    m_window = roundTripMs > *m_leastRoundTrip + slackMsOf(m_limits) ? std::max(1, window / 2) : window + 1;
}

void Sender::receive(const Report& report, Millis now)
{
    const int64_t applied = numberOf(report.applied);
    const int64_t seen = numberOf(report.seen);
    if (applied < m_applied || seen < applied || seen < m_seen)
        return;
    if (seen > std::exchange(m_seen, seen))
        measure(static_cast<int>(static_cast<uint32_t>(now) - m_sentAt[seen & sequenceMask]));
    m_applied = applied;
    if (applied >= m_lastRepair)
        m_failedRepairs = 0;
    // A gap that was seen before the last repair arrived is being dealt with already.
    if (seen != applied && seen >= m_lastRepair) {
        m_failedRepairs += applied < m_lastRepair ? 1 : 0;
        m_mirror = m_log.after(applied);
        m_base = applied;
        m_lastRepair = m_newest + 1;
    }
}

bool Sender::hasLostTouch() const
{
    return m_newest - m_applied >= mostUnapplied;
}

} // namespace kz::stream
