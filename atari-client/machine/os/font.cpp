#include "atari-client/machine/os/font.h"

#include <string_view>

namespace kz::atari {
namespace {

constexpr int glyphsPerBand = 8;
constexpr std::string_view drawing =
#include "atari-client/machine/os/font.txt"
    ;

} // namespace

std::array<Byte, 1024> systemFont()
{
    std::array<Byte, 1024> font{};
    int dot = 0;
    for (const char mark : drawing) {
        if (mark != '#' && mark != '.')
            continue;
        const int line = dot / (8 * glyphsPerBand);
        const int glyph = line / 8 * glyphsPerBand + dot / 8 % glyphsPerBand;
        Byte& row = font.at(glyph * 8 + line % 8);
        row = Byte(row << 1 | int(mark == '#'));
        ++dot;
    }
    return font;
}

} // namespace kz::atari
