#pragma once

#include "engine/view/looks.h"
#include "engine/wire/game_view.h"

namespace kz {

/// Shows a game of format 2 to a spectator of version 1, as a game of format 1: the ground is as it is now,
/// items and bombs are idle mobs, and the news that it has no event for is announced.
class SpectatorStandIn {
public:
    /// Its world is the same object for as long as the ground does not change.
    GameView of(const GameView& view);

private:
    void followGround(const GameView& view);

    std::optional<stream::Looks> m_looks;
    World m_unchanged;
    Pool<ChangedCell> m_changedCells;
    SharedWorld m_world;
};

} // namespace kz
