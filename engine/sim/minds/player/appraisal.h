#pragma once

#include "engine/sim/minds/player/situation.h"

namespace kz {

/// What things are worth to a bot just now, from the world's rules. A bot makes for whatever is worth most
/// for the steps that it takes, so only the ratios matter.
class Appraisal {
public:
    explicit Appraisal(const Situation& situation);

    /// Of picking one up.
    int ofItem(int type) const { return m_items[type]; }
    /// Of touching a cell of this tile, or of breaking it.
    int ofTile(int level, TileId tile) const;
    /// Of killing it.
    int ofBody(const SeenBody& body) const;
    /// One in three of a team stays near its own flag.
    bool isDefender() const { return m_isDefender; }

private:
    int ofPoints(int64_t points) const;
    int ofDrops(const std::vector<Links::Loot>& drops) const;
    int appraiseItem(int type) const;
    int asKey(int item) const;
    int asArms(int item) const;
    /// Of what a touch does, given that its conditions are met.
    int ofUsing(int level, TileId tile) const;

    const Situation& m_now;
    const World& m_world;
    const Links& m_links;
    bool m_isDefender = false;
    std::array<int, maxItemTypes> m_items{};
};

} // namespace kz
