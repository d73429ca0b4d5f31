#include "engine/import/art/art_readers.h"
#include "engine/import/picture.h"
#include "engine/world/art/appearance.h"
#include "engine/world/art/colours.h"

#include <QImage>

#include <map>
#include <numeric>
#include <span>

namespace kz {
namespace {

/// How many pixels have each colour. Clear ones are 0.
using ColourTally = std::map<QRgb, int>;

QRgb flatPixel(const QImage& image, int x, int y)
{
    const QRgb pixel = reinterpret_cast<const QRgb*>(image.constScanLine(y))[x];
    return qAlpha(pixel) < 128 ? 0 : pixel | 0xff000000;
}

QRgb commonestIn(const ColourTally& tally)
{
    return std::ranges::max_element(tally, {}, &ColourTally::value_type::second)->first;
}

/// How many times the picture was enlarged, at most.
int enlargementOf(const QImage& image)
{
    int scale = std::gcd(image.width(), image.height());
    for (int y = 0; y < image.height() && scale > 1; ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (x > 0 && flatPixel(image, x, y) != flatPixel(image, x - 1, y))
                scale = std::gcd(scale, x);
            if (y > 0 && flatPixel(image, x, y) != flatPixel(image, x, y - 1))
                scale = std::gcd(scale, y);
        }
    }
    return scale;
}

int cellsAlong(int length, const SheetLayout& layout)
{
    return std::max(0, (length - layout.margin + layout.gap) / (layout.cell + layout.gap));
}

bool fitsExactly(const QImage& image, const SheetLayout& layout)
{
    return std::ranges::all_of(std::array{image.width(), image.height()}, [&](int length) {
        const int used = length - 2 * layout.margin + layout.gap;
        return used > 0 && used % (layout.cell + layout.gap) == 0;
    });
}

std::vector<QPoint> cornersOfCells(const QImage& image, const SheetLayout& layout)
{
    const int columns = cellsAlong(image.width(), layout);
    const int rows = cellsAlong(image.height(), layout);
    std::vector<QPoint> corners;
    for (int index = 0; index < std::min(columns * rows, maxDrawingsInFile + 1); ++index)
        corners.push_back(QPoint(index % columns, index / columns) * (layout.cell + layout.gap) +
                          QPoint(layout.margin, layout.margin));
    return corners;
}

/// How much the colours change across a set of lines, on average.
struct Contrast {
    double sum = 0;
    int pixels = 0;
    int lines = 0;

    void addLine(const QImage& image, int at, bool isColumn)
    {
        const int length = isColumn ? image.height() : image.width();
        for (int along = 0; along < length; ++along) {
            const QRgb one = isColumn ? flatPixel(image, at, along) : flatPixel(image, along, at);
            const QRgb other = isColumn ? flatPixel(image, at - 1, along) : flatPixel(image, along, at - 1);
            sum += (one == 0) != (other == 0) ? 64 : std::min(64, std::abs(qGray(one) - qGray(other)));
        }
        pixels += length;
        ++lines;
    }

