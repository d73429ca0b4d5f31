#include "engine/export/art_export.h"

#include "engine/export/art_image.h"
#include "engine/world/art/atari_characters.h"
#include "engine/world/art/depictions.h"

namespace kz {

QByteArray writeDrawingSheet(std::span<const Drawing> drawings)
{
    constexpr int columns = 16;
    std::vector<QImage> frames;
    for (const Drawing& drawing : drawings) {
        for (int frame = 0; frame < (drawing.secondFrame ? 2 : 1); ++frame)
            frames.push_back(artImage(appearanceOf(drawing), frame));
    }
    return pngOf(sheetOf(frames, columns, artSide));
}

QByteArray writeAtariFont(const World& world, AtariView view)
{
    const std::vector<Depiction> things = depictionsIn(world);
    const AtariPalette palette = atariPaletteOf(world, world.startLevel());
    QByteArray font;
    for (const Drawing& drawing : world.drawings) {
        const auto user = std::ranges::find(
            things, drawing.name, [](const Depiction& thing) { return thing.appearance.drawing->name; });
        const Depiction shown = user != things.end() ? *user : likelyDepictionsBy(drawing).front();
        font += atariCharactersOf(atariPictureOf(world, shown, view, palette));
    }
    return font.leftJustified((font.size() + atariFontBytes - 1) / atariFontBytes * atariFontBytes, 0);
}

} // namespace kz
