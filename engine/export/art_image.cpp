#include "engine/export/art_image.h"

#include <QBuffer>
#include <QPainter>

namespace kz {

QImage artImage(const Appearance& appearance, int frame)
{
    QImage image(artSide, artSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    const auto lay = [&](const Appearance& layer) {
        const Pixels pixels = layer.pixels(frame);
        const ArtPalette palette = layer.palette();
        auto* to = reinterpret_cast<QRgb*>(image.bits());
        for (size_t at = 0; at < pixels.size(); ++at) {
            if (qAlpha(palette[pixels[at]]) != 0)
                to[at] = palette[pixels[at]];
        }
    };
    if (appearance.ground)
        lay(appearanceOf(*appearance.ground));
    lay(appearance);
    return image;
}

QImage sheetOf(const std::vector<QImage>& pictures, int columns, int side)
{
    const int count = static_cast<int>(pictures.size());
    QImage sheet(std::min(count, columns) * side, (count + columns - 1) / columns * side,
                 QImage::Format_ARGB32);
    sheet.fill(0);
    QPainter painter(&sheet);
    for (int index = 0; index < count; ++index)
        painter.drawImage(QRect(index % columns * side, index / columns * side, side, side), pictures[index]);
    return sheet;
}

QByteArray pngOf(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace kz