    double mean() const { return sum / std::max(1, pixels); }
};

/// Where pictures meet, colours change more than within them, or less if they have a clear border. The cells
/// are too small if only every `factor`th seam is like that, and the others are like the cells' middles.
bool cutsThroughPictures(const QImage& image, int cell, int factor)
{
    Contrast outer;
    Contrast inner;
    Contrast middles;
    for (const bool isColumn : {true, false}) {
        for (int at = cell; at < (isColumn ? image.width() : image.height()); at += cell) {
            (at / cell % factor == 0 ? outer : inner).addLine(image, at, isColumn);
            middles.addLine(image, at - cell / 2, isColumn);
        }
    }
    const double apart = std::abs(outer.mean() - inner.mean());
    return outer.lines >= 4 && apart > std::max(outer.mean(), inner.mean()) / 4 &&
           apart > 2 * std::abs(inner.mean() - middles.mean());
}

/// Sheets of 16, 24 or 32 pixels are also whole numbers of 8.
SheetLayout widenedToItsPictures(const QImage& image, SheetLayout layout)
{
    for (const int factor : {2, 2, 3}) {
        const SheetLayout wider{layout.cell * factor};
        if (layout.gap == 0 && wider.cell <= maxSheetCell && fitsExactly(image, wider) &&
            cutsThroughPictures(image, layout.cell, factor))
            layout = wider;
    }
    return layout;
}

SheetLayout guessedGrid(const QImage& image)
{
    const int enlarged = enlargementOf(image);
    constexpr std::array<SheetLayout, 6> usual{
        {{8, 0, 0}, {8, 1, 0}, {8, 1, 1}, {16, 1, 0}, {16, 1, 1}, {16, 2, 1}}};
    for (const SheetLayout& plain : usual) {
        for (int scale = std::min(enlarged, maxSheetCell / plain.cell); scale > 0; --scale) {
            const SheetLayout layout{plain.cell * scale, plain.gap * scale, plain.margin * scale};
            if (enlarged % scale == 0 && fitsExactly(image, layout))
                return widenedToItsPictures(image, layout);
        }
    }
    const int shorter = std::min(image.width(), image.height());
    const bool isOneRow = std::max(image.width(), image.height()) % shorter == 0 && shorter <= 4 * artSide;
    return {isOneRow ? shorter : artSide};
}

/// Of so many samples that a photograph costs no more than a sheet.
ColourTally coloursIn(const QImage& image, const QRect& part, int samplesAlong)
{
    ColourTally tally;
    for (int y = part.top(); y <= part.bottom(); y += std::max(1, part.height() / samplesAlong) | 1) {
        for (int x = part.left(); x <= part.right(); x += std::max(1, part.width() / samplesAlong) | 1)
            ++tally[flatPixel(image, x, y)];
    }
    return tally;
}

/// A sheet without transparency has a background if that is magenta, or is in most of its cells' corners.
bool hasBackground(const QImage& image, const SheetLayout& layout, const ColourTally& colours)
{
    const QRgb commonest = commonestIn(colours);
    const std::vector<QPoint> cells = cornersOfCells(image, layout);
    if (colours.contains(0) || commonest == qRgb(255, 0, 255))
        return commonest == qRgb(255, 0, 255);
    size_t corners = 0;
    for (const QPoint cell : cells) {
        for (const int x : {0, layout.cell - 1}) {
            for (const int y : {0, layout.cell - 1})
                corners += flatPixel(image, cell.x() + x, cell.y() + y) == commonest ? 1 : 0;
        }
    }
    return corners >= 3 * cells.size();
}

/// Each pixel is the commonest colour of its part of the cell.
void sampleCell(std::vector<QRgb>& pixels, const QImage& image, QPoint corner, int cell, QRgb background)
{
    for (int y = 0; y < artSide; ++y) {
        for (int x = 0; x < artSide; ++x) {
            const QPoint from(x * cell / artSide, y * cell / artSide);
            const QSize size((x + 1) * cell / artSide - from.x(), (y + 1) * cell / artSide - from.y());
            ColourTally tally = coloursIn(image, {corner + from, size.expandedTo({1, 1})}, 3);
            const int clear = std::exchange(tally[0], 0) + std::exchange(tally[background], 0);
            int drawn = 0;
            for (const auto& [colour, count] : tally)
                drawn += count;
            pixels.push_back(drawn >= clear ? commonestIn(tally) : 0);
        }
    }
}

/// The commonest, and then whichever would be missed most.
std::vector<QRgb> chiefColours(const ColourTally& tally, size_t most)
{
    std::vector<QRgb> chosen{commonestIn(tally)};
    const auto missed = [&](const ColourTally::value_type& entry) {
        int nearest = INT_MAX;
        for (const QRgb colour : chosen)
            nearest = std::min(nearest, colourDifference(colour, entry.first));
        return nearest * entry.second;
    };
    while (chosen.size() < std::min(most, tally.size()))
        chosen.push_back(std::ranges::max_element(tally, {}, missed)->first);
    std::ranges::sort(chosen, {}, [](QRgb colour) { return std::pair(qGray(colour), colour); });
    return chosen;
}

/// A figure in one colour, with or without its shade and highlight, can take a team's or a mob's colour.
void chooseColours(Drawing& drawing, const ColourTally& tally)
{
    const std::vector<QRgb> chief = chiefColours(tally, drawing.isGround ? 4 : 3);
    for (const QRgb main : chief) {
        drawing.colour = main & RGB_MASK;
        const ArtPalette tints = appearanceOf(drawing).palette();
        const auto isATint = [&](const auto& entry) { return std::ranges::count(tints, entry.first) > 0; };
        if (!drawing.isGround && std::ranges::all_of(tally, isATint))
            return;
    }
    drawing.colour.reset();
    ArtPalette& palette = drawing.palette.emplace();
    const int count = static_cast<int>(chief.size());
    const int first = std::max(drawing.isGround ? 0 : 1, 3 - count);
    for (int value = drawing.isGround ? 0 : 1; value < std::ssize(palette); ++value)
        palette[value] = chief[std::clamp(value - first, 0, count - 1)];
}

/// `pixels` are those of one frame, or of two.
Drawing drawingOf(std::span<const QRgb> pixels, int& reduced)
{
    ColourTally tally;
    for (const QRgb pixel : pixels)
        ++tally[pixel];
    Drawing drawing{.isGround = tally.erase(0) == 0};
    if (tally.empty())
        return drawing;
    chooseColours(drawing, tally);
    reduced += tally.size() > (drawing.isGround ? 4 : 3) ? 1 : 0;
    const ArtPalette palette = appearanceOf(drawing).palette();
    // Where colours are equal, 2 is preferred: it is the main one.
    constexpr std::array<uint8_t, 4> values{2, 1, 3, 0};
    const auto valueOf = [&](QRgb pixel) -> uint8_t {
        const auto apart = [&](uint8_t value) { return colourDifference(palette[value], pixel); };
        return pixel == 0 ? 0
                          : std::ranges::min(std::span(values).first(drawing.isGround ? 4 : 3), {}, apart);
    };
    std::ranges::transform(pixels.first(drawing.pixels.size()), drawing.pixels.begin(), valueOf);
    if (pixels.size() > drawing.pixels.size())
        std::ranges::transform(pixels.last(drawing.pixels.size()), drawing.secondFrame.emplace().begin(),
                               valueOf);
    return drawing;
}

} // namespace

