#pragma once

#include "atari-client/machine/keyboard.h"

namespace kz::atari {

/// Colours, the trigger and the console keys. Players, missiles and GTIA's own modes are not modelled.
class Gtia {
public:
    explicit Gtia(Video video) : m_video(video) {}

    Byte read(Address address) const;
    void write(Address address, Byte value);

    /// COLPF0 to COLPF3, then COLBK.
    const std::array<Byte, 5>& colours() const { return m_colours; }
    void setTrigger(bool pressed) { m_trigger = pressed; }
    void setConsoleKeys(const ConsoleKeys& keys) { m_consoleKeys = keys; }

private:
    Video m_video;
    std::array<Byte, 5> m_colours{};
    bool m_trigger = false;
    ConsoleKeys m_consoleKeys;
    Byte m_consoleOutput = 0;
};

} // namespace kz::atari
