#pragma once

#include "engine/world/world.h"

namespace kz {

/// What a mark of a map stands for. Players, items and mobs start on floor.
struct Meaning {
    enum class Kind : uint8_t { Tile, Player, Item, Mob };

    Kind kind = Kind::Tile;
    QString name = "floor"; ///< As the world knows it; a terrain is a tile too.

    static Meaning of(Terrain terrain);
    static Meaning player() { return {Kind::Player, playerTypeName.toString()}; }

    bool operator==(const Meaning&) const = default;
};

/// The terrains, a player's start, the world's own tiles, items and mobs, and then the parts of the
/// ready-made pieces whose names the world does not use.
std::vector<Meaning> meaningsFor(const World& world);

/// One of meaningsFor(), by its name in any case.
std::optional<Meaning> findMeaning(const QString& name, const World& world = {});

} // namespace kz
