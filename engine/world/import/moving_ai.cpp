#include "engine/world/import/moving_ai.h"

#include "engine/world/formats/map_text.h"
#include "engine/world/formats/text_decoding.h"
#include "engine/world/import/text_map_reader.h"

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

LoadedWorld readMovingAiMap(const QByteArray& bytes, const QString& name)
{
    QString text = decodeText(bytes);
    QTextStream stream(&text);
    int line = 0;
    const auto size = readSize(stream, line);
    if (!size)
        return LoadedWorld::failure("the header is wrong or cut short: a Moving AI map needs the lines "
                                    "`height N`, `width N` and `map`",
                                    line);
    if (const auto fault = levelSizeFault(size->first, size->second))
        return LoadedWorld::failure(*fault, line);

    const int firstRow = line + 1;
    TerrainGrid terrain(static_cast<int>(size->first), static_cast<int>(size->second));
    for (int y = 0; y < terrain.height(); ++y) {
        const QString row = stream.readLine().trimmed();
        if (row.size() < terrain.width() && stream.atEnd())
            return LoadedWorld::failure(
                QString("the file is cut short: it has %1 whole rows of %2").arg(y).arg(terrain.height()),
                firstRow + y);
        if (row.size() != terrain.width())
            return LoadedWorld::failure(
                QString("this row has %1 cells, but the `width` is %2").arg(row.size()).arg(terrain.width()),
                firstRow + y);
        for (int x = 0; x < terrain.width(); ++x) {
            const auto cell = terrainOf(row[x]);
            if (!cell)
                return LoadedWorld::failure(
                    QString("cell (%1, %2) holds \"%3\", which is none of . G S @ O T W")
                        .arg(x)
                        .arg(y)
                        .arg(row[x]),
                    firstRow + y);
            terrain.set({x, y}, *cell);
        }
    }
    const QString rest = stream.readAll().trimmed().section('\n', 0, 0).trimmed();
    if (!rest.isEmpty() && std::ranges::all_of(rest, [](QChar mark) { return terrainOf(mark).has_value(); }))
        return LoadedWorld::failure(
            QString("there are more rows than the `height` of %1").arg(terrain.height()),
            firstRow + terrain.height());
    return {.world = worldAround(std::move(terrain), name), .lines = {{"level[0].map", firstRow}}};
}

QByteArray writeMovingAiMap(const TerrainGrid& terrain)
{
    const QString header =
        QString("type octile\nheight %1\nwidth %2\nmap\n").arg(terrain.height()).arg(terrain.width());
    return (header + mapText(terrain).replace('#', '@').replace('~', 'W').replace('%', '.').replace('_', '.'))
        .toLatin1();
}

} // namespace kz
