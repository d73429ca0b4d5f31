#pragma once

#include "engine/world/geometry.h"

#include <QHash>
#include <QString>

#include <optional>
#include <vector>

namespace kz {

enum class Severity : uint8_t { Note, Warning, Error };

const char* nameOf(Severity severity);

struct Problem {
    Severity severity = Severity::Error;
    QString message;
    int line = 0; ///< From 1; 0 when it belongs to no line.
    std::optional<int> level;
    std::optional<Cell> cell;
    QString key; ///< Where in a world it lies, as in SourceLines.

    /// "file:12: error: message"
    QString text(const QString& file) const;

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

bool hasErrors(const Problems& problems);

/// The line of each part of a file: "rules", "mob[1].sight", "level[0].spawn[2]". A "level[0].map" is at its
/// first row.
using SourceLines = QHash<QString, int>;

/// Gives each problem the line of its key, or of the nearest part that holds the key.
void assignLines(Problems& problems, const SourceLines& lines);

} // namespace kz
