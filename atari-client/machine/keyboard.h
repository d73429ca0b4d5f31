#pragma once

#include "atari-client/machine/settings.h"

#include <QChar>

#include <array>
#include <optional>

namespace kz::atari {

/// A key as POKEY reports it in KBCODE: six bits of position, $40 for SHIFT and $80 for CONTROL.
enum class Key : Byte {
    Return = 0x0C,
    Escape = 0x1C,
    Space = 0x21,
    Tab = 0x2C,
    Backspace = 0x34,
    Caps = 0x3C,
    Help = 0x11,
    // The arrows are CONTROL with + * - =.
    Left = 0x86,
    Right = 0x87,
    Up = 0x8E,
    Down = 0x8F,
};

/// The key that bears an ASCII character, with SHIFT for a capital. Also knows \n, \r, \b, \t and escape.
std::optional<Key> keyFor(QChar character);

/// ATASCII for each key code below $C0, as the OS offers it through KEYDEF. $80 is a key with no character.
std::array<Byte, 192> keyDefinitions();

/// The stick in port 1.
struct Joystick {
    bool up = false;
    bool down = false;
    bool left = false;
    bool right = false;
    bool fire = false;
};

struct ConsoleKeys {
    bool start = false;
    bool select = false;
    bool option = false;
};

} // namespace kz::atari
