#include "app/studio/editor/model/clipboard.h"

#include "engine/world/formats/map_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>

namespace kz {
namespace {

/// Text cannot say which cells are holes, nor what a world's own tiles are. This goes beside it: a line for
/// each tile's name, an empty line, and then for each cell, row by row, its tile's number or `hole`.
constexpr auto cellsType = "application/x-killzone-cells";
constexpr char hole = '\xff';
constexpr qsizetype longestText = 1 << 20;

bool looksLikeRow(const QString& line)
{
    const auto marks =
        std::ranges::count_if(line, [](QChar mark) { return terrainFromMark(mark.unicode()).has_value(); });
    const auto blanks = std::ranges::count_if(line, [](QChar mark) { return mark.isSpace(); });
    return marks > 0 && 2 * marks >= line.size() - blanks;
}

QStringList mapRows(QString text)
{
    static const QRegularExpression wrapping(R"(\[/?(code|pre|tt)\]|^(> ?)+|\x{feff})",
                                             QRegularExpression::CaseInsensitiveOption |
                                                 QRegularExpression::MultilineOption);
    static const QRegularExpression lineEnd("\r\n|[\r\n\u2028\u2029]");
    QStringList rows = text.remove(wrapping).split(lineEnd);
    while (!rows.isEmpty() && !looksLikeRow(rows.last()))
        rows.removeLast();
    while (!rows.isEmpty() && !looksLikeRow(rows.first()))
        rows.removeFirst();
    return rows;
}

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

/// What cellsOf() describes, over the terrains of the text.
std::optional<Pasted> pastedCells(const World& world, const TerrainGrid& terrain, const Area& grid)
{
    const QByteArray bytes = QGuiApplication::clipboard()->mimeData()->data(cellsType);
    const qsizetype namesEnd = bytes.indexOf("\n\n");
    if (namesEnd < 0 || bytes.size() - namesEnd - 2 != qsizetype{grid.width} * grid.height)
        return std::nullopt;
    const QStringList names = QString::fromUtf8(bytes.first(namesEnd)).split('\n');
    Pasted pasted{Stamp(grid)};
    qsizetype next = namesEnd + 2;
    forEachCell(grid, [&](Cell cell) {
        const char number = bytes[next++];
        if (number == hole)
            return;
        const QString name = names.value(static_cast<TileId>(number));
        const auto tile = world.findTile(name);
        pasted.stamp->put(cell, tile.value_or(terrain.at(cell)));
        if (!tile)
            pasted.remark =
                QString("Tiles that this world lacks, such as \"%1\", became plain terrain.").arg(name);
    });
    return pasted;
}

} // namespace

void copyToClipboard(const World& world, const Stamp& stamp)
{
    auto* contents = new QMimeData;
    contents->setText(mapText(stamp.terrain()));
    contents->setData(cellsType, cellsOf(world, stamp));
    QGuiApplication::clipboard()->setMimeData(contents);
}

Pasted readClipboard(const World& world)
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text.size() > longestText)
        return {.remark = "The text on the clipboard is too long to be a map."};
    QStringList rows = mapRows(text);
    if (rows.isEmpty())
        return {.remark = "There is no map on the clipboard. Copy rows of the marks . # ~ % and _ first."};

    // A clipping may be one cell wide, which a level may not: read it doubled.
    const bool column =
        std::ranges::all_of(rows, [](const QString& row) { return row.trimmed().size() <= 1; });
    if (column)
        std::ranges::transform(rows, rows.begin(),
                               [](const QString& row) { return row.trimmed().repeated(2); });
    const ParsedMap parsed = parseMapText(rows.join('\n'));
    if (!parsed.terrain)
        return {.remark = "Cannot paste: " + parsed.error + '.'};

    const Area grid{0, 0, column ? 1 : parsed.terrain->width(), parsed.terrain->height()};
    if (auto copiedHere = pastedCells(world, *parsed.terrain, grid))
        return *copiedHere;
    Pasted pasted{Stamp(grid)};
    forEachCell(grid, [&](Cell cell) { pasted.stamp->put(cell, parsed.terrain->tileAt(cell)); });
    if (parsed.firstStranger)
        pasted.remark = QString("Marks that are no terrain, such as \"%1\", were read as floor.")
                            .arg(parsed.firstStranger->mark);
    return pasted;
}

} // namespace kz
