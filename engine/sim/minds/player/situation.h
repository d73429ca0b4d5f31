#pragma once

#include "engine/sim/minds/player/bot_memory.h"
#include "engine/sim/minds/player/skill.h"

namespace kz {

/// One turn of one bot: what it knows, and the plain questions that every part of its mind asks.
struct Situation {
    Situation(const Atlas& known, const BotMemory& remembered, const PageView& seen,
              const SkillTraits& traits, int odds, GameTime delay);

    /// On the bot's level. Outside it is wall.
    TileId tileAt(Cell cell) const
    {
        return bounds.contains(cell) ? memory.tiles(self.level)[map.indexOf(cell)] : Tile(Terrain::Wall).id;
    }
    const Atlas::TileFacts& groundAt(Cell cell) const { return atlas.tiles[tileAt(cell)]; }
    bool isSheltered(Cell cell) const { return groundAt(cell).like == Terrain::Sanctuary; }
    bool isPortal(Cell cell) const { return bounds.contains(cell) && map.portals[map.indexOf(cell)] != 0; }
    /// How many cells in a row, up to `most`, a shot would pass.
    int clearRun(Cell from, Direction direction, int most) const;
    /// Whoever a step onto the cell would run into.
    const SeenBody* blockerAt(Cell cell) const;
    const SeenBody* find(EntityId id) const;

    bool isEnemy(const SeenBody& body) const { return !body.team || body.team != self.team; }
    /// Whether this tile's conditions are met.
    bool canUse(TileId tile) const;
    /// Whether its weapon can clear the tile away.
    bool canBreak(TileId tile) const;
    /// Of a fight that the bot starts, in thousandths.
    int chanceAgainst(const SeenBody& body, bool onCover = false) const;
    /// Whether it would walk into this enemy, rather than shoot or keep away.
    bool wouldFight(const SeenBody& body, bool onCover = false) const;
    /// The distance within which it does not want this body; 0 if it does not mind.
    int berthFor(const SeenBody& body) const;
    /// Cells that the weapon harms along a line; 0 without one.
    int reach() const { return weapon == nullptr ? 0 : weapon->isLaid() ? weapon->blast : weapon->range; }

    const Atlas& atlas;
    const World& world;
    const BotMemory& memory;
    const PageView& view;
    const Body& self;
    const SkillTraits& skill;
    const Atlas::Map& map;
    Area bounds;
    int wantedOdds;                     ///< Of a fight that it would pick now.
    GameTime lag;                       ///< How long its orders take to show.
    const WeaponType* weapon = nullptr; ///< What Fire uses, if that can harm anything.
    bool usesAmmo = false;
    bool carriesFlag = false;
    Fighter fighter;
};

/// The direction of `to`, if it shares a row or a column with `from`.
inline std::optional<Direction> inLine(Cell from, Cell to)
{
    return (from.x == to.x) != (from.y == to.y) ? std::optional(towards(from, to)) : std::nullopt;
}

inline Cell ahead(Cell from, Direction direction, int steps)
{
    const Cell step = stepped({}, direction);
    return {from.x + step.x * steps, from.y + step.y * steps};
}

} // namespace kz
