#include "engine/world/pieces.h"

#include <QHash>
#include <QStringList>

namespace kz {
namespace {

QStringList namesOfParts(const World& world)
{
    QStringList names{playerTypeName.toString()};
    for (int id = 0; id < world.tileCount(); ++id)
        names << world.tileName(id);
    for (const ItemType& item : world.items)
        names << item.name;
    for (const MobType& mob : world.mobs)
        names << mob.name;
    return names;
}

char32_t unusedMark(const World& world, char32_t wanted)
{
    // There are more of these than a world can have tiles.
    const std::u32string_view spares = U"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    const auto isFree = [&](char32_t mark) {
        return std::ranges::count(world.tiles, mark, &TileType::mark) == 0;
    };
    return isFree(wanted) ? wanted : *std::ranges::find_if(spares, isFree);
}

} // namespace

const std::vector<Piece>& allPieces()
{
    static const std::vector<Piece> pieces{
        {.name = "Door",
         .help = "A wall that opens for a player who brings its key.",
         .tiles = {{.name = "Door",
                    .mark = 'D',
                    .like = Terrain::Wall,
                    .says = "It needs a key.",
                    .takes = "Key",
                    .opens = "Door",
                    .colour = 0xc8893c}},
         .items = {{.name = "Key", .carry = 9, .onDeath = OnDeath::Dropped, .colour = 0xf0d040}}},
        {.name = "Crate",
         .help = "A wall that shots and blasts wear down.",
         .tiles = {{.name = "Crate", .mark = 'x', .like = Terrain::Wall, .health = 20, .colour = 0x9c7448}}},
        {.name = "Lava",
         .help = "Burns whoever stands in it.",
         .tiles = {{.name = "Lava", .mark = '^', .damage = 25, .colour = 0xf06428}}},
        {.name = "Exit",
         .help = "Worth ten points to each player who reaches it.",
         .tiles = {{.name = "Exit",
                    .mark = '>',
                    .says = "You found the exit.",
                    .points = 10,
                    .colour = 0x58d08c}}},
        {.name = "Potion",
         .help = "Gives back 50 health.",
         .items = {{.name = "Potion", .heal = 50, .colour = 0xf078b4}}},
        {.name = "Treasure",
         .help = "Worth a point.",
         .items = {{.name = "Treasure", .points = 1, .colour = 0xffc83c}}},
        {.name = "Goblin", .help = infoOf(Behaviour::Wander).help, .mobs = {{.name = "Goblin"}}},
        {.name = "Hunter",
         .help = infoOf(Behaviour::Hunt).help,
         .mobs = {{.name = "Hunter", .behaviour = Behaviour::Hunt}}},
    };
    return pieces;
}

std::optional<Piece> addPiece(World& world, Piece piece)
{
    if (world.tiles.size() + piece.tiles.size() > maxTileTypes ||
        world.items.size() + piece.items.size() > maxItemTypes ||
        world.mobs.size() + piece.mobs.size() > maxMobTypes)
        return std::nullopt;

    QStringList taken = namesOfParts(world);
    QHash<QString, QString> newNames;
    const auto rename = [&](auto& parts) {
        for (auto& part : parts) {
            taken << unusedName(part.name, taken);
            newNames[part.name] = taken.last();
            part.name = taken.last();
        }
    };
    rename(piece.tiles);
    rename(piece.items);
    rename(piece.mobs);

    const auto follow = [&](QString& name) { name = newNames.value(name, name); };
    for (TileType& tile : piece.tiles) {
        for (QString* name : {&tile.takes, &tile.opens, &tile.becomes})
            follow(*name);
        for (Drop& drop : tile.drops)
            follow(drop.what);
        tile.mark = unusedMark(world, tile.mark);
        world.tiles.push_back(tile);
    }
    for (MobType& mob : piece.mobs) {
        follow(mob.breeds.what);
        for (Drop& drop : mob.drops)
            follow(drop.what);
        world.mobs.push_back(mob);
    }
    world.items.insert(world.items.end(), piece.items.begin(), piece.items.end());
    return piece;
}

QString unusedName(const QString& wanted, const QStringList& taken)
{
    QString name = wanted;
    for (int copy = 2; taken.contains(name); ++copy) {
        const QString number = ' ' + QString::number(copy);
        name = wanted.left(maxNameLength - number.size());
        if (!name.isEmpty() && name.back().isHighSurrogate())
            name.chop(1);
        name += number;
    }
    return name;
}

} // namespace kz
