#include "app/studio/editor/model/clipboard.h"

#include "engine/world/formats/map_text.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

namespace kz {
namespace {

/// Text cannot say which cells are holes, nor what a world's own tiles are. This goes beside it: a line for
/// each tile's name, an empty line, and then for each cell, row by row, its tile's number or `hole`.
constexpr auto cellsType = "application/x-killzone-cells";
constexpr char hole = '\xff';

QByteArray cellsOf(const World& world, const Stamp& stamp)
{
    QByteArray bytes;
    for (int tile = 0; tile < world.tileCount(); ++tile)
        bytes += world.tileName(static_cast<TileId>(tile)).toUtf8() + '\n';
    bytes += '\n';
    forEachCell(stamp.bounds(), [&](Cell cell) {
        bytes += stamp.cells().contains(cell) ? static_cast<char>(stamp.terrain().tileAt(cell).id) : hole;
    });
    return bytes;
}

} // namespace

void copyToClipboard(const World& world, const Stamp& stamp)
{
    auto* contents = new QMimeData;
    contents->setText(mapText(stamp.terrain()));
    contents->setData(cellsType, cellsOf(world, stamp));
    QGuiApplication::clipboard()->setMimeData(contents);
}

std::optional<Pasted> readCopiedCells(const World& world)
{
    const QMimeData* contents = QGuiApplication::clipboard()->mimeData();
    const QByteArray bytes = contents != nullptr ? contents->data(cellsType) : QByteArray();
    const qsizetype namesEnd = bytes.indexOf("\n\n");
    if (namesEnd < 0)
        return std::nullopt;
    const QStringList rows = contents->text().remove('\r').split('\n', Qt::SkipEmptyParts);
    const Area grid{0, 0, static_cast<int>(rows.value(0).size()), static_cast<int>(rows.size())};
    const QString marks = rows.join("");
    if (grid.isEmpty() || std::max(grid.width, grid.height) > maxLevelSide ||
        marks.size() != qsizetype{grid.width} * grid.height || bytes.size() - namesEnd - 2 != marks.size())
        return std::nullopt;
    const QStringList names = QString::fromUtf8(bytes.first(namesEnd)).split('\n');
    Pasted pasted{Stamp(grid)};
    forEachCell(grid, [&](Cell cell) {
        const int index = cell.y * grid.width + cell.x;
        const char number = bytes[namesEnd + 2 + index];
        if (number == hole)
            return;
        const QString name = names.value(static_cast<TileId>(number));
        const auto tile = world.findTile(name);
        pasted.stamp.put(cell,
                         tile.value_or(terrainFromMark(marks[index].unicode()).value_or(Terrain::Floor)));
        if (!tile)
            pasted.remark =
                QString("Tiles that this world lacks, such as \"%1\", became plain terrain.").arg(name);
    });
    return pasted;
}

QByteArray foreignClipboardBytes()
{
    // A spreadsheet offers its cells both as text and as a picture.
    if (const QString text = QGuiApplication::clipboard()->text(); !text.isEmpty())
        return text.toUtf8();
    QBuffer picture;
    QGuiApplication::clipboard()->image().save(&picture, "PNG");
    return picture.data();
}

} // namespace kz
