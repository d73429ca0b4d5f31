#include "engine/world/formats/map_text.h"

#include "engine/world/world.h"

#include <QList>

namespace kz {
namespace {

QStringView withoutTrailingBlanks(QStringView row)
{
    while (!row.isEmpty() && row.back().isSpace())
        row.chop(1);
    return row;
}

qsizetype indentationOf(QStringView row)
{
    return std::find_if_not(row.begin(), row.end(), [](QChar mark) { return mark.isSpace(); }) - row.begin();
}

} // namespace

std::optional<QString> levelSizeFault(int64_t width, int64_t height)
{
    if (width >= minLevelWidth && width <= maxLevelSide && height >= 1 && height <= maxLevelSide)
        return std::nullopt;
    return QString("the map is too %1 at %2x%3 cells; a level may be %4x1 to %5x%5")
        .arg(std::max(width, height) > maxLevelSide ? "large" : "small")
        .arg(width)
        .arg(height)
        .arg(minLevelWidth)
        .arg(maxLevelSide);
}

ParsedMap parseMapText(const QString& text, std::span<const TileType> tiles)
{
    ParsedMap parsed;
    QStringView body = withoutTrailingBlanks(text);
    if (body.isEmpty())
        return {.error = "the map has no rows"};
    const qsizetype start = body.first(indentationOf(body)).lastIndexOf('\n') + 1;
    parsed.firstRow = static_cast<int>(body.first(start).count('\n'));
    body = body.sliced(start);
    if (const qsizetype height = body.count('\n') + 1; height > maxLevelSide) {
        parsed.error = levelSizeFault(body.indexOf('\n'), height).value_or("");
        return parsed;
    }
    QList<QStringView> rows = body.split('\n');
    std::transform(rows.begin(), rows.end(), rows.begin(), withoutTrailingBlanks);

    qsizetype indentation = text.size();
    for (const QStringView row : rows) {
        if (!row.isEmpty())
            indentation = std::min(indentation, indentationOf(row));
    }
    qsizetype width = 0;
    for (QStringView& row : rows) {
        row = row.mid(indentation);
        width = std::max(width, row.size() - std::count_if(row.begin(), row.end(),
                                                           [](QChar unit) { return unit.isLowSurrogate(); }));
    }
    if (const auto fault = levelSizeFault(width, rows.size())) {
        parsed.error = *fault;
        return parsed;
    }

    TerrainGrid terrain(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < rows.size(); ++y) {
        const auto marks = rows[y].toUcs4();
        for (int x = 0; x < marks.size(); ++x) {
            const char32_t mark = marks[x];
            if (const auto known = terrainFromMark(mark))
                terrain.set({x, y}, *known);
            else if (const auto own = std::ranges::find(tiles, mark, &TileType::mark); own != tiles.end())
                terrain.set({x, y}, Tile(firstOwnTile + (own - tiles.begin()), own->like));
            else if (mark != ' ' && mark != QChar::Nbsp && parsed.strangers++ == 0)
                parsed.firstStranger = {{x, y}, QString::fromUcs4(&mark, 1)};
        }
    }
    parsed.terrain = std::move(terrain);
    return parsed;
}

QString mapText(const TerrainGrid& terrain, std::span<const TileType> tiles)
{
    QString text;
    text.reserve((terrain.width() + 1) * terrain.height());
    for (int y = 0; y < terrain.height(); ++y) {
        for (int x = 0; x < terrain.width(); ++x) {
            const Tile tile = terrain.tileAt({x, y});
            if (tile.id >= firstOwnTile && tile.id - firstOwnTile < std::ssize(tiles))
                text += QStringView(QChar::fromUcs4(tiles[tile.id - firstOwnTile].mark));
            else
                text += QLatin1Char(infoOf(tile.like).mark);
        }
        text += '\n';
    }
    return text;
}

} // namespace kz
