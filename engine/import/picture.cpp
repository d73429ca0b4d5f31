#include "engine/import/picture.h"

#include "engine/import/picture_grid.h"
#include "engine/world/cells.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>

#include <cstring>
#include <numeric>
#include <span>

namespace kz {
namespace {

constexpr int maxPictureSide = 4096;
constexpr int mostColours = 64;

/// The lengths of the stretches of columns, or of rows, that are all alike.
using PixelRuns = std::vector<int>;

std::span<QRgb> pixelsOf(QImage& image)
{
    return {reinterpret_cast<QRgb*>(image.bits()), static_cast<size_t>(image.width()) * image.height()};
}

/// Leaves each pixel either opaque or 0, and lists the colours, up to one more than can be marks.
std::vector<QRgb> flattenColours(QImage& image)
{
    std::vector<QRgb> colours;
    QRgb last = 1;
    for (QRgb& pixel : pixelsOf(image)) {
        pixel = pixel < 0x80000000 ? 0 : pixel | 0xff000000;
        if (pixel != last && colours.size() <= mostColours && std::ranges::count(colours, pixel) == 0)
            colours.push_back(pixel);
        last = pixel;
    }
    return colours;
}

/// Scaling and screenshots leave shades that no eye can tell apart.
void mergeShades(QImage& image, const std::vector<QRgb>& colours)
{
    constexpr int tolerance = 8;
    std::vector<QRgb> kept;
    for (const QRgb colour : colours) {
        const auto like = std::ranges::find_if(kept, [&](QRgb other) {
            return std::max({std::abs(qRed(colour) - qRed(other)), std::abs(qGreen(colour) - qGreen(other)),
                             std::abs(qBlue(colour) - qBlue(other)),
                             std::abs(qAlpha(colour) - qAlpha(other))}) <= tolerance;
        });
        if (like == kept.end())
            kept.push_back(colour);
        else
            std::ranges::replace(pixelsOf(image), colour, *like);
    }
}

/// The line between dark and light is halfway between their means, since walls may be pale or floors dark.
void makeBlackAndWhite(QImage& image)
{
    const auto greyOf = [](QRgb pixel) { return pixel == 0 ? 255 : qGray(pixel); };
    std::array<int64_t, 256> counts{};
    for (const QRgb pixel : pixelsOf(image))
        ++counts[greyOf(pixel)];
    const auto meanOf = [&](int first, int end) {
        int64_t sum = 0;
        int64_t count = 0;
        for (int grey = first; grey < end; ++grey) {
            sum += grey * counts[grey];
            count += counts[grey];
        }
        return count > 0 ? static_cast<int>(sum / count) : first;
    };
    int lightestDark = meanOf(0, 256);
    for (int round = 0; round < 8; ++round)
        lightestDark = (meanOf(0, lightestDark + 1) + meanOf(lightestDark + 1, 256)) / 2;
    for (QRgb& pixel : pixelsOf(image))
        pixel = greyOf(pixel) <= lightestDark ? qRgb(0, 0, 0) : qRgb(255, 255, 255);
}

PixelRuns runsOfRows(const QImage& image)
{
    PixelRuns runs{1};
    for (int y = 1; y < image.height(); ++y) {
        if (std::memcmp(image.constScanLine(y), image.constScanLine(y - 1), image.bytesPerLine()) == 0)
            ++runs.back();
        else
            runs.push_back(1);
    }
    return runs;
}

/// The pixel in the middle of each cell. A run is as many cells as it is blocks long, and at least one.
std::vector<int> middlesOf(const PixelRuns& runs, int block)
{
    std::vector<int> middles;
    int start = 0;
    for (const int run : runs) {
        middles.insert(middles.end(), std::max(1, (run + block / 2) / block), start + run / 2);
        start += run;
    }
    return middles;
}

struct Sampling {
    std::vector<int> columns;
    std::vector<int> rows;
    int block = 1;
    bool isEven = true;

