#include "app/studio/editor/model/clipboard.h"

#include "engine/world/formats/map_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>

namespace kz {
namespace {

/// Text cannot say which cells are holes. This goes beside it: a '0' or a '1' for each cell, row by row.
constexpr auto maskType = "application/x-killzone-mask";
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

} // namespace

void copyToClipboard(const Stamp& stamp)
{
    QByteArray mask;
    forEachCell(stamp.bounds(), [&](Cell cell) { mask += stamp.cells().contains(cell) ? '1' : '0'; });
    auto* contents = new QMimeData;
    contents->setText(mapText(stamp.terrain()));
    contents->setData(maskType, mask);
    QGuiApplication::clipboard()->setMimeData(contents);
}

Pasted readClipboard()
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
    const QByteArray mask = QGuiApplication::clipboard()->mimeData()->data(maskType);
    const bool masked = mask.size() == grid.width * grid.height;
    Pasted pasted{Stamp(grid)};
    forEachCell(grid, [&](Cell cell) {
        if (!masked || mask[cell.y * grid.width + cell.x] == '1')
            pasted.stamp->put(cell, parsed.terrain->at(cell));
    });
    if (parsed.firstStranger)
        pasted.remark = QString("Marks that are no terrain, such as \"%1\", were read as floor.")
                            .arg(parsed.firstStranger->mark);
    return pasted;
}

} // namespace kz
