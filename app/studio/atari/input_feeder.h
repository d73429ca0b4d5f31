#pragma once

#include "atari-client/machine/keyboard.h"

#include <deque>

namespace kz {

namespace atari {
class Machine;
}

/// Everything that the user is holding down at one moment.
struct AtariInput {
    std::optional<atari::Key> key;
    atari::Joystick stick;
    atari::ConsoleKeys console;
};

/// Gives the machine each state of the controls for long enough to be seen, however fast they come: a PC
/// reports several keys within one of the Atari's frames. It lives on the machine's thread.
class InputFeeder {
public:
    void push(const AtariInput& input);
    /// Call it after each push and each frame.
    void feed(atari::Machine& machine);

private:
    std::deque<AtariInput> m_waiting;
    std::optional<atari::Key> m_heldKey;
    std::optional<atari::Key> m_releasedKey;
    int64_t m_nextChangeAt = 0;
    int64_t m_releasedAt = 0;
};

} // namespace kz
