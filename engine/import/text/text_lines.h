#pragma once

#include <QStringList>

#include <vector>

/// Tells the rows of maps from whatever else a text holds.
namespace kz::text {

struct Line {
    enum class Kind : uint8_t { Blank, Caption, Row };

    QString text;
    Kind kind = Kind::Row;
    QStringList cells; ///< Of a row in a table.

    bool isRow() const { return kind == Kind::Row; }
};

/// One for each line of the text, in order.
using Lines = std::vector<Line>;

/// Takes off the quoting of mail, forums and source code.
Lines unwrappedLines(QString text);

/// If the rows are a table, gives each its cells, marks the other lines as captions, and returns true.
bool splitIntoCells(Lines& lines);

/// Marks the titles, legends and fences among rows of characters.
void markCaptions(Lines& lines);

/// True if the line has a word, or is a numbering such as "; 12" or "40 x 20".
bool readsAsCaption(const QString& line);
/// True if the line has three different letters together, not all capitals.
bool hasPlainWord(const QString& line);

} // namespace kz::text
