#include "engine/import/text/text_maps.h"

#include "engine/import/legend.h"
#include "engine/import/text/text_lines.h"
#include "engine/world/cells.h"

#include <QRegularExpression>

#include <span>

namespace kz::text {
namespace {

constexpr int mostLines = 100'000;
constexpr int mostCharacters = 2'000'000;
constexpr int longestLine = 65'536;

/// The lines of one map.
struct Block {
    int first = 0;
    int end = 0;

    int height() const { return end - first; }
};

using Rows = QList<QStringList>;

std::vector<Block> runsOfRows(const Lines& lines)
{
    std::vector<Block> blocks;
    for (int index = 0; index < std::ssize(lines); ++index) {
        if (!lines[index].isRow())
            continue;
        // Spaces as wide as the row above are a row of floor.
        const bool goesOn = !blocks.empty() &&
                            std::all_of(&lines[blocks.back().end], &lines[index], [&](const Line& between) {
                                return between.kind == Line::Kind::Blank && lines[index].cells.isEmpty() &&
                                       between.text.size() >= lines[index].text.size();
                            });
        if (!goesOn)
            blocks.push_back({index});
        blocks.back().end = index + 1;
    }
    return blocks;
}

/// A single row among several taller maps is an ornament, and so are a few strewn through prose.
void markStrayRows(Lines& lines)
{
    const std::vector<Block> runs = runsOfRows(lines);
    const auto tall = std::ranges::count_if(runs, [](const Block& run) { return run.height() > 1; });
    const bool isProse =
        tall == 0 && std::ranges::count(lines, Line::Kind::Caption, &Line::kind) > 4 * std::ssize(runs);
    for (const Block& run : runs) {
        if (run.height() == 1 && (tall > 1 || isProse))
            lines[run.first].kind = Line::Kind::Caption;
    }
}

/// A single row is not a map of its own unless a title says so: the blank lines beside it are in the map.
std::vector<Block> blocksOf(const Lines& lines)
{
    std::vector<Block> blocks;
    int lastHeight = 0;
    for (const Block& run : runsOfRows(lines)) {
        const bool joins = !blocks.empty() && std::min(run.height(), lastHeight) == 1 &&
                           std::none_of(&lines[blocks.back().end], &lines[run.first],
                                        [](const Line& line) { return line.kind == Line::Kind::Caption; });
        if (joins)
            blocks.back().end = run.end;
        else
            blocks.push_back(run);
        lastHeight = run.height();
    }
    return blocks;
}

/// Such as a spreadsheet's 1, 2, 3 or A, B, C, or names that all differ.
bool areHeadings(QStringList cells)
{
    if (cells.size() < 5)
        return false;
    cells.removeFirst();
    if (cells.last().isEmpty())
        cells.removeLast();
    const auto place = [](const QString& cell) {
        return cell.size() == 1 && cell[0].isLetter() ? cell[0].toUpper().unicode() - 'A' : cell.toLongLong();
    };
    const bool counts =
        place(cells[0]) >= 0 && place(cells[0]) <= 2 &&
        std::adjacent_find(cells.begin(), cells.end(), [&](const QString& a, const QString& b) {
            return place(b) != place(a) + 1;
        }) == cells.end();
    const bool areNames =
        std::ranges::all_of(cells, [](const QString& cell) { return cell.size() > 1 && cell[0].isLetter(); });
    return counts || (areNames && cells.removeDuplicates() == 0);
}

/// Sets aside the sizes, starting places and headings that stand above or below a table.
void markTableCaptions(Lines& lines)
{
    constexpr int mostInAHeader = 4;
    for (Block block : runsOfRows(lines)) {
        const qsizetype width =
            std::ranges::max(std::span(&lines[block.first], block.height()), {}, [](const Line& line) {
                return line.cells.size();
            }).cells.size();
        const auto isHeader = [&](int index) {
            const qsizetype count = lines[index].cells.size();
            return count < width - 1 && (hasPlainWord(lines[index].text) ||
                                         (count <= mostInAHeader && readsAsCaption(lines[index].text)));
        };
        while (isHeader(block.first))
            lines[block.first++].kind = Line::Kind::Caption;
        while (isHeader(block.end - 1))
            lines[--block.end].kind = Line::Kind::Caption;
        if (block.height() > 2 && areHeadings(lines[block.first].cells) &&
            !areHeadings(lines[block.first + 1].cells))
            lines[block.first].kind = Line::Kind::Caption;
    }
}

QStringList charactersOf(const QString& row)
{
    QStringList cells;
    for (const char32_t character : row.toUcs4())
        cells << (QChar::isSpace(character) ? QString() : QString::fromUcs4(&character, 1));
    return cells;
}

Area filledPartOf(const Rows& rows)
{
    Cell least{INT_MAX, INT_MAX};
    Cell most{-1, -1};
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            if (!rows[y][x].isEmpty()) {
                least = {std::min(least.x, x), std::min(least.y, y)};
                most = {std::max(most.x, x), y};
            }
        }
    }
    return most.x < 0 ? Area{} : Area{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

/// Empty cells round a table are only its margin if the map is walled, or has another mark for its floor.
Area extentOfTable(const Rows& rows)
{
    const Area filled = filledPartOf(rows);
    const auto width = static_cast<int>(std::ranges::max(rows, {}, &QStringList::size).size());
    const Area whole{0, 0, width, static_cast<int>(rows.size())};
    if (std::max(filled.width, filled.height) > maxLevelSide)
        return filled;
    const Area inside{filled.x + 1, filled.y + 1, filled.width - 2, filled.height - 2};
    int gaps = 0;
    forEachCell(filled, [&](Cell cell) {
        gaps += !inside.contains(cell) && rows[cell.y].value(cell.x).isEmpty() ? 1 : 0;
    });
    return gaps * 2 < filled.width + filled.height && filled.width > 1 && filled.height > 1 ? filled : whole;
}

class TextReader {
public:
    TextReader(MapFile& file, const QString& text) : m_file(&file), m_lines(unwrappedLines(text))
    {
        if (std::ranges::any_of(m_lines, [](const Line& line) { return line.text.size() > longestLine; }))
            throw MapFault(
                QString("a line is too long to be a row; the limit is %1 characters").arg(longestLine));
        m_isTable = splitIntoCells(m_lines);
        m_isTable ? markTableCaptions(m_lines) : markCaptions(m_lines);
        markStrayRows(m_lines);
    }

    void read()
    {
        const std::vector<Block> blocks = blocksOf(m_lines);
        if (blocks.empty())
            throw MapFault("this is text, but not a map: no line is a row of marks such as # and .", 1);
        for (size_t index = 0; index < blocks.size(); ++index) {
            const QString title = titleOf(blocks[index], index > 0 ? blocks[index - 1].end : 0);
            const QString numbered = "Level " + (title.isEmpty() ? QString::number(index + 1) : title);
            readBlock(blocks[index], blocks.size() == 1                     ? m_file->name
                                     : title.isEmpty() || title.toInt() > 0 ? numbered
                                                                            : title);
        }
        reportCaptions(blocks);
    }

private:
    bool is(int index, Line::Kind kind) const
    {
        return index >= 0 && index < std::ssize(m_lines) && m_lines[index].kind == kind;
    }

    /// A "Title:" just under the map, or else the first of the captions that stand together above it.
    QString titleOf(const Block& block, int previousEnd) const
    {
        static const QRegularExpression frame(R"((?i)\A[\s;#'"/=-]*(title:\s*)?|[\s'",;=:\[{(-]*\z)");
        const auto isLabelled = [&](int index) {
            return m_lines[index].text.startsWith("Title:", Qt::CaseInsensitive);
        };
        int below = block.end;
        while (is(below, Line::Kind::Caption) && !isLabelled(below))
            ++below;
        int afterCaptions = below;
        while (is(afterCaptions, Line::Kind::Caption))
            ++afterCaptions;
        if (is(below, Line::Kind::Caption) && !is(afterCaptions, Line::Kind::Row))
            return QString(m_lines[below].text).remove(frame);
        int above = block.first;
        while (is(above - 1, Line::Kind::Blank))
            --above;
        const bool touches = above == block.first;
        if (!is(above - 1, Line::Kind::Caption))
            return {};
        while (is(above - 1, Line::Kind::Caption))
            --above;
        const bool isOfTheMapAbove = above == previousEnd && previousEnd > 0 && !touches;
        return isOfTheMapAbove ? QString() : QString(m_lines[above].text).remove(frame);
    }

    Rows rowsOf(const Block& block)
    {
        const std::span lines(&m_lines[block.first], block.height());
        const auto filled = std::ranges::count_if(lines, &Line::isRow);
        bool isDoubleSpaced = filled > 2;
        for (size_t index = 0; index < lines.size(); ++index)
            isDoubleSpaced &= lines[index].isRow() == (index % 2 == 0);
        Rows rows;
        for (const Line& line : lines) {
            if (line.isRow() || !(isDoubleSpaced || m_isTable))
                rows << (m_isTable ? line.cells : charactersOf(line.text));
        }
        if (filled < block.height() && m_file->problems.empty())
            m_file->warn(rows.size() == filled ? "the blank lines between its rows are left out"
                                               : "a blank line within the map is a row of floor",
                         block.first + 1);
        return rows;
    }

    void dropRowNumbers(Rows& rows, int line)
    {
        static const QRegularExpression numbered(R"(\A *+(\d++)[:|]? )");
        QStringList column;
        QList<qsizetype> lengths;
        for (const QStringList& row : rows) {
            // Among characters, a number takes several cells, and a blank follows it.
            QString start;
            for (const QString& cell : row.mid(0, 8))
                start += cell.isEmpty() ? QChar(' ') : cell.front();
            const QRegularExpressionMatch match = numbered.match(start);
            column << (m_isTable ? row.value(0) : match.captured(1));
            lengths << (m_isTable ? 1 : match.capturedLength());
        }
        if (!areHeadings(column))
            return;
        for (qsizetype y = 0; y < rows.size(); ++y)
            rows[y] = rows[y].mid(lengths[y]);
        m_file->warn("the first column numbers the rows, and is left out", line);
    }

    void warnOfShortRows(const Rows& rows, const Area& area, int line)
    {
        for (int y = area.y; y < area.bottom() && !m_hasWarnedOfShortRows; ++y) {
            m_hasWarnedOfShortRows = rows[y].size() < area.right();
            if (m_hasWarnedOfShortRows)
                m_file->warn(QString("this row has %1 cells and the longest has %2; short rows end in floor")
                                 .arg(rows[y].size())
                                 .arg(area.right()),
                             line + y);
        }
    }

    void readBlock(const Block& block, const QString& name)
    {
        const int line = block.first + 1;
        if (block.height() > 2 * maxLevelSide) {
            const Line& top = m_lines[block.first];
            m_file->addMap(name, m_isTable ? top.cells.size() : top.text.size(), block.height(), line);
            return;
        }
        Rows rows = rowsOf(block);
        dropRowNumbers(rows, line);
        const Area area = m_isTable ? extentOfTable(rows) : filledPartOf(rows);
        MarkGrid& grid = m_file->addMap(name, area.width, area.height, line + area.y);
        if (m_isTable)
            warnOfShortRows(rows, area, line);
        forEachCell(grid.bounds(), [&](Cell cell) {
            grid.set(cell, m_file->idOf(rows[area.y + cell.y].value(area.x + cell.x)));
        });
    }

    /// A caption that touches a map and is as wide as its edge may be a lost row, and earns a warning.
    /// So does one that cuts a map in two, where the other maps have no titles.
    void reportCaptions(const std::vector<Block>& blocks)
    {
        const bool areTitled =
            is(blocks.front().first - 1, Line::Kind::Caption) || is(blocks.back().end, Line::Kind::Caption);
        const auto cut = std::ranges::adjacent_find(blocks, [&](const Block& above, const Block& below) {
            return below.first == above.end + 1 && is(above.end, Line::Kind::Caption);
        });
        if (!areTitled && cut != blocks.end())
            m_file->warn('"' + usableName(m_lines[cut->end].text) +
                             "\" was taken to part two maps, and not for a row",
                         cut->end + 1);
        const auto widthAt = [&](int index) {
            return m_isTable ? m_lines[index].cells.size() : m_lines[index].text.trimmed().size();
        };
        for (const Block& block : blocks) {
            for (const auto& [edge, beside] :
                 {std::pair(block.first, block.first - 1), {block.end - 1, block.end}}) {
                if (is(beside, Line::Kind::Caption) && widthAt(beside) == widthAt(edge) && blocks.size() == 1)
                    m_file->warn('"' + usableName(m_lines[beside].text) +
                                     "\" is as wide as a row, but was left out as a caption",
                                 beside + 1);
            }
        }
        const auto first = std::ranges::find(m_lines, Line::Kind::Caption, &Line::kind);
        if (first != m_lines.end())
            m_file->note(QString("text around the map, such as \"%1\", is left out (lines: %2)")
                             .arg(usableName(first->text), QString::number(std::ranges::count(
                                                               m_lines, Line::Kind::Caption, &Line::kind))),
                         static_cast<int>(first - m_lines.begin()) + 1);
    }

    MapFile* m_file;
    Lines m_lines;
    bool m_isTable = false;
    bool m_hasWarnedOfShortRows = false;
};

/// Says what each mark is by custom. Some depend on their company: a dash is floor, but among bars a wall.
void describeMarks(MapFile& file)
{
    QHash<QString, int> counts;
    const std::vector<int> byId = countMarks(file);
    for (size_t id = 0; id < byId.size(); ++id)
        counts[file.marks[id].text] = byId[id];
    const bool isRuled = counts.value("|") > 0 && counts.value("|") + counts.value("-") > counts.value("#");
    const bool isTileLayer = counts.contains("-1");
    for (Mark& mark : file.marks) {
        const QString& text = mark.text;
        const char16_t character = text.size() == 1 ? text[0].unicode() : 0;
        const auto isAmong = [&](QStringView any) { return any.contains(QChar(character)); };
        const bool isBoxDrawing = character >= 0x2500 && character <= 0x25a0 && character != u'░';
        bool isInteger = false;
        text.toLongLong(&isInteger);
        if (const auto terrain = terrainFromMark(character); terrain && !(isRuled && character == '_'))
            mark.stated = Meaning::of(*terrain);
        else
            mark.stated = text == emptyMark ? Meaning{} : meaningOfLabel(text);
        if (isBoxDrawing || (isRuled && isAmong(u"+-|")) || (isTileLayer && isInteger && text != "-1"))
            mark.look = Mark::Look::Filled;
        else if (isAmong(u"Xx*1%⬛"))
            mark.look = Mark::Look::Solid;
        else if (isAmong(u".0-·░□⬜") || text == "-1" || text == emptyMark)
            mark.look = Mark::Look::Empty;
    }
}

} // namespace
} // namespace kz::text

namespace kz {

void readTextMaps(MapFile& file, const QString& text)
{
    if (text.contains(QChar(0)))
        throw MapFault("this is neither text nor a picture, so it is not a world or a map");
    if (text.size() > text::mostCharacters || text.count('\n') > text::mostLines)
        throw MapFault(QString("the text is too large: maps may have %1 lines and %2 characters in all")
                           .arg(text::mostLines)
                           .arg(text::mostCharacters));
    text::TextReader(file, text).read();
    text::describeMarks(file);
}

} // namespace kz
