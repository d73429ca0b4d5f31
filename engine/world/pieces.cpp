#include "engine/world/pieces.h"

#include "engine/world/references.h"
#include "engine/world/unused_name.h"
#include "engine/world/words.h"

namespace kz {
namespace {

char32_t unusedMark(const World& world, char32_t wanted)
{
    // There are more of these than a world can have tiles.
    const std::u32string_view spares = U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    const auto isFree = [&](char32_t mark) {
        return std::ranges::count(world.tiles, mark, &TileType::mark) == 0;
    };
    return isFree(wanted) ? wanted : *std::ranges::find_if(spares, isFree);
}

World worldOf(const Piece& piece)
{
    return {.mobs = piece.mobs,
            .tiles = piece.tiles,
            .items = piece.items,
            .weapons = piece.weapons,
            .teams = piece.teams};
}

Piece withPartsOf(const Piece& piece, const World& parts)
{
    return {piece.name, piece.help,    parts.tiles, parts.items,
            parts.mobs, parts.weapons, parts.teams, piece.match};
}

/// The piece's first teams give way to the world's, and "Red flag" becomes "Heroes flag".
Piece withTeamsOf(const World& world, const Piece& piece)
{
    World parts = worldOf(piece);
    const size_t shared = std::min(world.teams.size(), parts.teams.size());
    QStringList wanted = namesOf(world, Referent::Team).first(static_cast<qsizetype>(shared));
    for (const Team& team : piece.teams) {
        if (wanted.size() < std::ssize(piece.teams) && !wanted.contains(team.name))
            wanted << team.name;
    }
    // By way of numbers, since the world may have the same names in another order.
    for (const bool numbering : {true, false}) {
        for (int team = 0; team < wanted.size(); ++team) {
            const QString old = parts.teams[team].name;
            const QString name = numbering ? QString(QChar(team + 1)) : wanted[team];
            renamePart(parts, ParameterGroup::Team, team, name);
            for (const ParameterGroup group : {ParameterGroup::Tile, ParameterGroup::Item}) {
                for (int index = 0; index < countOf(parts, group); ++index) {
                    if (const QString own = nameOf(parts, group, index); own.startsWith(old + ' '))
                        renamePart(parts, group, index,
                                   truncated(name, maxNameLength / 2) + own.sliced(old.size()));
                }
            }
        }
    }
    parts.teams.erase(parts.teams.begin(), parts.teams.begin() + static_cast<int>(shared));
    return withPartsOf(piece, parts);
}

} // namespace

std::span<const Piece> legendPieces()
{
    constexpr size_t count = 8;
    return std::span(allPieces()).first(count);
}

const Piece& pieceNamed(const QString& name)
{
    return allPieces().at(std::ranges::find(allPieces(), name, &Piece::name) - allPieces().begin());
}

std::optional<Piece> addPiece(World& world, const Piece& piece)
{
    if (world.tiles.size() + piece.tiles.size() > maxTileTypes ||
        world.items.size() + piece.items.size() > maxItemTypes ||
        world.mobs.size() + piece.mobs.size() > maxMobTypes ||
        world.weapons.size() + piece.weapons.size() > maxWeaponTypes ||
        world.teams.size() + piece.teams.size() > maxTeams)
        return std::nullopt;

    World parts = worldOf(piece);
    QStringList taken = namesOf(world, Referent::Tile)
                        << namesOf(world, Referent::Item) << namesOf(world, Referent::Mob)
                        << playerTypeName.toString();
    for (const ParameterGroup group : {ParameterGroup::Tile, ParameterGroup::Item, ParameterGroup::Mob,
                                       ParameterGroup::Weapon, ParameterGroup::Team}) {
        // Tiles, items and mobs share their names, so that a legend can tell them apart.
        if (group == ParameterGroup::Weapon || group == ParameterGroup::Team)
            taken = namesOf(world, referentOf(group));
        for (int index = 0; index < countOf(parts, group); ++index) {
            taken << unusedName(nameOf(parts, group, index), taken);
            renamePart(parts, group, index, taken.last());
        }
    }
    for (TileType& tile : parts.tiles) {
        tile.mark = unusedMark(world, tile.mark);
        world.tiles.push_back(tile);
    }
    const auto append = [](auto& list, const auto& more) {
        list.insert(list.end(), more.begin(), more.end());
    };
    append(world.items, parts.items);
    append(world.mobs, parts.mobs);
    append(world.weapons, parts.weapons);
    append(world.teams, parts.teams);
    return withPartsOf(piece, parts);
}

std::optional<Piece> addWorkingPiece(World& world, Piece piece)
{
    if (piece.teams.size() > 1)
        piece = withTeamsOf(world, piece);
    const bool arms = std::ranges::any_of(piece.tiles, &TileType::health) && world.weapons.empty();
    if (arms)
        piece.weapons.push_back(pieceNamed("Sling").weapons.front());
    if (world.match)
        piece.match.reset();
    auto added = addPiece(world, piece);
    if (added && added->match)
        world.match = added->match;
    if (added && arms)
        world.player.weapon = added->weapons.back().name;
    return added;
}

} // namespace kz
