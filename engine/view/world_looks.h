#pragma once

#include "engine/sim/standings.h"
#include "engine/wire/game_view.h"
#include "engine/world/art/appearance.h"

namespace kz {

/// Of animated art. It follows the game's time, so a paused game holds still.
int artFrameOf(const GameView& view);

/// The appearances of a world's things, looked up once.
class WorldLooks {
public:
    WorldLooks() = default;
    explicit WorldLooks(const World& world);

    /// False for format 1, where players are all alike and there is nothing to hold or to win.
    bool isGame() const { return m_isGame; }

    /// A player is in its team's colour, or in one of its own.
    Appearance ofBody(const Body& body) const;
    uint32_t colourOf(const Side& side) const;
    const Appearance& ofTile(TileId tile) const { return m_tiles[tile]; }
    const Appearance& ofItem(int item) const { return m_items[item]; }
    Appearance ofShot(int weapon, Direction heading) const { return m_shots[weapon].facing(heading); }
    const Appearance& ofFlame() const { return m_flame; }
    /// Absent if players leave none.
    const std::optional<Appearance>& ofTrail() const { return m_trail; }

private:
    bool m_isGame = false;
    Appearance m_player;
    Appearance m_flame;
    std::optional<Appearance> m_trail;
    std::vector<Appearance> m_tiles;
    std::vector<Appearance> m_mobs;
    std::vector<Appearance> m_items;
    std::vector<Appearance> m_shots;
    std::vector<uint32_t> m_teams;
};

} // namespace kz
