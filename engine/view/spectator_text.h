#pragma once

#include "engine/wire/game_view.h"

/// What a spectator is told of a match and of its players. Each is empty where it does not apply.
namespace kz {

/// "1:05", or "1:02:03".
QString clockText(double seconds);

/// "Waiting for players: 1 of 2", "Starts in 3", "2:31" or "Next match in 5".
QString matchClock(const GameView& view);
/// "First to 3 points".
QString matchGoal(const World& world);
/// "Red won".
QString matchResult(const GameView& view);

/// "Red · 3 points · 2 lives".
QString playerStanding(const World& world, const Body& player);
/// "Key, Arrows ×12".
QString holdingsText(const World& world, const Body& player);

} // namespace kz
