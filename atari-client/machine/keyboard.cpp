#include "atari-client/machine/keyboard.h"

#include <string_view>

namespace kz::atari {
namespace {

constexpr char unused = '~';
constexpr Byte noCharacter = 0x80;

// What each key bears, in the order of their codes.
constexpr std::string_view plain = "lj;~~k+*"
                                   "o~pu~i-="
                                   "v~c~~bxz"
                                   "4~36~521"
                                   ", .n~m/~"
                                   "r~ey~twq"
                                   "9~07~8<>"
                                   "fhd~~gsa";
constexpr std::string_view shifted = "LJ:~~K\\^"
                                     "O~PU~I_|"
                                     "V~C~~BXZ"
                                     "$~#&~%\"!"
                                     "[ ]N~M?~"
                                     "R~EY~TWQ"
                                     "(~)'~@~~"
                                     "FHD~~GSA";
static_assert(plain.size() == 64 && shifted.size() == 64);

} // namespace

std::optional<Key> keyFor(QChar character)
{
    switch (character.unicode()) {
    case '\n':
    case '\r': return Key::Return;
    case '\b': return Key::Backspace;
    case '\t': return Key::Tab;
    case 0x1B: return Key::Escape;
    default: break;
    }
    const char ascii = character.toLatin1();
    if (ascii == unused)
        return std::nullopt;
    if (const size_t code = plain.find(ascii); code != std::string_view::npos)
        return Key(code);
    if (const size_t code = shifted.find(ascii); code != std::string_view::npos)
        return Key(code | 0x40);
    return std::nullopt;
}

std::array<Byte, 192> keyDefinitions()
{
    std::array<Byte, 192> table{};
    for (size_t code = 0; code < 64; ++code) {
        const bool isLetter = plain[code] >= 'a' && plain[code] <= 'z';
        table[code] = plain[code] == unused ? noCharacter : Byte(plain[code]);
        table[code + 64] = shifted[code] == unused ? noCharacter : Byte(shifted[code]);
        table[code + 128] = isLetter ? Byte(plain[code] & 0x1F) : noCharacter;
    }
    const auto define = [&](Key key, Byte alone, Byte shift, Byte control) {
        table[Byte(key)] = alone;
        table[Byte(key) + 64] = shift;
        table[Byte(key) + 128] = control;
    };
    define(Key::Return, 0x9B, 0x9B, 0x9B);
    define(Key::Escape, 0x1B, 0x1B, 0x1B);
    define(Key::Space, ' ', ' ', ' ');
    define(Key::Tab, 0x7F, 0x9F, 0x9E);
    define(Key::Backspace, 0x7E, 0x9C, 0xFE);
    define(Key::Caps, 0x82, 0x83, 0x84);
    table[Byte(Key::Up)] = 0x1C;
    table[Byte(Key::Down)] = 0x1D;
    table[Byte(Key::Left)] = 0x1E;
    table[Byte(Key::Right)] = 0x1F;
    return table;
}

} // namespace kz::atari
