#include "engine/import/text/text_lines.h"

#include <QRegularExpression>
#include <QSet>

namespace kz::text {
namespace {

bool isNumber(const QString& cell)
{
    bool parsed = false;
    cell.toDouble(&parsed);
    // NumPy ends a whole number with a point.
    return parsed && (cell.back().isDigit() || cell.back() == '.') && !cell.startsWith('.');
}

bool isOneCharacter(const QString& cell)
{
    return cell.size() == 1 || (cell.size() == 2 && cell[0].isHighSurrogate());
}

bool isName(const QString& cell)
{
    return cell.front().isLetterOrNumber() &&
           std::ranges::all_of(cell, [](QChar letter) { return letter.isLetterOrNumber() || letter == '_'; });
}

/// Without blanks or quotes round it, and a whole number without its decimals.
QString plainCell(QStringView written)
{
    QStringView cell = written.trimmed();
    if (cell.size() >= 2 && cell.front() == cell.back() && (cell.front() == '"' || cell.front() == '\''))
        cell = cell.sliced(1).chopped(1).trimmed();
    if (cell.size() == 1 && !cell[0].isDigit())
        return cell.toString();
    // Wide digits and the typesetter's minus sign are numbers too.
    const QString number = cell.toString().normalized(QString::NormalizationForm_KC).replace(u'\u2212', '-');
    if (!isNumber(number))
        return cell.toString();
    const bool isPlain = !number.contains('.') && !number.contains("e+", Qt::CaseInsensitive);
    return isPlain ? number : QString::number(number.toDouble(), 'g', 12);
}

/// As spreadsheets write a cell that holds the separator. 0 if none begins at `start`.
qsizetype quotedLength(const QString& text, qsizetype start, QChar separator)
{
    const QStringView rest = QStringView(text).sliced(start);
    if (!rest.startsWith('"'))
        return 0;
    qsizetype end = rest.indexOf('"', 1) + 1;
    while (end > 0 && rest.sliced(end).startsWith('"'))
        end = rest.indexOf('"', end + 1) + 1;
    // A quote may be a mark, and then a separator comes straight after it.
    const bool isMark = end > 3 && rest[1] == separator;
    return !isMark && (end == rest.size() || rest[end] == separator) ? end : 0;
}

QStringList cellsOf(const QString& line, QChar separator)
{
    const QString text = separator == ' ' ? line.simplified() : line;
    QStringList cells;
    for (qsizetype start = 0; start <= text.size();) {
        const qsizetype found = text.indexOf(separator, start + quotedLength(text, start, separator));
        const qsizetype end = found < 0 ? text.size() : found;
        cells << plainCell(QStringView(text).sliced(start, end - start));
        start = end + 1;
    }
    return cells;
}

/// True if the cells could be a row of a table, rather than pieces of a sentence or of a row of characters.
bool areCells(const QStringList& cells, QChar separator)
{
    qsizetype filled = 0;
    qsizetype plain = 0;
    for (const QString& cell : cells) {
        if (cell.isEmpty())
            continue;
        ++filled;
        plain += isOneCharacter(cell) || isNumber(cell) || cell.contains(separator) ||
                         (isName(cell) && (separator != ' ' || cell.size() == 2))
                     ? 1
                     : 0;
    }
    const bool isTitle = filled == 1 && hasPlainWord(cells[0]);
    return cells.size() >= 2 && !isTitle && plain * 3 >= filled * 2;
}

qsizetype usualCellCount(const Lines& lines)
{
    QHash<qsizetype, qsizetype> cellsInRowsOf;
    qsizetype usual = 0;
    for (const Line& line : lines) {
        const qsizetype count = line.cells.size();
        cellsInRowsOf[count] += count;
        if (cellsInRowsOf[count] > cellsInRowsOf.value(usual))
            usual = count;
    }
    return usual;
}

/// The lines with their cells, if the separator parts all that are not captions.
std::optional<Lines> asTable(Lines lines, QChar separator)
{
    static const QRegularExpression rule(R"(\A\s*[-=]{3,}\s*\z)");
    // A line that is not parted shows that the separator is only a mark, unless it is too short to be a row.
    qsizetype longest = 0;
    for (const Line& line : lines)
        longest = std::max(longest, hasPlainWord(line.text) ? 0 : line.text.size());
    const auto isScrap = [&](const Line& line) { return separator != ' ' && line.text.size() * 4 < longest; };
    qsizetype inTable = 0;
    qsizetype outside = 0;
    int rows = 0;
    int rowsOfWords = 0;
    for (Line& line : lines) {
        // A row of empty cells between tabs looks blank.
        if (line.kind == Line::Kind::Caption ||
            (!line.isRow() && (separator != '\t' || !line.text.contains('\t'))))
            continue;
        const QStringList cells =
            line.text.contains(separator) ? cellsOf(line.text, separator) : QStringList();
        if (!line.text.startsWith("; ") && areCells(cells, separator)) {
            line = {line.text, Line::Kind::Row, cells};
            inTable += line.text.trimmed().contains(separator) ? line.text.size() : 0;
            ++rows;
            rowsOfWords += hasPlainWord(line.text) ? 1 : 0;
        } else if (readsAsCaption(line.text) || line.text.contains(rule) || isScrap(line)) {
            line.kind = Line::Kind::Caption;
            outside += hasPlainWord(line.text) ? 0 : line.text.size();
        } else {
            return std::nullopt;
        }
    }
    if (inTable <= 2 * outside || (rows == rowsOfWords && rows < 3))
        return std::nullopt;
    return lines;
}

/// Spaces are floor in many mazes. They part cells only where the rows are evenly spaced, or hold numbers.
bool isPartedBySpaces(const Lines& lines)
{
    const qsizetype usual = usualCellCount(lines);
    qsizetype cells = 0;
    qsizetype inEvenRows = 0;
    QSet<QString> marks;
    for (const Line& line : lines) {
        const bool isNumbers = std::ranges::all_of(line.cells, isNumber);
        const bool hasGap = line.text.trimmed().contains("  ");
        cells += line.cells.size();
        inEvenRows += (hasGap ? isNumbers && line.cells.size() == usual : usual >= 3) ? line.cells.size() : 0;
        if (marks.size() < 2)
            marks.unite({line.cells.begin(), line.cells.end()});
    }
    return marks.size() >= 2 && inEvenRows * 10 >= cells * 9;
}

/// For rows such as "# # # #" and "#     #", where a cell and a space take turns and a cell may be blank.
bool splitEveryOtherColumn(Lines& lines)
{
    qsizetype indentation = std::numeric_limits<qsizetype>::max();
    for (const Line& line : lines) {
        if (line.isRow())
            indentation = std::min(indentation, line.text.indexOf(line.text.trimmed().front()));
    }
    bool hasFullRow = false;
    bool hasGap = false;
    for (Line& line : lines) {
        if (!line.isRow())
            continue;
        const QString row =
            line.text.first(line.text.lastIndexOf(line.text.trimmed().back()) + 1).mid(indentation);
        line.cells.clear();
        for (qsizetype column = 0; column < row.size(); ++column) {
            if (column % 2 == 0)
                line.cells << QString(row[column]).trimmed();
            else if (row[column] != ' ')
                return false;
        }
        hasFullRow |= line.cells.size() >= 4 && !line.cells.contains(QString());
        hasGap |= line.cells.contains(QString());
    }
    return hasFullRow && hasGap;
}

} // namespace

bool splitIntoCells(Lines& lines)
{
    for (const QChar separator : {u',', u';', u'\t', u' '}) {
        std::optional<Lines> table = asTable(lines, separator);
        if (table && (separator != ' ' || isPartedBySpaces(*table) || splitEveryOtherColumn(*table))) {
            lines = std::move(*table);
            return true;
        }
    }
    return false;
}

} // namespace kz::text
