#pragma once

#include "engine/world/art/atari_art.h"
#include "engine/world/parameters.h"

#include <set>

namespace kz {

/// One thing in a world, and how it is shown. Where that depends on who looks, it is a player of the first
/// team.
struct Depiction {
    QString name;
    Appearance appearance;
    AtariRole role = AtariRole::Harmless;
    /// With `index`, the part whose `art` decides. It is World for a terrain, the portal and flames.
    ParameterGroup group = ParameterGroup::World;
    int index = 0;
    std::optional<int> team;

    bool isFigure() const { return group != ParameterGroup::World && group != ParameterGroup::Tile; }

    bool operator==(const Depiction&) const = default;
};

Depiction depictionOfTile(const World& world, TileId tile);
std::vector<Depiction> depictionsIn(const World& world);
/// The things that a drawing shows, whether they name it or were given it.
std::vector<Depiction> depictionsBy(const World& world, const QString& drawing);
/// How a drawing might be used, for one that nothing uses yet.
std::vector<Depiction> likelyDepictionsBy(const Drawing& drawing);

/// Just as the host sends it.
AtariPicture atariPictureOf(const World& world, const Depiction& thing, AtariView view,
                            const AtariPalette& palette, int frame = 0);

/// All that a level has, or can come to have in play, by their indices in the world.
struct LevelContents {
    LevelContents(const World& world, int level);

    bool has(const Depiction& thing) const;

    std::set<int> tiles; ///< By TileId.
    std::set<int> mobs;
    std::set<int> items;
    std::set<int> weapons;
};

/// How many of an Atari's pictures all that would take, besides players' initials. Past those that it holds,
/// the ones that have been out of sight longest give way, and whatever still finds no place is drawn plainly.
int atariPicturesNeeded(const World& world, int level);

/// The tiles that make up at least a tenth of what players can stand on, commonest first. Floor if there are
/// none.
std::vector<TileId> commonGroundsOf(const World& world, int level);

} // namespace kz
