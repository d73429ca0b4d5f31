#pragma once

#include "engine/world/world.h"

namespace kz {

/// A world's names, looked up once. Each list is in the order of the world's, and each number is an index
/// into one of those. A name that is empty or dangles gives `nullopt`.
struct Links {
    using Index = std::optional<int>;

    struct Loot {
        int item = 0;
        int chance = 0;
    };
    struct OfTile {
        Index team;
        Index takes;
        std::optional<TileId> opens;
        Tile becomes;
        std::vector<Loot> drops;
    };
    struct OfItem {
        Index weapon;
        Index team;
    };
    struct OfWeapon {
        Index ammo;
    };
    struct OfMob {
        Index weapon;
        Index team;
        Index breeds;
        std::vector<Loot> drops;
    };
    struct OfPlayer {
        Index weapon;
        std::optional<Tile> trail;
        Index growsWith;
    };

    explicit Links(const World& world);

    /// By TileId, so the terrains come first.
    std::vector<OfTile> tiles;
    std::vector<OfItem> items;
    std::vector<OfWeapon> weapons;
    std::vector<OfMob> mobs;
    OfPlayer player;
};

} // namespace kz
