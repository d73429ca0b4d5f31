#include "engine/import/text/text_lines.h"

#include <QRegularExpression>

namespace kz::text {
namespace {

/// Takes off the marks with which mail and forums quote, if every line but the prose has one.
void unquoteMail(Lines& lines)
{
    static const QRegularExpression quoting("\\A(> ?)+");
    const auto isQuoted = [](const Line& line) { return line.text.startsWith('>'); };
    const auto isBareRow = [&](const Line& line) {
        return !isQuoted(line) && !line.text.trimmed().isEmpty() && !readsAsCaption(line.text);
    };
    if (std::ranges::none_of(lines, isQuoted) || std::ranges::any_of(lines, isBareRow))
        return;
    // A row may itself begin with '>', so only the depth that all have in common is taken.
    qsizetype depth = std::numeric_limits<qsizetype>::max();
    for (const Line& line : lines) {
        if (const qsizetype length = quoting.match(line.text).capturedLength();
            length > 0 && length < line.text.size())
            depth = std::min(depth, length);
    }
    for (Line& line : lines) {
        if (isQuoted(line))
            line.text = line.text.mid(depth);
    }
}

/// Takes the quotes off strings that run over several lines, as in Python, JavaScript and C++.
void openLongStrings(Lines& lines)
{
    static const QRegularExpression opening(
        R"re(\A\s*+(?:[A-Za-z_$][\w .:<>\[\]*&$]*+[=(]\s*+\w??(?<quote>"""|'''|`(?!`)|R"\()|(?<bare>"""|''')\s*\z)\\?)re");
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const QRegularExpressionMatch match = opening.match(line->text);
        const QString quote = match.captured("quote") + match.captured("bare");
        const QString closing = quote.startsWith('R') ? ")\"" : quote;
        const QString firstRow = line->text.sliced(match.capturedLength());
        if (!match.hasMatch() || firstRow.contains(closing))
            continue;
        const auto last =
            std::find_if(line + 1, lines.end(), [&](const Line& any) { return any.text.contains(closing); });
        if (last == lines.end())
            return;
        if (firstRow.trimmed().isEmpty() && match.capturedLength("quote") > 0)
            *line = {line->text.first(match.capturedStart("quote")), Line::Kind::Caption};
        else
            line->text = firstRow;
        last->text.truncate(last->text.indexOf(closing));
        line = last;
    }
}

/// Takes off what source code puts before and after a row that has no quotes or brackets of its own: the ends
/// of a flat array, BASIC's DATA, an assembler's directive, a comment.
void trimStatements(Lines& lines)
{
    static const QRegularExpression numbers(
        R"((?i)\A\s*+(?:(?:[^=,]*+=\s*+)?[\w.]*+\(?[\[{]|(?:\w++:?\s++)?[.!]?(?:data|byte?|db|defb|dc\.b|dta|fcb)\s)?)"
        R"((?<row>(?:\s*+[-$\w.]++\s*+,){2,}+\s*+[-$\w.]*+)\s*+(?:[\]})]++,?\s*+)?(?:;[^,]*+|//.*+)?\z)");
    static const QRegularExpression commented(R"([^\s/]\s++//\s*+[\p{L}\p{N}])");
    for (Line& line : lines) {
        if (const QRegularExpressionMatch match = numbers.match(line.text); match.hasMatch())
            line.text = match.captured("row");
        else if (const qsizetype last = line.text.indexOf(commented); last >= 0)
            line.text.truncate(last + 1);
    }
}

/// If the lines that fit are most of the text apart from its words, keeps their `row` and sets the others
/// aside.
bool keepRowsOfCode(Lines& lines, const QRegularExpression& form)
{
    std::vector<std::optional<QString>> rows;
    qsizetype inRows = 0;
    qsizetype outside = 0;
    // Titles may be in quotes too, but do not follow each other.
    bool wasRow = false;
    bool hasRun = false;
    for (const Line& line : lines) {
        const QRegularExpressionMatch match = form.match(line.text);
        rows.push_back(match.hasMatch() ? std::optional(match.captured("row")) : std::nullopt);
        if (match.hasMatch())
            inRows += line.text.size();
        else if (!line.text.contains('=') && !readsAsCaption(line.text))
            outside += line.text.trimmed().size();
        if (!line.text.trimmed().isEmpty())
            hasRun |= std::exchange(wasRow, match.hasMatch()) && match.hasMatch();
    }
    if (inRows <= 3 * outside || !hasRun)
        return false;
    for (size_t index = 0; index < lines.size(); ++index) {
        Line& line = lines[index];
        if (const std::optional<QString>& row = rows[index])
            line.text = *row;
        else if (std::ranges::any_of(line.text, [](QChar letter) { return letter.isLetterOrNumber(); }))
            line.kind = Line::Kind::Caption;
        else
            line.text.clear();
    }
    return true;
}

} // namespace

Lines unwrappedLines(QString text)
{
    static const QRegularExpression noise(R"((?i)\[/?(code|pre|tt)\]|[\x{feff}\x{fe0e}\x{fe0f}])");
    text.remove(noise).replace(QChar::LineSeparator, '\n').replace(QChar::ParagraphSeparator, '\n');
    text.replace(QChar::Nbsp, ' ');
    // An array that is all on one line has its rows parted only by brackets or by quotes.
    static const QRegularExpression betweenLists(R"((?<=[\]}],)\s*(?=[\[{]))");
    static const QRegularExpression betweenStrings(R"((?<=[^"',]{2}["'],)\s*(?=["']))");
    if (const QString whole = text.trimmed();
        !whole.contains('\n') && whole.contains(QRegularExpression("[\\[{]")))
        text.replace(whole.contains(betweenLists) ? betweenLists : betweenStrings, "\n");

    Lines lines;
    for (const QString& line : text.split('\n'))
        lines.push_back({line});
    unquoteMail(lines);
    openLongStrings(lines);

    // An assignment, or a few words such as `10 PRINT`, `.byte` or `cout <<`.
    const QString before = R"(\A\s*+(?:[^"'=\n]*+=\s*+|(?:[\w.:!?]++(?:\s*+<<\s*+|\s++)){0,3}))";
    const QString after = R"((?:\s*+<<\s*+[\w:"'\\]++)?[\s,;+\\\])}]*+(?://.*|#\s.*|--.*)?\z)";
    static const QRegularExpression string(
        before + R"((?:[\w.]*+[\[{(+]\s*+)*+(?:[\w@]|u8)?(?<q>["'`])(?<row>(?:(?!\k<q>).)+?)(?:\\n)?\k<q>)" +
        after);
    static const QRegularExpression list(
        before + R"((?:[\w.]*+[\[{(]\s*+)++(?<row>[^\[\]{}(), ]++[, ][^\[\]{}()]++)[\]})])" + after);
    if (!keepRowsOfCode(lines, string) && !keepRowsOfCode(lines, list))
        trimStatements(lines);
    for (Line& line : lines) {
        if (line.text.trimmed().isEmpty())
            line.kind = Line::Kind::Blank;
    }
    return lines;
}

} // namespace kz::text
