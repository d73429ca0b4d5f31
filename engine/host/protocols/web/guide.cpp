#include "engine/host/protocols/web/guide.h"

#include "engine/view/display.h"

#include <QJsonArray>

namespace kz::web {
namespace {

/// The sentences that are true.
QString trueOnes(std::initializer_list<std::pair<bool, QString>> sentences)
{
    QStringList kept;
    for (const auto& [isTrue, sentence] : sentences) {
        if (isTrue)
            kept << sentence;
    }
    return kept.join(' ');
}

QString worth(int points)
{
    return points == 1 ? QString("Worth a point.") : QString("Worth %1 points.").arg(points);
}

QString lasts(int ms)
{
    return ms == 1000 ? QString("Lasts a second.") : QString("Lasts %1 seconds.").arg(ms / 1000.0);
}

QString helpFor(const TileType& tile)
{
    const QString own =
        trueOnes({{!tile.team.isEmpty(), "For team " + tile.team + '.'},
                  {!tile.takes.isEmpty(), "Needs: " + tile.takes + '.'},
                  {!tile.opens.isEmpty() && tile.opens != tile.name, "Opens: " + tile.opens + '.'},
                  {tile.points > 0, worth(tile.points)},
                  {tile.checkpoint, "Touch it to come back here after a death."},
                  {tile.damage > 0, "Hurts."},
                  {tile.health > 0, "Shots and blasts break it."},
                  {!tile.says.isEmpty() && tile.takes.isEmpty(), "Touch it to read it."}});
    return own.isEmpty() ? infoOf(tile.like).help : own;
}

QString helpFor(const ItemType& item)
{
    return trueOnes({{!item.team.isEmpty(), "The flag of team " + item.team + '.'},
                     {item.heal > 0, QString("Heals %1.").arg(item.heal)},
                     {item.points > 0, worth(item.points)},
                     {item.bonus > 0, "Makes you stronger in fights."},
                     {!item.weapon.isEmpty(), "A weapon."},
                     {item.lastsMs > 0, lasts(item.lastsMs)}});
}

QString helpFor(const MobType& mob)
{
    const bool isArmed = !mob.weapon.isEmpty();
    return trueOnes({{!mob.team.isEmpty(), "In team " + mob.team + '.'},
                     {!isArmed || mob.attacks(), infoOf(mob.behaviour).help},
                     {isArmed, "Shoots."},
                     {!mob.breeds.what.isEmpty(), "Breeds: " + mob.breeds.what + '.'},
                     {mob.points > 0, worth(mob.points)}});
}

/// Whether a level has that terrain, or one of the world's own tiles becomes it.
bool mayBeSeen(const World& world, TileId terrain)
{
    const auto has = [&](const Level& level) {
        return std::ranges::count(level.terrain.tiles(), terrain) > 0;
    };
    const auto becomesIt = [&](const TileType& tile) {
        const auto after = world.findTile(tile.becomes);
        return after && after->id == terrain;
    };
    return std::ranges::any_of(world.levels, has) || std::ranges::any_of(world.tiles, becomesIt);
}

} // namespace

QJsonObject guideJson(const World& world)
{
    QJsonArray legend;
    const auto add = [&](const char* kind, const QString& name, const QString& help, const Appearance& look) {
        legend.append(QJsonObject{
            {"kind", kind}, {"name", name}, {"help", help}, {"drawing", display::drawingText(world, look)}});
    };
    for (int team = 0; team < std::ssize(world.teams); ++team)
        add("player", world.teams[team].name, "A team.",
            appearanceOfPlayer(world).tinted(teamColour(world, team)));
    if (world.teams.empty())
        add("player", "Player", "Everyone is a rival.", appearanceOfPlayer(world));
    for (const TerrainInfo& info : allTerrains) {
        if (const TileId id = Tile(info.terrain).id; mayBeSeen(world, id))
            add("tile", info.name, info.help, appearanceOfTile(world, id));
    }
    if (std::ranges::any_of(world.levels, [](const Level& level) { return !level.portals.empty(); }))
        add("tile", "Portal", "Step on it to go somewhere else.", appearanceOfPortal(world));
    for (int tile = firstOwnTile; tile < world.tileCount(); ++tile)
        add("tile", world.tileType(tile)->name, helpFor(*world.tileType(tile)),
            appearanceOfTile(world, tile));
    for (int item = 0; item < std::ssize(world.items); ++item)
        add("item", world.items[item].name, helpFor(world.items[item]), appearanceOfItem(world, item));
    for (int mob = 0; mob < std::ssize(world.mobs); ++mob)
        add("mob", world.mobs[mob].name, helpFor(world.mobs[mob]), appearanceOfMob(world, mob));
    const auto arms = [](const ItemType& item) { return !item.weapon.isEmpty(); };
    return {{"success", true},
            {"name", world.name},
            {"about", world.about},
            {"hasWeapons", !world.player.weapon.isEmpty() || std::ranges::any_of(world.items, arms)},
            {"legend", legend}};
}

} // namespace kz::web
