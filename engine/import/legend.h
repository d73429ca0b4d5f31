#pragma once

#include "engine/import/map_file.h"

#include <map>

namespace kz {

/// What the user says that marks mean, by their text or their label.
using Legend = std::map<QString, Meaning>;

/// In a Legend, every mark that it does not name.
inline constexpr QStringView otherMarks = u"others";

/// A meaning for each MarkId.
using Meanings = std::vector<Meaning>;

struct Guess {
    Meanings meanings;
    QString doubt; ///< Why the user must be asked; empty if the meanings are clear.
};

/// Completes `given` from what the file states, from custom, and from what encloses the maps.
Guess guessLegend(const MapFile& file, const Legend& given = {});

/// The cells and entities that have each mark, in all the file's maps.
std::vector<int> countMarks(const MapFile& file);
/// The marks in use, the commonest first.
std::vector<MarkId> marksByCount(const std::vector<int>& counts);

/// Such as `wall is "X" (30); floor is "." (14), "S" (1)`. A long list ends in a count.
QString describeLegend(const MapFile& file, const Meanings& meanings);

/// The marks that the legend names and the file does not have.
QStringList unusedMarks(const MapFile& file, const Legend& given);

} // namespace kz
