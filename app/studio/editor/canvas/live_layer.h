#pragma once

#include "engine/sim/entity.h"
#include "engine/world/art/appearance.h"

#include <span>

namespace kz {

class Overlay;

/// Draws the players and mobs of the hosted game over the level that is being edited.
class LiveLayer {
public:
    /// `world` is the game's own, and null if there is no game. Returns whether the named level looks
    /// different.
    bool show(const SharedWorld& world, std::span<const Body> bodies, const QString& level);
    void paint(const Overlay& overlay, const QString& level) const;

private:
    struct LiveFigure {
        Cell cell;
        Appearance appearance;
        QString playerName; ///< Empty for a mob.

        bool operator==(const LiveFigure&) const = default;
    };

    SharedWorld m_world; ///< Holds the drawings.
    Appearance m_player;
    std::vector<Appearance> m_mobs;
    std::vector<std::vector<LiveFigure>> m_figures; ///< For each of that world's levels, mobs first.
};

} // namespace kz
