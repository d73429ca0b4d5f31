#include "engine/import/text/text_lines.h"
#include "engine/world/terrain.h"

#include <QRegularExpression>
#include <QSet>

namespace kz::text {
namespace {

bool hasWord(const QString& text)
{
    static const QRegularExpression word(R"(([\p{L}\p{N}])(?!\1)[\p{L}\p{N}])");
    return text.contains(word);
}

bool isNumbering(const QString& text)
{
    static const QRegularExpression numbering(R"(\A[;#\[(]?[\s\d,x]*\d[.:)\]]?\z)");
    return text.contains(numbering);
}

bool countsColumns(const QString& text)
{
    const auto skips = [](QChar a, QChar b) { return b.digitValue() != (a.digitValue() + 1) % 10; };
    return (text.startsWith("012345") || text.startsWith("123456")) &&
           std::ranges::adjacent_find(text, skips) == text.end();
}

/// True for what may be a title, a legend or a code fence. A line as wide as a row needs more to count.
bool isSuspect(const QString& text, bool isAsWideAsARow)
{
    if (text.startsWith("```"))
        return true;
    const auto letters = std::ranges::count_if(text, [](QChar mark) { return mark.isLetterOrNumber(); });
    if (letters == 0)
        return false;
    const auto marks =
        std::ranges::count_if(text, [](QChar mark) { return terrainFromMark(mark.unicode()).has_value(); });
    if (isAsWideAsARow)
        return hasWord(text) && letters > marks && (marks < 2 || text.contains(' '));
    return isNumbering(text) || (hasWord(text) && (letters > marks || text.contains(' ')));
}

/// If one line that begins as a comment does is plainly one, all are.
void markComments(Lines& lines)
{
    for (const char* lead : {";", "//"}) {
        const auto hasLead = [&](const Line& line) { return line.isRow() && line.text.startsWith(lead); };
        const auto isComment = [&](const Line& line) {
            return hasLead(line) && (hasPlainWord(line.text) || isNumbering(line.text.trimmed()));
        };
        if (std::ranges::none_of(lines, isComment))
            continue;
        for (Line& line : lines)
            line.kind = hasLead(line) ? Line::Kind::Caption : line.kind;
    }
}

class CaptionFinder {
public:
    explicit CaptionFinder(Lines& lines) : m_lines(&lines)
    {
        QHash<qsizetype, int> linesOfWidth;
        for (const Line& line : lines) {
            m_texts << (line.isRow() ? line.text.trimmed() : QString());
            linesOfWidth[m_texts.last().size()] += line.isRow() && !hasPlainWord(line.text) ? 1 : 0;
        }
        for (const auto [width, count] : linesOfWidth.asKeyValueRange()) {
            if (std::pair(count, width) > std::pair(linesOfWidth.value(m_usualWidth), m_usualWidth))
                m_usualWidth = width;
        }
    }

    void mark()
    {
        std::vector<qsizetype> suspects;
        for (qsizetype index = 0; index < m_texts.size(); ++index) {
            const QString& text = m_texts[index];
            if (isSuspect(text, text.size() == m_usualWidth) && !isRowOfLetters(index))
                suspects.push_back(index);
            else
                std::ranges::for_each(text, [&](QChar letter) { m_alphabet.insert(letter); });
        }
        for (const qsizetype index : suspects) {
            if (!isSpeltLikeARow(index) && !liesWithinAMap(index))
                (*m_lines)[index].kind = Line::Kind::Caption;
        }
        const bool isFenced = m_usualWidth != 3 && m_texts.count("~~~") == 2;
        for (qsizetype index = 0; index < m_texts.size(); ++index) {
            if (isRule(index) || countsColumns(m_texts[index]) || (isFenced && m_texts[index] == "~~~"))
                (*m_lines)[index].kind = Line::Kind::Caption;
        }
    }

private:
    qsizetype widthAt(qsizetype index) const { return m_texts.value(index).size(); }
    bool is(qsizetype index, Line::Kind kind) const
    {
        return index >= 0 && index < m_texts.size() && (*m_lines)[index].kind == kind;
    }
    bool matchesANeighbour(qsizetype index) const
    {
        return widthAt(index) == widthAt(index - 1) || widthAt(index) == widthAt(index + 1);
    }

