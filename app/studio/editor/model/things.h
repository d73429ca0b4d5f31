#pragma once

#include "engine/world/art/appearance.h"
#include "engine/world/parameters.h"

namespace kz {

/// In the palette's order. A team stands there as the start of its players.
enum class ThingKind : uint8_t { Terrain, Tile, Player, Team, Mob, Item, Weapon };

/// Something in the palette.
struct ThingRef {
    ThingKind kind = ThingKind::Player;
    int index = 0; ///< Among those of its kind.

    static ThingRef ofTile(TileId id);
    /// `nullopt` for a group that is not in the palette.
    static std::optional<ThingRef> ofPart(ParameterGroup group, int index);

    bool isPainted() const { return kind <= ThingKind::Tile; }
    bool isPlaced() const { return !isPainted() && kind != ThingKind::Weapon; }
    /// For one that is painted.
    TileId tileId() const
    {
        return static_cast<TileId>(kind == ThingKind::Tile ? firstOwnTile + index : index);
    }
    /// A terrain has no parameters, and so no group.
    std::optional<ParameterGroup> group() const;

    bool operator==(const ThingRef&) const = default;
};

std::vector<ThingRef> thingsOf(const World& world);
/// As labels give it: "Wall", "Player", "Iron key".
QString thingTitle(const World& world, ThingRef thing);
Appearance appearanceOfThing(const World& world, ThingRef thing);

/// A spawn, with no area, of a thing that is placed.
Spawn spawnOf(const World& world, ThingRef thing);
/// `nullopt` if the spawn's name dangles.
std::optional<ThingRef> thingPlacedBy(const World& world, const Spawn& spawn);

/// The next colour that names no team yet.
QString freeTeamName(const World& world);

/// A thing after an edit: found by name, else by position, as after a rename. When the last of its kind has
/// gone, it is the wall or the player.
ThingRef followThing(const World& before, const World& after, ThingRef thing);

} // namespace kz
