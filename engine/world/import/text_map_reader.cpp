#include "engine/world/import/text_map_reader.h"

#include "engine/world/formats/map_text.h"
#include "engine/world/formats/text_decoding.h"
#include "engine/world/regions.h"

#include <QRegularExpression>

namespace kz {
namespace {

/// The widest square of up to 3x3 cells, all in the largest region, nearest the middle of the level.
std::optional<Area> startingArea(const TerrainGrid& terrain)
{
    const Regions regions(terrain, Walker::Player);
    const auto largest =
        static_cast<int>(std::ranges::max_element(regions.sizes()) - regions.sizes().begin());
    const Cell middle{terrain.width() / 2, terrain.height() / 2};
    const auto isOpen = [&](const Area& area) {
        for (int cell = 0; cell < area.width * area.height; ++cell) {
            if (regions.at({area.x + cell % area.width, area.y + cell / area.width}) != largest)
                return false;
        }
        return true;
    };
    for (const int radius : {1, 0}) {
        std::optional<Cell> best;
        for (int y = 0; y < terrain.height(); ++y) {
            for (int x = 0; x < terrain.width(); ++x) {
                const Cell cell{x, y};
                if ((!best || distance(cell, middle) < distance(*best, middle)) &&
                    isOpen(Area::around(cell, radius)))
                    best = cell;
            }
        }
        if (best)
            return Area::around(*best, radius);
    }
    return std::nullopt;
}

QString usableName(QString name)
{
    name.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
    name = name.trimmed().left(maxNameLength);
    if (!name.isEmpty() && name.back().isHighSurrogate())
        name.chop(1);
    return name.isEmpty() ? "Untitled" : name;
}

/// True for a title, a legend or a forum's code fence; false for a row, even one with letters among its
/// marks.
bool isCaption(const QString& line, qsizetype rowWidth)
{
    static const QRegularExpression word(R"(([\p{L}\p{N}])(?!\1)[\p{L}\p{N}])");
    const QString text = line.trimmed();
    if (text.startsWith("```"))
        return true;
    const auto letters = std::ranges::count_if(text, [](QChar mark) { return mark.isLetterOrNumber(); });
    const auto marks =
        std::ranges::count_if(text, [](QChar mark) { return terrainFromMark(mark.unicode()).has_value(); });
    static const QRegularExpression numbering(R"(\A[;#\[(]?[\s\d,x]*\d[.:)\]]?\z)");
    if (text.size() == rowWidth)
        return (text.contains(word) && letters > marks && (marks < 2 || text.contains(' '))) ||
               (text.startsWith("; ") && text.contains(numbering));
    return text.contains(numbering) || (text.contains(word) && (letters > marks || text.contains(' ')));
}

/// The commonest length among the lines that are neither blank nor plainly a title.
qsizetype usualWidth(const QStringList& lines)
{
    static const QRegularExpression wordsAlone(R"(\A\s*\p{Lu}\p{Ll}{2}[\p{L}\p{N} ]*\z)");
    QHash<qsizetype, int> linesOfWidth;
    for (const QString& line : lines)
        linesOfWidth[line.trimmed().size()] += line.trimmed().isEmpty() || line.contains(wordsAlone) ? 0 : 1;
    qsizetype usual = 0;
    for (const auto [width, count] : linesOfWidth.asKeyValueRange()) {
        if (std::pair(count, width) > std::pair(linesOfWidth.value(usual), usual))
            usual = width;
    }
    return usual;
}

/// Takes off the marks with which mail and forums quote, if every line has one.
void unquote(QStringList& lines)
{
    if (std::ranges::all_of(
            lines, [](const QString& line) { return line.trimmed().isEmpty() || line.startsWith('>'); }))
        lines.replaceInStrings(QRegularExpression("^> ?"), {});
}

/// A line of words that stands apart between rows, as the second map's title does in a collection.
std::optional<int> findInnerTitle(const QStringList& lines)
{
    const qsizetype rowWidth = usualWidth(lines);
    for (int index = 1; index + 1 < lines.size(); ++index) {
        const bool standsApart = lines[index - 1].trimmed().isEmpty() || lines[index + 1].trimmed().isEmpty();
        if (standsApart && lines[index].trimmed().size() != rowWidth && isCaption(lines[index], rowWidth))
            return index;
    }
    return std::nullopt;
}

/// Blanks the captions above and below the map, so that its rows keep their line numbers. Returns a note.
std::optional<Problem> blankCaptions(QStringList& lines)
{
    const qsizetype rowWidth = usualWidth(lines);
    const QString fence = "~~~";
    const bool isFenced = rowWidth != fence.size() && lines.count(fence) == 2;
    const auto isRow = [&](const QString& line) {
        return !line.trimmed().isEmpty() && !isCaption(line, rowWidth) && !(isFenced && line == fence);
    };
    qsizetype first = std::find_if(lines.begin(), lines.end(), isRow) - lines.begin();
    // Underscores and tildes are terrain too, so they underline only a title of their own length.
    const qsizetype length = lines.value(first).trimmed().size();
    const bool fitsTitle = length != rowWidth && length == lines.value(first - 1).trimmed().size();
    const QRegularExpression underline(fitsTitle ? R"(\A\s*([-=_~*])\1*\s*\z)" : R"(\A\s*(-+|=+)\s*\z)");
    if (!lines.value(first - 1).trimmed().isEmpty() && lines.value(first).contains(underline))
        ++first;
    const qsizetype end = lines.rend() - std::find_if(lines.rbegin(), lines.rend(), isRow);
    std::optional<Problem> note;
    for (int index = 0; index < lines.size(); ++index) {
        if ((index >= first && index < end) || lines[index].trimmed().isEmpty())
            continue;
        if (!note)
            note = {Severity::Note,
                    "text around the map, such as \"" + usableName(lines[index]) + "\", is left out",
                    index + 1};
        lines[index].clear();
    }
    return note;
}

/// The rows of a map that a spreadsheet saved, with a separator between every two cells.
std::optional<QStringList> withoutSeparators(const QStringList& lines, QChar separator)
{
    QStringList rows;
    for (const QString& line : lines) {
        QString& row = rows.emplace_back();
        if (line.isEmpty())
            continue;
        if (!line.contains(separator))
            return std::nullopt;
        for (QString cell : line.split(separator)) {
            if (cell.size() >= 2 && cell.startsWith('"') && cell.endsWith('"'))
                cell = cell.sliced(1).chopped(1);
            if (cell.size() > 1)
                return std::nullopt;
            row += cell.isEmpty() ? "." : cell;
        }
    }
    return rows;
}

} // namespace

World worldAround(TerrainGrid terrain, const QString& name)
{
    World world{.name = usableName(name)};
    world.mobs = {{.name = "Goblin"}, {.name = "Hunter", .behaviour = Behaviour::Hunt}};
    Level& level = world.levels.emplace_back(Level{world.name, std::move(terrain)});
    if (const auto area = startingArea(level.terrain))
        level.spawns.push_back({playerTypeName.toString(), area});
    return world;
}

LoadedWorld readTextMap(const QByteArray& bytes, const QString& name)
{
    constexpr int mostLines = 10'000;
    QString text = decodeText(bytes);
    if (text.contains(QChar(0)))
        return LoadedWorld::failure("this is not a text file, so it is neither a world nor a map");
    std::optional<Problem> captions;
    // Anything longer is far too large, and parseMapText() says so without looking at each line.
    if (text.count('\n') < mostLines && text.size() < mostLines * maxLevelSide / 8) {
        QStringList lines = text.split('\n');
        unquote(lines);
        captions = blankCaptions(lines);
        unquote(lines);
        if (const auto title = findInnerTitle(lines))
            return LoadedWorld::failure("there seem to be several maps here, with \"" +
                                            usableName(lines[*title]) +
                                            "\" between them. Put each in a file of its own",
                                        *title + 1);
        for (const QChar separator : {u',', u';', u'\t'})
            lines = withoutSeparators(lines, separator).value_or(lines);
        text = lines.join('\n');
    }
    if (captions && text.trimmed().isEmpty())
        return LoadedWorld::failure("this is text, but not a map: no line is a row of marks such as # and .",
                                    1);
    ParsedMap map = parseMapText(text);
    if (!map.terrain)
        return LoadedWorld::failure(map.error, map.firstRow + 1);

    LoadedWorld loaded{worldAround(std::move(*map.terrain), name)};
    loaded.lines["level[0].map"] = map.firstRow + 1;
    if (captions)
        loaded.problems.push_back(*captions);
    if (const auto& stranger = map.firstStranger) {
        const QString message =
            '"' + stranger->mark +
            QString("\" is no terrain's mark; cells with such marks (%1) are floor").arg(map.strangers);
        loaded.problems.push_back(
            {Severity::Note, message, map.firstRow + 1 + stranger->cell.y, 0, stranger->cell});
    }
    return loaded;
}

} // namespace kz
