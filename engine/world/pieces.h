#pragma once

#include "engine/world/world.h"

namespace kz {

/// A ready-made thing, together with whatever it needs: a door comes with its key.
struct Piece {
    QString name;
    QString help;
    std::vector<TileType> tiles;
    std::vector<ItemType> items;
    std::vector<MobType> mobs;
    std::vector<WeaponType> weapons;
    std::vector<Team> teams;
    std::optional<MatchRules> match; ///< One that the piece is a way to win.
};

const std::vector<Piece>& allPieces();
/// Those that the marks of an imported map can stand for.
std::span<const Piece> legendPieces();
/// For one of allPieces().
const Piece& pieceNamed(const QString& name);

/// Appends every named part of the piece, under names and marks that the world does not use yet, and returns
/// the parts as they were added. If the world has no room for all of them, it is left as it was.
std::optional<Piece> addPiece(World& world, const Piece& piece);
/// The same, and whatever else it needs in order to work: its match, if the world has none, and a weapon for
/// players, if nothing could break it. Its teams are the world's own, as far as those go.
std::optional<Piece> addWorkingPiece(World& world, Piece piece);

} // namespace kz
