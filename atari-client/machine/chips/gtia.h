#pragma once

#include "atari-client/machine/keyboard.h"
#include "atari-client/machine/screen.h"

namespace kz::atari {

/// Colours, players and missiles, the trigger and the console keys. Collisions and GTIA's own modes are not
/// modelled.
class Gtia {
public:
    explicit Gtia(Video video) : m_video(video) {}

    Byte read(Address address) const;
    void write(Address address, Byte value);
    /// What ANTIC has fetched for a line: a player from 0 to 3, or 4 for the missiles.
    void offerGraphics(int object, Byte graphics);

    /// COLPF0 to COLPF3, then COLBK.
    const std::array<Byte, 5>& colours() const { return m_colours; }
    const PlayerMissiles& objects() const { return m_objects; }
    void setTrigger(bool pressed) { m_trigger = pressed; }
    void setConsoleKeys(const ConsoleKeys& keys) { m_consoleKeys = keys; }

private:
    void setGraphics(int object, Byte graphics);

    Video m_video;
    std::array<Byte, 5> m_colours{};
    PlayerMissiles m_objects;
    Byte m_gractl = 0;
    bool m_hasShownObjects = false;
    bool m_trigger = false;
    ConsoleKeys m_consoleKeys;
    Byte m_consoleOutput = 0;
};

} // namespace kz::atari
