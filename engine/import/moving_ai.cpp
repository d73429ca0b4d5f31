#include "engine/import/moving_ai.h"

#include "engine/world/formats/map_text.h"

#include <QTextStream>

namespace kz {
namespace {

constexpr int mostHeaderLines = 32;

/// G is ground and S swamp, which can be crossed; O is out of bounds and T a tree.
std::optional<Terrain> terrainOf(QChar mark)
{
    if (QStringView(u".GS").contains(mark.toUpper()))
        return Terrain::Floor;
    if (QStringView(u"@OT").contains(mark.toUpper()))
        return Terrain::Wall;
    return mark.toUpper() == 'W' ? Terrain::Water : terrainFromMark(mark.unicode());
}

/// Reads up to the line "map", counting lines.
std::optional<std::pair<int64_t, int64_t>> readSize(QTextStream& stream, int& line)
{
    QHash<QString, int64_t> numbers;
    while (!stream.atEnd() && line < mostHeaderLines) {
        ++line;
        const QStringList words = stream.readLine().left(maxNameLength).simplified().toLower().split(' ');
        if (words == QStringList{"map"} && numbers.contains("width") && numbers.contains("height"))
            return std::pair(numbers["width"], numbers["height"]);
        bool isNumber = false;
        if (const int64_t number = words.value(1).toLongLong(&isNumber); isNumber)
            numbers[words[0]] = number;
    }
    return std::nullopt;
}

} // namespace

void readMovingAiMap(MapFile& file, QString text)
{
    QTextStream stream(&text);
    int line = 0;
    const auto size = readSize(stream, line);
    if (!size)
        throw MapFault("the header is wrong or cut short: a Moving AI map needs the lines `height N`, "
                       "`width N` and `map`",
                       line);
    if (const auto fault = levelSizeFault(size->first, size->second))
        throw MapFault(*fault, line);

    MarkGrid& grid = file.addMap(file.name, size->first, size->second, line + 1);
    for (int y = 0; y < grid.height; ++y) {
        const QString row = stream.readLine().trimmed();
        if (row.size() < grid.width && stream.atEnd())
            throw MapFault(
                QString("the file is cut short: it has %1 whole rows of %2").arg(y).arg(grid.height),
                grid.line + y);
        if (row.size() != grid.width)
            throw MapFault(
                QString("this row has %1 cells, but the `width` is %2").arg(row.size()).arg(grid.width),
                grid.line + y);
        for (int x = 0; x < grid.width; ++x) {
            const auto terrain = terrainOf(row[x]);
            if (!terrain)
                throw MapFault(QString("cell (%1, %2) holds \"%3\", which is none of . G S @ O T W")
                                   .arg(x)
                                   .arg(y)
                                   .arg(row[x]),
                               grid.line + y);
            grid.set({x, y}, file.idOf(row[x]));
        }
    }
    for (Mark& mark : file.marks)
        mark.stated = Meaning::of(terrainOf(mark.text[0]).value_or(Terrain::Floor));
    const QString rest = stream.readAll().trimmed().section('\n', 0, 0).trimmed();
    if (!rest.isEmpty() && std::ranges::all_of(rest, [](QChar mark) { return terrainOf(mark).has_value(); }))
        throw MapFault(QString("there are more rows than the `height` of %1").arg(grid.height),
                       grid.line + grid.height);
}

QByteArray writeMovingAiMap(const TerrainGrid& terrain)
{
    const QString header =
        QString("type octile\nheight %1\nwidth %2\nmap\n").arg(terrain.height()).arg(terrain.width());
    return (header + mapText(terrain).replace('#', '@').replace('~', 'W').replace('%', '.').replace('_', '.'))
        .toLatin1();
}

} // namespace kz
