#pragma once

#include "engine/wire/game_view.h"

namespace kz {

/// Chooses whom a camera should show: a player who is likely to fight or to score soon. It holds each choice
/// for a few seconds.
class Director {
public:
    /// Call it for each frame, with the player who is being shown. With a `level`, it looks no further.
    std::optional<EntityId> choose(const GameView& view, std::optional<EntityId> shown,
                                   std::optional<int> level = {});
    /// For when the next frame does not follow from the last.
    void stopHolding() { m_holdUntil = 0; }

private:
    Tick m_holdUntil = 0;
    std::optional<EntityId> m_lastWinner;
};

} // namespace kz