void readSheet(ArtFile& file, const QByteArray& bytes)
{
    const QImage image = decodedPicture(bytes);
    const ColourTally colours = coloursIn(image, image.rect(), 256);
    if (!file.choices.sheet) {
        file.choices.sheet = guessedGrid(image);
        file.choices.sheet->commonestIsClear = hasBackground(image, *file.choices.sheet, colours);
    }
    const SheetLayout layout = *file.choices.sheet;
    const std::vector<QPoint> cells = cornersOfCells(image, layout);
    const QString size = QString("the picture is %1x%2 pixels").arg(image.width()).arg(image.height());
    if (cells.empty())
        throw MapFault(size + ", which is less than one cell; make the cells smaller");
    if (cells.size() > maxDrawingsInFile)
        throw MapFault(
            size + QString(", which is more than %1 cells; make the cells larger").arg(maxDrawingsInFile));
    if (!fitsExactly(image, layout))
        file.problems.push_back(
            {Severity::Warning, size + ", which is not a whole number of cells; check their size"});

    const QRgb background = layout.commonestIsClear ? commonestIn(colours) : 0;
    const size_t frames = file.choices.twoFrames ? 2 : 1;
    int reduced = 0;
    for (size_t first = 0; first < cells.size(); first += frames) {
        std::vector<QRgb> pixels;
        for (size_t cell = first; cell < std::min(first + frames, cells.size()); ++cell)
            sampleCell(pixels, image, cells[cell], layout.cell, background);
        file.drawings.push_back(drawingOf(pixels, reduced));
    }
    if (reduced > 0) {
        file.problems.push_back(
            {Severity::Note, QString("a figure has three colours and a ground four, so some are "
                                     "merged in %1 of the cells")
                                 .arg(reduced)});
    }
}

} // namespace kz
