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

Figure Receiver::predict() const
{
    const Status& status = m_picture.status;
    Figure self = m_picture.self() ? m_picture.figures[0] : Figure{};
    if (!self.present || status.paused || (status.frozen && !status.keepsMoving))
        return self;
    for (const PlayerInput& input : m_pending) {
        const auto direction = directionOf(input.action);
        if (direction && !status.keepsMoving) {
            const Cell next = m_picture.afterStep(self.cell(), *direction);
            self.x = static_cast<uint8_t>(next.x);
            self.y = static_cast<uint8_t>(next.y);
        }
        if (direction && self.facing && !(status.keepsMoving && *direction == opposite(*self.facing)))
            self.facing = direction;
    }
    return self;
}

std::optional<Cell> Receiver::predictedCell() const
{
    const Figure self = predict();
    return self.present ? std::optional(self.cell()) : std::nullopt;
}

std::optional<Direction> Receiver::predictedFacing() const
{
    return predict().facing;
}

bool Receiver::mayFire() const
{
    const auto cell = predictedCell();
    return cell && m_picture.weapon.look != 0 && !m_picture.status.paused && !m_picture.status.frozen &&
           m_picture.terrainAt(*cell) != Terrain::Sanctuary;
}

} // namespace kz::stream
