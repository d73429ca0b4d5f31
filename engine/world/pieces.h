#pragma once

#include "engine/world/world.h"

namespace kz {

/// A ready-made tile, item or mob, together with whatever it needs: a door comes with its key.
struct Piece {
    QString name;
    QString help;
    std::vector<TileType> tiles;
    std::vector<ItemType> items;
    std::vector<MobType> mobs;
};

const std::vector<Piece>& allPieces();

/// Appends every part of the piece, under names and marks that the world does not use yet, and returns the
/// parts as they were added. If the world has no room for all of them, it is left as it was.
std::optional<Piece> addPiece(World& world, Piece piece);

/// `wanted` if it is not among `taken`, else the same with the next free number.
QString unusedName(const QString& wanted, const QStringList& taken);

} // namespace kz
