#include "engine/import/art/art_file.h"

#include "engine/import/art/art_readers.h"
#include "engine/import/picture.h"
#include "engine/world/art/own_drawings.h"
#include "engine/world/formats/text_decoding.h"

#include <QFileInfo>

#include <set>

namespace kz {
namespace {

/// A font's bytes can be anything, so its name counts for most.
void readByKind(ArtFile& file, const QByteArray& bytes, const QString& suffix, const AtariPalette& palette)
{
    if (bytes.isEmpty())
        throw MapFault("the file is empty");
    if (QStringList{"fnt", "fn2", "set", "chr"}.contains(suffix))
        return readFont(file, bytes, palette);
    if (isPicture(bytes))
        return readSheet(file, bytes);
    const QString text = decodeText(bytes);
    if (suffix != "atrview" && !text.trimmed().startsWith('{'))
        throw MapFault("this is not a picture, an Atari font (.fnt) or a FontMaker view (.atrview)");
    readAtrview(file, text, palette);
}

void keepDistinct(std::vector<Drawing>& drawings, const QString& stem)
{
    constexpr int roomForNumber = 5;
    const QString name = drawingNameLike(stem.toLower().left(maxNameLength - roomForNumber));
    const size_t places = drawings.size();
    std::set<std::tuple<Pixels, std::optional<Pixels>, std::optional<ArtPalette>, std::optional<uint32_t>>>
        seen;
    std::vector<Drawing> kept;
    for (int place = 0; Drawing & drawing : drawings) {
        drawing.name = places == 1 ? name : name + ' ' + QString::number(place++);
        if (drawing.secondFrame == drawing.pixels)
            drawing.secondFrame.reset();
        const bool isBlank = !drawing.isGround && drawing.pixels == Pixels() && !drawing.secondFrame;
        if (!isBlank &&
            seen.emplace(drawing.pixels, drawing.secondFrame, drawing.palette, drawing.colour).second)
            kept.push_back(std::move(drawing));
    }
    drawings = std::move(kept);
}

} // namespace

ArtFile readArtFile(const QByteArray& bytes, const QString& path, const AtariPalette& palette,
                    const ArtChoices& choices)
{
    ArtFile file{.choices = choices};
    const QFileInfo info(path);
    try {
        readByKind(file, bytes, info.suffix().toLower(), palette);
        keepDistinct(file.drawings, info.completeBaseName());
        if (file.drawings.empty())
            throw MapFault("nothing is drawn in it");
    } catch (const MapFault& fault) {
        file.drawings.clear();
        file.problems = {{Severity::Error, fault.message, fault.line}};
    }
    return file;
}

} // namespace kz