    /// As in a maze of 0 and 1, or of X and O.
    bool isRowOfLetters(qsizetype index) const
    {
        const QString& text = m_texts[index];
        if (text.contains(' ') || text.startsWith("```"))
            return false;
        const bool repeats = QSet<QChar>(text.begin(), text.end()).size() * 2 <= text.size();
        return matchesANeighbour(index) ? repeats || !hasPlainWord(text)
                                        : repeats && text.size() > 4 && !hasPlainWord(text);
    }

    bool isSpeltLikeARow(qsizetype index) const
    {
        const QString& text = m_texts[index];
        const bool fits = matchesANeighbour(index);
        const auto known = std::ranges::count_if(
            text, [&](QChar letter) { return m_alphabet.contains(letter) || (fits && letter == ' '); });
        if (isNumbering(text))
            return known == text.size() && text.size() * 2 > std::max(widthAt(index - 1), widthAt(index + 1));
        return known * 3 >= text.size() * 2 && !hasPlainWord(text);
    }

    /// A row that has a word written in it, or a label beside it.
    bool liesWithinAMap(qsizetype index) const
    {
        const QString& text = m_texts[index];
        const QString above = m_texts.value(index - 1);
        const QString below = m_texts.value(index + 1);
        if (above.isEmpty() || below.isEmpty() || !m_alphabet.contains(text.front()) ||
            is(index - 1, Line::Kind::Caption))
            return false;
        const auto isFramedLike = [&](const QString& row) {
            return row.size() == text.size() && row.front() == text.front() && row.back() == text.back();
        };
        if (text.front() == text.back() && (isFramedLike(above) || isFramedLike(below)))
            return true;
        const bool isComment = text.startsWith("# ") && text.count('#') == 1;
        return !isComment && !isNumbering(text) &&
               (text.front() == above.front() || text.front() == below.front()) &&
               !(hasPlainWord(text) && text.front().isLetter());
    }

    /// A line under a title, or between two maps. Underscores and tildes are terrain too, and stars are often
    /// walls, so they underline only a title of their own length.
    bool isRule(qsizetype index) const
    {
        const QString& text = m_texts[index];
        if (text.size() < 3 || !QStringView(u"-=_~*").contains(text.front()) ||
            text.count(text.front()) != text.size())
            return false;
        const bool underTitle = is(index - 1, Line::Kind::Caption);
        const auto fitsRow = [&](qsizetype other) {
            return is(other, Line::Kind::Row) &&
                   std::abs(widthAt(other) - text.size()) <= (underTitle ? 0 : 2);
        };
        if (fitsRow(index - 1) || fitsRow(index + 1))
            return false;
        if (text.front() == '-' || text.front() == '=')
            return underTitle || text.size() != m_usualWidth;
        return underTitle && widthAt(index - 1) == text.size();
    }

    Lines* m_lines;
    QStringList m_texts; ///< Trimmed, and empty for what is already known not to be a row.
    qsizetype m_usualWidth = 0;
    QSet<QChar> m_alphabet; ///< The characters of the lines that are surely rows.
};

} // namespace

void markCaptions(Lines& lines)
{
    markComments(lines);
    CaptionFinder(lines).mark();
}

bool readsAsCaption(const QString& line)
{
    return isSuspect(line.trimmed(), false);
}

bool hasPlainWord(const QString& line)
{
    static const QRegularExpression word(
        R"((\p{L})(?!\1)([\p{Ll}\p{Lo}])(?!\1|\2)[\p{Ll}\p{Lo}]|\p{Lu}\p{Ll}{3})");
    return line.contains(word);
}

} // namespace kz::text
