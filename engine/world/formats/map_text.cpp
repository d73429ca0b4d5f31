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

QString sizeError(qsizetype width, qsizetype height)
{
    return QString("the map is %1x%2 cells; a level may be %3x1 to %4x%4")
        .arg(width)
        .arg(height)
        .arg(minLevelWidth)
        .arg(maxLevelSide);
}

} // namespace

ParsedMap parseMapText(const QString& text)
{
    ParsedMap parsed;
    QList<QStringView> rows = QStringView(text).split('\n');
    std::transform(rows.begin(), rows.end(), rows.begin(), withoutTrailingBlanks);
    while (!rows.isEmpty() && rows.back().isEmpty())
        rows.removeLast();
    for (; !rows.isEmpty() && rows.front().isEmpty(); ++parsed.firstRow)
        rows.removeFirst();
    if (rows.isEmpty())
        return {.error = "the map has no rows"};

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
    if (width < minLevelWidth || width > maxLevelSide || rows.size() > maxLevelSide) {
        parsed.error = sizeError(width, rows.size());
        return parsed;
    }

    TerrainGrid terrain(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int y = 0; y < rows.size(); ++y) {
        const auto marks = rows[y].toUcs4();
        for (int x = 0; x < marks.size(); ++x) {
            const char32_t mark = marks[x];
            if (const auto known = terrainFromMark(mark))
                terrain.set({x, y}, *known);
            else if (mark != ' ' && parsed.strangers++ == 0)
                parsed.firstStranger = {{x, y}, QString::fromUcs4(&mark, 1)};
        }
    }
    parsed.terrain = std::move(terrain);
    return parsed;
}

QString mapText(const TerrainGrid& terrain)
{
    QString text;
    text.reserve((terrain.width() + 1) * terrain.height());
    for (int y = 0; y < terrain.height(); ++y) {
        for (int x = 0; x < terrain.width(); ++x)
            text += QLatin1Char(infoOf(terrain.at({x, y})).mark);
        text += '\n';
    }
    return text;
}

} // namespace kz
