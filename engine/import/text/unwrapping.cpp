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

/// If the lines that fit are most of the text apart from its words, keeps their `row` and sets the others
/// aside.
bool keepRowsOfCode(Lines& lines, const QRegularExpression& form)
{
    std::vector<std::optional<QString>> rows;
    qsizetype inRows = 0;
    qsizetype outside = 0;
    for (const Line& line : lines) {
        const QRegularExpressionMatch match = form.match(line.text);
        rows.push_back(match.hasMatch() ? std::optional(match.captured("row")) : std::nullopt);
        if (match.hasMatch())
            inRows += line.text.size();
        else if (!line.text.contains('=') && !readsAsCaption(line.text))
            outside += line.text.trimmed().size();
    }
    if (inRows <= 3 * outside ||
        std::ranges::count_if(rows, [](const auto& row) { return row.has_value(); }) < 2)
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

    const QString before = R"(\A\s*+(?:[^"'=\n]*+=\s*+|\d+\s+DATA\s+)?)";
    const QString after = R"([\s,;+\\\])}]*+(?://.*|#\s.*|--.*)?\z)";
    static const QRegularExpression string(
        before + R"((?:[\w.]*+[\[{(+]\s*+)*+(?<q>["'`])(?<row>(?:(?!\k<q>).)+?)(?:\\n)?\k<q>)" + after);
    static const QRegularExpression list(
        before + R"((?:[\w.]*+[\[{(]\s*+)++(?<row>[^\[\]{}(), ]++[, ][^\[\]{}()]++)[\]})])" + after);
    if (!keepRowsOfCode(lines, string))
        keepRowsOfCode(lines, list);
    for (Line& line : lines) {
        if (line.text.trimmed().isEmpty())
            line.kind = Line::Kind::Blank;
    }
    return lines;
}

} // namespace kz::text
