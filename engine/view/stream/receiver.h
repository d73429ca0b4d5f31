#pragma once

#include "engine/wire/stream/messages.h"
#include "engine/wire/stream/picture.h"

#include <deque>

namespace kz::stream {

/// A player's end of the stream, without the socket: one picture, and the inputs that the host has yet to
/// apply.
class Receiver {
public:
    void welcome(const Welcome& welcome);
    /// Takes an update's payload. False if it had to be dropped.
    bool take(QByteArrayView payload);
    /// False if too many inputs are waiting already.
    bool act(Action action);
    Report report() const;

    const Picture& picture() const { return m_picture; }
    uint8_t tick() const { return m_tick; }
    size_t pendingInputs() const { return m_pending.size(); }
    /// Where the player will be, in the view, once the host has applied every input. Nothing while dead.
    std::optional<Cell> predictedCell() const;
    /// The same for its facing, in a game where that matters.
    std::optional<Direction> predictedFacing() const;
    /// Whether a Fire sent now would fire, the reload apart.
    bool mayFire() const;

private:
    /// The player once the host has applied every input.
    Figure predict() const;
    void acknowledge(uint8_t lastInput);

    Picture m_picture;
    uint8_t m_applied = 0;
    uint8_t m_seen = 0;
    uint8_t m_tick = 0;
    uint8_t m_firstPending = 1;
    std::deque<PlayerInput> m_pending;
};

} // namespace kz::stream
