#pragma once

#include <QRect>

class QPainter;

namespace kz {

class GameModel;
class LocalPlayer;
class WatchCamera;

/// What Watch writes over its map: the badge, the match, the notices and the player's advice, in the
/// painter's font and within `area`. The notices keep clear of the entity `card`, which may be null.
void paintCaptions(QPainter& painter, const QRect& area, const GameModel& model, const WatchCamera& camera,
                   const LocalPlayer& player, const QString& debugLine, const QRect& card);

} // namespace kz
