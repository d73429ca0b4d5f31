#include "engine/world/art/drawing.h"

#include "engine/world/world.h"

#include <QFile>
#include <QHash>

namespace kz {
namespace {

void readHeading(Drawing& drawing, const QByteArrayList& words)
{
    drawing.name = QString::fromUtf8(words[1]);
    std::vector<uint32_t> colours;
    for (const QByteArray& word : words.sliced(2)) {
        if (word.startsWith('#'))
            colours.push_back(word.sliced(1).toUInt(nullptr, 16));
        drawing.turns |= word == "turns";
    }
    for (size_t glyph = 0; glyph < glyphNames.size(); ++glyph) {
        if (words.contains(glyphNames[glyph]))
            drawing.like = static_cast<Glyph>(glyph);
    }
    drawing.isGround = colours.size() == ArtPalette().size();
    if (drawing.isGround)
        std::ranges::transform(colours, drawing.palette.emplace().begin(),
                               [](uint32_t rgb) { return rgb | 0xff000000U; });
    else if (!colours.empty())
        drawing.colour = colours.front();
}

template <typename Grid>
void readRow(Grid& grid, int y, const QByteArray& row)
{
    for (qsizetype x = 0; x < row.size(); ++x)
        grid.at(y * row.size() + x) = row[x] == '.' ? 0 : row[x] - '0';
}

void readRows(Drawing& drawing, QFile& file)
{
    for (int y = 0; y < artSide; ++y) {
        const QByteArrayList rows = file.readLine().simplified().split(' ');
        readRow(drawing.pixels, y, rows[0]);
        for (const QByteArray& row : rows.sliced(1)) {
            if (row.size() == artSide)
                readRow(drawing.secondFrame ? *drawing.secondFrame : drawing.secondFrame.emplace(), y, row);
            else
                readRow(drawing.atari ? *drawing.atari : drawing.atari.emplace(), y, row);
        }
    }
}

std::vector<Drawing> readBundledDrawings()
{
    std::vector<Drawing> drawings;
    for (const char* sheet : {"glyphs", "grounds", "things", "creatures"}) {
        QFile file(QString(":/glyphs/%1.txt").arg(sheet));
        if (!file.open(QIODevice::ReadOnly))
            qFatal("The drawings are not linked in");
        while (!file.atEnd()) {
            const QByteArrayList words = file.readLine().simplified().split(' ');
            if (words.size() < 2 || words[0] != "glyph")
                continue;
            readHeading(drawings.emplace_back(), words);
            readRows(drawings.back(), file);
        }
    }
    return drawings;
}

} // namespace

const std::vector<Drawing>& bundledDrawings()
{
    static const std::vector<Drawing> drawings = readBundledDrawings();
    return drawings;
}

const Drawing* findBundledDrawing(const QString& name)
{
    static const auto byName = [] {
        QHash<QString, const Drawing*> index;
        for (const Drawing& drawing : bundledDrawings())
            index.insert(drawing.name, &drawing);
        return index;
    }();
    return byName.value(name);
}

const Drawing* findDrawing(const World& world, const QString& name)
{
    const auto own = std::ranges::find(world.drawings, name, &Drawing::name);
    return own != world.drawings.end() ? &*own : findBundledDrawing(name);
}

Pixels turnedTo(const Pixels& pixels, Direction heading)
{
    constexpr int last = artSide - 1;
    Pixels result{};
    for (int y = 0; y < artSide; ++y) {
        for (int x = 0; x < artSide; ++x) {
            // In the order of Direction.
            const std::array<Cell, 4> places{{{y, last - x}, {last - y, x}, {last - x, y}, {x, y}}};
            const Cell to = places[static_cast<size_t>(heading)];
            result[to.y * artSide + to.x] = pixels[y * artSide + x];
        }
    }
    return result;
}

} // namespace kz
