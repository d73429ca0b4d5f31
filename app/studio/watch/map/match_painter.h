#pragma once

#include <QRect>

class QColor;
class QPainter;

/// What is written over the map of a world of format 2. Each takes its size from the painter's font.
namespace kz {

class GameModel;
struct Body;
struct GameView;

/// Red in a match's last seconds.
QColor clockColour(const GameView& view);
/// The clock and the leading sides, at the top of `area`. Returns what it covered.
QRect paintMatchStrip(QPainter& painter, const QRect& area, const GameModel& model);
/// The countdown or the results, in the middle, if it is time for either.
void paintMatchCard(QPainter& painter, const QRect& area, const GameModel& model);
/// A player's points, lives and holdings, in the bottom right corner. Returns what it covered.
QRect paintHoldings(QPainter& painter, const QRect& area, const GameModel& model, const Body& player);

} // namespace kz
