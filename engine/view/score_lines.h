#pragma once

#include "engine/sim/standings.h"
#include "engine/wire/score_table.h"

namespace kz {

/// At most four characters: "9999", "12k", "3M".
QString briefFigure(qint64 count);

/// Each side, and under a team all its members. `players` are the bodies of the game's players.
ScoreTable matchTable(const World& world, const std::vector<Side>& sides, std::vector<const Body*> players);

/// The best rows of a table, with as many under each team as under any other. The row of the player named
/// `own` is among them wherever it stands.
ScoreTable shortened(const ScoreTable& table, size_t mostRows, const QString& own = {});

/// A heading and eight rows of ASCII, each of which fits a stream player's line. With `marksOwn`, that row
/// begins with `ownRowMark` and the others with a space.
std::vector<QByteArray> scoreLines(const ScoreTable& table, const QString& own = {}, bool marksOwn = false);

} // namespace kz
