#include "engine/export/gif_writer.h"

#include <QHash>
#include <QIODevice>

#include <gif_lib.h>

#include <array>
#include <cstring>
#include <vector>

namespace kz {
namespace {

constexpr int unchangedIndex = 0;
constexpr int mostGifColours = 256;

/// The part of a picture that changed, as indices into a palette.
struct GifFrame {
    QRect box;
    std::vector<GifColorType> palette{GifColorType{}};
    std::vector<GifPixelType> pixels;
};

const QRgb* rowOf(const QImage& image, int y)
{
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

QRect changedPart(const QImage& before, const QImage& after)
{
    if (before.isNull())
        return after.rect();
    QRect box;
    for (int y = 0; y < after.height(); ++y) {
        const QRgb* was = rowOf(before, y);
        const QRgb* is = rowOf(after, y);
        if (std::memcmp(was, is, after.width() * sizeof(QRgb)) == 0)
            continue;
        int left = 0;
        int right = after.width() - 1;
        while (was[left] == is[left])
            ++left;
        while (was[right] == is[right])
            --right;
        box |= QRect(left, y, right - left + 1, 1);
    }
    return box.isNull() ? QRect(0, 0, 1, 1) : box;
}

/// Adds the colour or, once the palette is full, finds the nearest.
GifPixelType placeIn(std::vector<GifColorType>& palette, QRgb colour)
{
    if (palette.size() < mostGifColours) {
        palette.push_back({static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                           static_cast<GifByteType>(qBlue(colour))});
        return static_cast<GifPixelType>(palette.size() - 1);
    }
    const auto gap = [colour](const GifColorType& other) {
        return std::abs(other.Red - qRed(colour)) + std::abs(other.Green - qGreen(colour)) +
               std::abs(other.Blue - qBlue(colour));
    };
    return static_cast<GifPixelType>(std::ranges::min_element(palette.begin() + 1, palette.end(), {}, gap) -
                                     palette.begin());
}

GifFrame frameBetween(const QImage& before, const QImage& after)
{
    GifFrame frame{changedPart(before, after)};
    frame.pixels.resize(static_cast<size_t>(frame.box.width()) * frame.box.height(), unchangedIndex);
    QHash<QRgb, GifPixelType> places;
    GifPixelType* next = frame.pixels.data();
    const int left = frame.box.left();
    const int right = frame.box.right();
    for (int y = frame.box.top(); y <= frame.box.bottom(); ++y) {
        const QRgb* was = before.isNull() ? nullptr : rowOf(before, y);
        const QRgb* is = rowOf(after, y);
        for (int x = left; x <= right; ++x, ++next) {
            if (was != nullptr && was[x] == is[x])
                continue;
            GifPixelType& place = places[is[x]];
            if (place == unchangedIndex)
                place = placeIn(frame.palette, is[x]);
            *next = place;
        }
    }
    frame.palette.resize(size_t{1} << GifBitSize(static_cast<int>(frame.palette.size())));
    return frame;
}

int writeGifBytes(GifFileType* file, const GifByteType* bytes, int count)
{
    return static_cast<int>(
        static_cast<QIODevice*>(file->UserData)->write(reinterpret_cast<const char*>(bytes), count));
}

} // namespace

GifWriter::GifWriter(QIODevice& device, QSize size, int zoom)
    : m_file(EGifOpen(&device, writeGifBytes, nullptr))
    , m_zoom(zoom)
    , m_failed(m_file == nullptr)
{
    if (m_failed)
        return;
    constexpr QByteArrayView looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifSetGifVersion(m_file, true);
    check(EGifPutScreenDesc(m_file, size.width() * zoom, size.height() * zoom, 8, 0, nullptr));
    check(EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(m_file, looping.size(), looping.data()));
    check(EGifPutExtensionBlock(m_file, forEver.size(), forEver.data()));
    check(EGifPutExtensionTrailer(m_file));
}

GifWriter::~GifWriter()
{
    if (m_file != nullptr)
        EGifCloseFile(m_file, nullptr);
}

void GifWriter::check(int status)
{
    m_failed = m_failed || status != GIF_OK;
}

void GifWriter::add(const QImage& picture, int hundredths)
{
    constexpr int longestDelay = 0xffff;
    const QImage opaque = picture.convertToFormat(QImage::Format_RGB32);
    if (opaque != m_held || m_heldHundredths + hundredths > longestDelay)
        writeHeld();
    m_held = opaque;
    m_heldHundredths += hundredths;
}

void GifWriter::writeHeld()
{
    if (m_held.isNull() || m_failed)
        return;
    GifFrame frame = frameBetween(m_written, m_held);
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, std::exchange(m_heldHundredths, 0),
                                       m_written.isNull() ? NO_TRANSPARENT_COLOR : unchangedIndex};
    std::array<GifByteType, 4> controlBytes{};
    EGifGCBToExtension(&control, controlBytes.data());
    check(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, controlBytes.size(), controlBytes.data()));

    const int colours = static_cast<int>(frame.palette.size());
    const ColorMapObject palette{colours, GifBitSize(colours), false, frame.palette.data()};
    const QRect box(frame.box.topLeft() * m_zoom, frame.box.size() * m_zoom);
    check(EGifPutImageDesc(m_file, box.x(), box.y(), box.width(), box.height(), false, &palette));
    std::vector<GifPixelType> line(box.width());
    const GifPixelType* from = frame.pixels.data();
    for (int y = 0; y < frame.box.height() && !m_failed; ++y) {
        for (GifPixelType *to = line.data(), *end = to + line.size(); to != end; to += m_zoom)
            std::memset(to, *from++, m_zoom);
        for (int copy = 0; copy < m_zoom; ++copy)
            check(EGifPutLine(m_file, line.data(), box.width()));
    }
    m_written = m_held;
}

bool GifWriter::finish()
{
    writeHeld();
    if (m_file != nullptr)
        check(EGifCloseFile(std::exchange(m_file, nullptr), nullptr));
    return !m_failed;
}

} // namespace kz
