#pragma once

#include "engine/balance/playtest.h"
#include "engine/sim/minds/player/page_view.h"

#include <bitset>

namespace kz {

/// What all the games of a playtest share, and how each differs.
struct PlaytestPlan {
    PlaytestPlan(SharedWorld sharedWorld, PlaytestSettings chosen);

    uint64_t seedOf(int game) const;
    /// `bot` counts from 0, in the order of joining.
    bool isHandicapped(int game, int bot) const;
    Skill skillOf(int game, int bot) const;
    /// Shows a handicapped bot each item that it is denied as water, which it will walk round.
    void hideDenied(PageView& view) const;

    SharedWorld world;
    PlaytestSettings settings;
    std::shared_ptr<const Atlas> atlas; ///< Null for a world of format 1.
    /// Of the world without what is denied.
    std::shared_ptr<const Atlas> handicappedAtlas;
    std::bitset<maxItemTypes> deniedItems;
};

} // namespace kz
