#pragma once

#include "engine/world/art/atari_art.h"
#include "engine/world/parameters.h"

namespace kz {

/// One thing in a world, and how it is shown.
struct Depiction {
    QString name;
    Appearance appearance;
    AtariRole role = AtariRole::Harmless;
    /// With `index`, the part whose `art` decides. It is World for a terrain, the portal and flames.
    ParameterGroup group = ParameterGroup::World;
    int index = 0;

    bool operator==(const Depiction&) const = default;
};

std::vector<Depiction> depictionsIn(const World& world);
/// The things that a drawing shows, whether they name it or were given it.
std::vector<Depiction> depictionsBy(const World& world, const QString& drawing);
/// How a drawing might be used, for one that nothing uses yet.
std::vector<Depiction> likelyDepictionsBy(const Drawing& drawing);

/// Whether the level has the thing, or players could bring it there.
bool appearsOn(const World& world, int level, const Depiction& thing);
/// The tiles that make up at least a tenth of what players can stand on, commonest first. Floor if there are
/// none.
std::vector<TileId> commonGroundsOf(const World& world, int level);

} // namespace kz