    bool fits() const { return std::max(columns.size(), rows.size()) <= maxLevelSide; }
};

std::optional<Sampling> findBlocks(const QImage& image)
{
    const PixelRuns rows = runsOfRows(image);
    if (rows.size() > maxLevelSide)
        return std::nullopt;
    const PixelRuns columns = runsOfRows(image.transformed(QTransform().rotate(90)));
    PixelRuns runs = rows;
    runs.insert(runs.end(), columns.begin(), columns.end());
    const auto sampled = [&](int block, bool isEven) {
        return Sampling{middlesOf(columns, block), middlesOf(rows, block), block, isEven};
    };
    const bool isPlain = runs.size() == 2;
    const int common = isPlain ? 1 : std::accumulate(runs.begin(), runs.end(), 0, std::gcd<int, int>);
    constexpr int leastBlock = 4;
    // A margin of any width hides the blocks' size, which the runs within it still show.
    if (std::min(rows.size(), columns.size()) >= 7) {
        const auto gcdWithin = [](const PixelRuns& all) {
            return std::accumulate(all.begin() + 1, all.end() - 1, 0, std::gcd<int, int>);
        };
        const int within = std::gcd(gcdWithin(rows), gcdWithin(columns));
        if (Sampling framed = sampled(within, false);
            within >= leastBlock && within > common && framed.fits())
            return framed;
    }
    if (Sampling even = sampled(common, true); even.fits())
        return even;

    // The walls may be thin lines, or the picture scaled by a fraction. Most runs are then one block long.
    if (isPlain || std::ssize(runs) * leastBlock > image.width() + image.height())
        return std::nullopt;
    std::erase_if(runs, [](int run) { return run < leastBlock; });
    std::ranges::sort(runs);
    Sampling uneven = sampled(runs[runs.size() / 3], false);
    return uneven.fits() ? std::optional(std::move(uneven)) : std::nullopt;
}

std::optional<Sampling> findBlurredBlocks(const QImage& image)
{
    const std::optional<PictureGrid> grid = fitPictureGrid(image);
    if (!grid)
        return findBlocks(image);
    return Sampling{grid->columns, grid->rows, grid->block};
}

MarkId markOfColour(MapFile& file, QRgb pixel)
{
    const MarkId id = file.idOf(pixel == 0 ? QString() : QColor(pixel).name());
    Mark& mark = file.marks[id];
    const auto [least, most] = std::minmax({qRed(pixel), qGreen(pixel), qBlue(pixel)});
    if (pixel == 0 || least >= 192)
        mark.look = Mark::Look::Empty;
    else if (most < 96)
        mark.look = Mark::Look::Solid;
    if (pixel != 0)
        mark.colour = pixel & RGB_MASK;
    return id;
}

} // namespace

QImage decodedPicture(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > maxPictureSide)
        throw MapFault(QString("the picture is too large at %1x%2 pixels; the limit is %3x%3")
                           .arg(size.width())
                           .arg(size.height())
                           .arg(maxPictureSide));
    const QImage image = size.isEmpty() ? QImage() : reader.read();
    if (image.isNull())
        throw MapFault("the picture is damaged or cut short");
    return image.convertToFormat(QImage::Format_ARGB32);
}

bool isPicture(const QByteArray& bytes)
{
    static const QRegularExpression start(
        R"(\A(\x89PNG|GIF8[79]a|\xFF\xD8\xFF|(?s:BM.{4})\x00{4}|P[1-6]\s+(#[^\n]*\n\s*)*\d+\s+\d+\s))");
    return QString::fromLatin1(bytes.left(512)).contains(start);
}

void readPicture(MapFile& file, const QByteArray& bytes)
{
    QImage image = decodedPicture(bytes);
    const std::vector<QRgb> colours = flattenColours(image);
    std::optional<Sampling> sampling;
    if (colours.size() <= mostColours) {
        if (colours.size() > 2)
            mergeShades(image, colours);
        sampling = findBlocks(image);
    }
    const bool isSpeckled = bytes.startsWith("\xff\xd8") && sampling && sampling->block == 1;
    if ((!sampling || isSpeckled) && colours.size() > 2) {
        // Smoothed edges and lossy packing add colours, and hide the blocks.
        makeBlackAndWhite(image);
        sampling = findBlurredBlocks(image);
        file.warn("the picture's colours are not flat, so it was read in black and white");
    }
    if (!sampling)
        throw MapFault(
            QString("the picture is %1x%2 pixels, and is not drawn in blocks that make %3x%3 cells or fewer")
                .arg(image.width())
                .arg(image.height())
                .arg(maxLevelSide));
    if (!sampling->isEven)
        file.warn(
            QString(
                "the picture's blocks are uneven, so each thin line and about every %1 pixels became a cell")
                .arg(sampling->block));
    else if (sampling->block > 1)
        file.note(QString("each block of %1x%1 pixels is a cell").arg(sampling->block));
    MarkGrid& grid = file.addMap(file.name, std::ssize(sampling->columns), std::ssize(sampling->rows));
    forEachCell(grid.bounds(), [&](Cell cell) {
        grid.set(cell, markOfColour(file, image.pixel(sampling->columns[cell.x], sampling->rows[cell.y])));
    });
}

} // namespace kz
