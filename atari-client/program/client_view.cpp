#include "atari-client/program/client_view.h"

#include "atari-client/machine/machine.h"

#include <QtEndian>

#include <string_view>

namespace kz::atari {
namespace {

/// Where killzone.cfg puts the character sets.
constexpr Address textFont = 0x2000;
constexpr Address fieldFont = 0x2400;
constexpr int firstWideMode = 6;

/// The glyphs from `firstGlyph` on, in the order of atari-client/src/atari/charset.cmake.
constexpr Byte firstGlyph = 0x40;
constexpr std::string_view textGlyphs = ".#~%_O@Pghkstrbxwmn*+#=--_<>&*";
constexpr std::string_view fieldGlyphs = ".#~%_O@pghkstrbxwmn*+@@@@@\"y!)=$[fjqv|-d^ce/i?zl&ppppppppppppppp";
static_assert(fieldGlyphs.size() == 64);

QString plainRow(const ScreenRow& row)
{
    QString text = row.text();
    if ((row.font != textFont && row.font != fieldFont) || row.mode >= firstWideMode)
        return text;
    const std::string_view glyphs = row.font == textFont ? textGlyphs : fieldGlyphs;
    for (qsizetype column = 0; column < text.size(); ++column) {
        const auto code = Byte(row.codes[column]);
        const int glyph = (code & 0x7F) - firstGlyph;
        if (glyph < 0 || glyph >= std::ssize(glyphs))
            continue;
        const QChar character = QLatin1Char(glyphs[glyph]);
        const bool isRed = code & 0x80;
        text[column] = isRed ? character.toUpper() : character;
    }
    return text;
}

} // namespace

std::optional<ClientState> clientState(const Machine& machine)
{
    return clientState(machine.peek(ClientState::address, ClientState::size));
}

// The bytes are `struct Published` of atari-client/src/session/published.h.
std::optional<ClientState> clientState(const QByteArray& memory)
{
    if (memory.size() < ClientState::size || !memory.startsWith("KZ1"))
        return std::nullopt;
    const auto at = [&](int offset) { return int(Byte(memory[offset])); };
    if (at(7) > int(ClientState::Link::NDevice))
        return std::nullopt;
    return ClientState{qFromLittleEndian<quint32>(memory.constData() + 3), ClientState::Link(at(7)), at(8),
                       QRect(at(9), at(10), at(11), at(12))};
}

QStringList plainText(const Screen& screen)
{
    const std::vector<ScreenRow> rows = screen.rows();
    QStringList text = Screen::textOf(rows);
    for (qsizetype row = 0; row < std::min<qsizetype>(text.size(), std::ssize(rows)); ++row)
        text[row] = plainRow(rows[row]);
    return text;
}

} // namespace kz::atari
