#include "engine/view/stream/receiver.h"

#include "engine/wire/stream/update.h"

namespace kz::stream {

void Receiver::welcome(const Welcome& welcome)
{
    m_picture = {};
    m_applied = m_seen = 0;
    acknowledge(welcome.lastInput);
    if (!welcome.resumed)
        m_pending.clear();
    m_firstPending = welcome.lastInput + 1;
}

void Receiver::acknowledge(uint8_t lastInput)
{
    const auto done = static_cast<uint8_t>(lastInput + 1 - m_firstPending);
    if (done > m_pending.size())
        return;
    m_pending.erase(m_pending.begin(), m_pending.begin() + done);
    m_firstPending += done;
}

bool Receiver::take(QByteArrayView payload)
{
    const auto header = headerOf(payload);
    if (!header)
        return false;
    m_seen = header->sequence;
    Picture next = m_picture;
    if (header->base != m_applied || !applyUpdate(next, payload))
        return false;
    m_picture = std::move(next);
    m_applied = m_seen;
    m_tick = header->tick;
    acknowledge(header->lastInput);
    return true;
}

bool Receiver::act(Action action)
{
    if (m_pending.size() >= maxInputsPerReport)
        return false;
    m_pending.push_back({action, m_tick});
    return true;
}

Report Receiver::report() const
{
    return {m_applied, m_seen, false, m_firstPending, {m_pending.begin(), m_pending.end()}};
}

std::optional<Cell> Receiver::predictedCell() const
{
    auto cell = m_picture.self();
    for (const PlayerInput& input : m_pending) {
        if (const auto direction = directionOf(input.action); direction && cell && !m_picture.status.paused)
            cell = m_picture.afterStep(*cell, *direction);
    }
    return cell;
}

} // namespace kz::stream
