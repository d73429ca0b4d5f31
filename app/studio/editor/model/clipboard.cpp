#include "app/studio/editor/model/clipboard.h"

#include "engine/world/formats/map_text.h"
#include "engine/world/formats/world_file.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "engine/world/unused_name.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>
#include <QUrl>

namespace kz {
namespace {

/// A line with a 1 for each cell that has terrain and a 0 for each hole, row by row, and then a .kzworld
/// whose one level is the clipping. A clipping too narrow for a level is padded there, but not in the line.
constexpr auto clippingType = "application/x-killzone-clipping";

QByteArray bytesOf(const Clipping& clipping)
{
    const Area bounds = clipping.bounds();
    QStringList destinations;
    for (const Portal& portal : clipping.portals)
        destinations << portal.to;
    Level level{unusedName("Clipping", destinations),
                TerrainGrid(std::max(minLevelWidth, bounds.width), bounds.height), clipping.spawns,
                clipping.portals};
    clipping.terrain.pressOnto(level.terrain);
    for (Portal& portal : level.portals)
        portal.to = portal.to.isEmpty() ? level.name : portal.to;
    World world = clipping.parts;
    world.levels = {level};

    QByteArray mask;
    forEachCell(bounds, [&](Cell cell) { mask += clipping.terrain.cells().contains(cell) ? '1' : '0'; });
    return mask + '\n' + writeWorld(world);
}

} // namespace

void copyToClipboard(const Clipping& clipping)
{
    auto* contents = new QMimeData;
    contents->setText(mapText(clipping.terrain.terrain()));
    contents->setData(clippingType, bytesOf(clipping));
    QGuiApplication::clipboard()->setMimeData(contents);
}

std::optional<Clipping> copiedClipping()
{
    const QMimeData* contents = QGuiApplication::clipboard()->mimeData();
    const QByteArray bytes = contents != nullptr ? contents->data(clippingType) : QByteArray();
    const qsizetype maskSize = bytes.indexOf('\n');
    std::optional<World> world = maskSize > 0 ? readWorld(bytes.sliced(maskSize + 1)).world : std::nullopt;
    if (!world)
        return std::nullopt;
    const Level level = std::exchange(world->levels, {}).front();
    const int height = level.terrain.height();
    const Area bounds =
        level.terrain.bounds().intersected({0, 0, static_cast<int>(maskSize / height), height});
    if (qsizetype{bounds.width} * height != maskSize)
        return std::nullopt;
    Clipping clipping{std::move(*world), Stamp(bounds), level.spawns, level.portals};
    forEachCell(bounds, [&](Cell cell) {
        if (bytes[cell.y * bounds.width + cell.x] == '1')
            clipping.terrain.put(cell, level.terrain.tileAt(cell));
    });
    for (Portal& portal : clipping.portals) {
        if (portal.to == level.name)
            portal.to.clear();
    }
    return clipping;
}

QByteArray foreignClipboardBytes()
{
    const QMimeData* contents = QGuiApplication::clipboard()->mimeData();
    if (contents == nullptr)
        return {};
    if (const QUrl file = contents->urls().value(0); file.isLocalFile())
        return loadFileBytes(file.toLocalFile()).bytes;
    // A spreadsheet offers its rows as a picture too, and a browser offers a picture with its address.
    const QString text = contents->text();
    if (!contents->hasImage() || text.trimmed().contains('\n'))
        return text.toUtf8();
    QBuffer picture;
    QGuiApplication::clipboard()->image().save(&picture, "PNG");
    return picture.data();
}

} // namespace kz
