#include "atari-client/program/client_view.h"

#include "atari-client/machine/machine.h"

#include <QtEndian>

#include <span>
#include <string_view>

namespace kz::atari {
namespace {

/// Where killzone.cfg puts the character sets, and the letters that the host has given its drawings.
constexpr Address textFont = 0x2000;
constexpr Address fieldFonts = 0xA800;
constexpr Address lettersAddress = 0x0680;
constexpr int glyphCount = 128;
constexpr int closeMode = 5;
constexpr int firstWideMode = 6;
constexpr int fieldRows = 20;
constexpr int textColumns = 40;

/// In the order of atari-client/src/atari/charset.cmake.
constexpr Byte firstTextGlyph = 0x40;
constexpr std::string_view textGlyphs = ".#~%_O@Pghkstrbxwmn*+#=--_<>&*";
constexpr std::string_view plainGlyphs = " .#~%_O*+\"-pghkstrbxwmn";

QChar letterOf(std::string_view letters, size_t glyph, Byte code, QChar otherwise)
{
    const QChar letter = glyph < letters.size() ? QChar::fromLatin1(letters[glyph]) : otherwise;
    return glyph < letters.size() && (code & 0x80) ? letter.toUpper() : letter;
}

QString plainTextRow(const ScreenRow& row)
{
    QString text = row.text();
    for (qsizetype column = 0; row.font == textFont && row.mode < firstWideMode && column < text.size();
         ++column) {
        const auto code = Byte(row.codes[column]);
        text[column] = letterOf(textGlyphs, size_t(code & 0x7F) - firstTextGlyph, code, text[column]);
    }
    return text;
}

/// Of the cells whose middles are on the screen.
QStringList plainField(const Screen& screen, std::span<const ScreenRow> rows, const QByteArray& letters)
{
    const bool isClose = rows.front().mode == closeMode;
    const int side = isClose ? 16 : 8;
    const int edge = (Screen::width - 8 * textColumns) / 2;
    const QPoint you = yourPlaceOn(screen).value_or(QPoint(-side, -side));
    const int shownRows = fieldRows * 8 / side;
    QStringList field((fieldRows - shownRows) / 2, QString(textColumns, ' '));
    // Only the first row can have lost lines at its top.
    const int top = rows[1].top - side;
    const int skipped = rows[1].top - rows[0].top <= side / 2 ? 1 : 0;
    for (int y = skipped; y < skipped + shownRows && y < std::ssize(rows); ++y) {
        QString text;
        for (int column = isClose ? rows[y].address % 2 : 0; column < rows[y].codes.size();
             column += side / 8) {
            const QRect cell(screen.lines[rows[y].top].left() + 8 * column, top + y * side, side, side);
            const auto code = Byte(rows[y].codes[column]);
            const int glyph = code % glyphCount;
            if (cell.x() + side / 2 <= edge || cell.x() + side / 2 > Screen::width - edge)
                continue;
            text += cell.contains(you) ? QChar('@')
                    : letters[glyph]   ? QChar::fromLatin1(letters[glyph])
                                       : letterOf(plainGlyphs, glyph, code, '?');
        }
        field << (QString((textColumns - text.size()) / 2, ' ') + text).leftJustified(textColumns);
    }
    field.resize(fieldRows, QString(textColumns, ' '));
    return field;
}

QStringList plainTextWith(const Screen& screen, const QByteArray& letters)
{
    const auto isField = [](const ScreenRow& row) { return (row.font & ~0x400) == fieldFonts; };
    const std::vector<ScreenRow> rows = screen.rows();
    QStringList text;
    for (auto row = rows.begin(); row != rows.end();) {
        const auto end = rows.front().font == textFont ? std::find_if_not(row, rows.end(), isField) : row;
        if (end - row > 1)
            text << plainField(screen, {std::exchange(row, end), end}, letters);
        else
            text << plainTextRow(*row++);
    }
    text.resize(Screen::textRows, QString(textColumns, ' '));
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

QStringList plainText(const Machine& machine)
{
    return plainTextWith(machine.screen(), machine.peek(lettersAddress, glyphCount));
}

QStringList plainText(const Screen& screen)
{
    return plainTextWith(screen, QByteArray(glyphCount, 0));
}

std::optional<QPoint> yourPlaceOn(const Screen& screen)
{
    // The client shows the player in the first three of GTIA's, and hides it at position 0.
    const auto showsYou = [](const ScanLine& line) {
        const auto& graphics = line.objects.graphics;
        return line.objects.positions[0] != 0 && (graphics[0] | graphics[1] | graphics[2]) != 0;
    };
    const auto* first = std::ranges::find_if(screen.lines, showsYou);
    if (first == screen.lines.end())
        return std::nullopt;
    const auto* end = std::find_if(screen.lines.rbegin(), screen.lines.rend(), showsYou).base();
    constexpr int clockAtEdge = 44;
    return QPoint(2 * (first->objects.positions[0] - clockAtEdge) + 8,
                  int(first - screen.lines.begin() + (end - first) / 2));
}

} // namespace kz::atari
