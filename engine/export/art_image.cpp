#include "engine/export/art_image.h"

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

} // namespace kz
