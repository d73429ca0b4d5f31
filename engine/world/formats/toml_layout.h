#pragma once

#include <QString>

#include <vector>

namespace kz {

/// One statement of a TOML file as it was typed: a header, or a key and its value. toml++ keeps none of this.
struct TomlStatement {
    QString above; ///< Comment lines and blank lines.
    QString start; ///< Up to the value; all of a header.
    QString value;
    QString end;           ///< Blanks, any comment, and the line end.
    QString innerComments; ///< Those inside the value, a line each.

    /// A key or a header's path, without quotes or blanks: "level.spawn".
    QString name() const;
    QString text() const { return above + start + value + end; }
    /// Every comment in it, a line each.
    QString comments() const;
};

struct TomlLayout {
    TomlStatement header; ///< Empty for the whole file.
    std::vector<TomlStatement> entries;
    QString below; ///< Comments that follow the last entry with no blank line between.
    std::vector<TomlLayout> children;
    QString closing; ///< Of the whole file: what follows the last table.

    /// Every comment in it and in its children, a line each.
    QString comments() const;
};

/// Splits a valid world file, whose lines end in '\n', into its tables, losing no character.
TomlLayout layoutOf(const QString& text);

} // namespace kz
