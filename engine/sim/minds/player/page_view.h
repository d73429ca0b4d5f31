#pragma once

#include "engine/sim/board.h"
#include "engine/sim/minds/player/atlas.h"

namespace kz {

struct SeenBody {
    EntityId id = 0;
    std::optional<int> mob; ///< Its type; `nullopt` is a player.
    std::optional<int> team;
    Cell cell;
    Direction facing = Direction::Up;
    int health = 0;
    bool shielded = false;
    int heldBonus = 0;         ///< In thousandths.
    int loot = 0;              ///< The points in what it would drop.
    std::optional<int> flagOf; ///< The team whose flag it carries.

    bool operator==(const SeenBody&) const = default;
};

struct SeenItem {
    Cell cell;
    int type = 0;

    auto operator<=>(const SeenItem&) const = default;
};

struct SeenShot {
    Cell cell;
    int weapon = 0;
    Direction heading = Direction::Up;
    bool isMine = false;
    bool isFriendly = false; ///< It cannot hurt this player.

    auto operator<=>(const SeenShot&) const = default;
};

/// All that a bot is told of a running game: its own body, its place in its team, the match's phase, and what
/// is on its page. Nothing else reaches a PlayerMind.
struct PageView {
    GameTime now = 0;
    Phase phase = Phase::Endless;
    int match = 0;
    Body self;
    int teamSize = 1;
    int rankInTeam = 0;
    Area page;                    ///< The part of it that is on the level.
    std::vector<TileId> tiles;    ///< The page's, row by row.
    std::vector<SeenBody> others; ///< By id.
    std::vector<SeenItem> items;  ///< In no order.
    std::vector<SeenShot> shots;

    Spot corner() const { return {self.level, {page.x, page.y}}; }

    void observe(const Board& board, EntityId player);
    /// The same from what a spectator has. `terrain` is the player's level as it is now.
    void observe(const World& world, const Links& links, const PublicState& state,
                 const std::vector<Body>& bodies, const TerrainGrid& terrain, EntityId player, GameTime time);

    bool operator==(const PageView&) const = default;
};

} // namespace kz
