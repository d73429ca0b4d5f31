#include "engine/world/art/appearance.h"

#include <QStringList>

namespace kz {
namespace {

constexpr uint32_t plainFigureColour = 0xc8d4e6;
constexpr uint32_t opaque = 0xff000000;

/// `percent` of the grey mixed into the colour.
uint32_t mixedWithGrey(uint32_t colour, uint32_t grey, uint32_t percent)
{
    uint32_t result = opaque;
    for (const uint32_t shift : {0U, 8U, 16U})
        result |= ((colour >> shift & 0xffU) * (100 - percent) + grey * percent + 50) / 100 << shift;
    return result;
}

uint32_t ownColourOf(const Drawing& drawing)
{
    return drawing.palette ? (*drawing.palette)[2] & ~opaque : drawing.colour.value_or(plainFigureColour);
}

/// A bundled drawing, or the one that the world has in its place.
const Drawing& standard(const World& world, const char* name)
{
    return *findDrawing(world, QString(name).toLower());
}

/// What a figure stands on, even in a world that has drawn the terrain itself as a figure.
const Drawing& groundOf(const World& world, Terrain terrain)
{
    for (const Terrain each : {terrain, Terrain::Floor}) {
        if (const Drawing& drawing = standard(world, infoOf(each).name); drawing.isGround)
            return drawing;
    }
    return *findBundledDrawing("floor");
}

/// "Iron keys" gives `key`. The terrains and the portal would pass for the real ones, so they are never
/// given.
const Drawing* namesake(const World& world, const QString& name, bool mayBeGround)
{
    const QStringList words = name.toLower().split(' ', Qt::SkipEmptyParts);
    QStringList guesses{words.join('-')};
    std::ranges::reverse_copy(words, std::back_inserter(guesses));
    for (const QString& guess : guesses) {
        const Drawing* drawing = findDrawing(world, guess);
        if (!drawing && guess.endsWith('s'))
            drawing = findDrawing(world, guess.chopped(1));
        if (!drawing || (drawing->isGround && !mayBeGround) || drawing->name == u"portal")
            continue;
        const auto isIt = [&](const TerrainInfo& info) { return drawing == &standard(world, info.name); };
        if (std::ranges::none_of(allTerrains, isIt))
            return drawing;
    }
    return nullptr;
}

const char* usualArt(const World& world, const TileType& tile)
{
    const bool stopsFeet = !canStand(Walker::Player, tile.like);
    const auto opensIt = [&](const TileType& other) { return other.opens == tile.name; };
    if (tile.name == world.player.trail.tile)
        return "trail";
    if (!tile.opens.isEmpty())
        return tile.opens == tile.name ? "door" : "lever";
    if (std::ranges::any_of(world.tiles, opensIt))
        return tile.like == Terrain::Water ? "water" : "gate";
    if (tile.health > 0)
        return "crate";
    if (tile.damage > 0)
        return tile.like == Terrain::Wall ? "spikes" : stopsFeet ? "lava" : "embers";
    if (tile.checkpoint)
        return "checkpoint";
    if (!tile.team.isEmpty())
        return "base";
    if (tile.points > 0)
        return tile.takes.isEmpty() ? "exit" : "chest";
    return tile.says.isEmpty() ? infoOf(tile.like).name : "sign";
}

const char* usualArt(const World& world, const ItemType& item)
{
    if (!item.team.isEmpty())
        return "flag";
    const auto isItsKey = [&](const TileType& tile) {
        return tile.takes == item.name && !tile.opens.isEmpty();
    };
    if (std::ranges::any_of(world.tiles, isItsKey))
        return "key";
    if (const auto weapon = world.findWeapon(item.weapon))
        return world.weapons[*weapon].isLaid() ? "bomb" : "gun";
    const auto firedBy = std::ranges::find(world.weapons, item.name, &WeaponType::ammo);
    if (firedBy != world.weapons.end())
        return firedBy->isLaid() ? "bomb" : "ammo";
    if (item.name == world.player.trail.growsWith)
        return "apple";
    if (item.heal > 0)
        return "potion";
    if (item.points > 0)
        return item.carry > 0 ? "gem" : "coins";
    return item.bonus > 0 ? "sword" : "star";
}

const char* usualArt(const World& world, const WeaponType& weapon)
{
    if (weapon.isLaid())
        return "bomb";
    if (weapon.blast > 0)
        return "rocket";
    const Drawing* named = namesake(world, weapon.name, false);
    if (named == &standard(world, "bow"))
        return "arrow";
    return named == &standard(world, "wand") || named == &standard(world, "fireball") ? "fireball" : "bullet";
}

template <typename Type>
const Drawing& drawingOf(const World& world, const Type& type)
{
    const Drawing* drawing = findDrawing(world, type.art);
    if (!drawing)
        drawing = namesake(world, type.name, std::is_same_v<Type, TileType>);
    return drawing ? *drawing : standard(world, usualArt(world, type));
}

/// In its own colour, else its team's, else the drawing's.
Appearance coloured(const World& world, const Drawing& drawing, std::optional<uint32_t> colour,
                    const QString& team)
{
    const Appearance plain = appearanceOf(drawing);
    const auto index = world.findTeam(team);
    return plain.tinted(colour.value_or(index ? teamColour(world, *index) : plain.colour));
}

/// Null if it is shown by its glyph, as every mob of format 1 is.
const Drawing* drawingOfMob(const World& world, const MobType& mob)
{
    if (const Drawing* chosen = findDrawing(world, mob.art))
        return chosen;
    if (mob.glyph)
        return nullptr;
    if (const Drawing* named = namesake(world, mob.name, false); named && world.format() > 1)
        return named;
    if (mob.behaviour != Behaviour::Idle)
        return nullptr;
    if (!mob.breeds.what.isEmpty())
        return &standard(world, "nest");
    return mob.weapon.isEmpty() ? nullptr : &standard(world, "turret");
}

} // namespace

HeldDrawing::HeldDrawing(const Drawing* drawing)
{
    const std::vector<Drawing>& bundled = bundledDrawings();
    const bool isBundled = !std::less()(drawing, &bundled.front()) && !std::less()(&bundled.back(), drawing);
    if (isBundled)
        m_drawing = {std::shared_ptr<void>(), drawing};
    else if (drawing != nullptr)
        m_drawing = std::make_shared<const Drawing>(*drawing);
}

bool HeldDrawing::operator==(const HeldDrawing& other) const
{
    return get() == other.get() || (*this && other && **this == *other);
}

Pixels Appearance::pixels(int frame) const
{
    const Pixels& drawn = frame % 2 != 0 && drawing->secondFrame ? *drawing->secondFrame : drawing->pixels;
    return drawing->turns ? turnedTo(drawn, heading) : drawn;
}

ArtPalette Appearance::palette() const
{
    if (!drawing->palette)
        return {0, mixedWithGrey(colour, 0, 42), opaque | colour, mixedWithGrey(colour, 255, 80)};
    if (!drawing->isGround || colour == ownColourOf(*drawing))
        return *drawing->palette;
    // Each value keeps its lightness beside the ground's main colour, so that the pattern survives.
    const auto lightness = [](uint32_t rgb) {
        return 1 + (3 * (rgb >> 16U & 0xffU) + 6 * (rgb >> 8U & 0xffU) + (rgb & 0xffU)) / 10;
    };
    const uint32_t main = lightness((*drawing->palette)[2]);
    ArtPalette result{};
    std::ranges::transform(*drawing->palette, result.begin(), [&](uint32_t rgb) {
        const uint32_t own = lightness(rgb);
        return own <= main ? mixedWithGrey(colour, 0, 100 - 100 * own / main)
                           : mixedWithGrey(colour, 255, 100 * (own - main) / (256 - main));
    });
    return result;
}

Appearance appearanceOf(const Drawing& drawing)
{
    return {&drawing, ownColourOf(drawing), drawing.like.value_or(Glyph::Statue)};
}

Appearance appearanceOfTerrain(Terrain terrain)
{
    return appearanceOf(*findBundledDrawing(QString(infoOf(terrain).name).toLower()));
}

Appearance appearanceOfGlyph(Glyph glyph, uint32_t colour)
{
    return appearanceOf(*findBundledDrawing(glyphNames.at(static_cast<size_t>(glyph)))).tinted(colour);
}

Appearance appearanceOfPortal(const World& world)
{
    return appearanceOf(standard(world, "portal"));
}

Appearance appearanceOfFlame(const World& world)
{
    return appearanceOf(standard(world, "flame"));
}

Appearance appearanceOfTile(const World& world, TileId tile)
{
    const TileType* type = world.tileType(tile);
    if (!type) {
        Appearance terrain = appearanceOf(standard(world, allTerrains[tile].name));
        if (!terrain.drawing->isGround)
            terrain.ground = &groundOf(world, Terrain::Floor);
        return terrain;
    }
    Appearance result = coloured(world, drawingOf(world, *type), type->colour, type->team);
    if (result.drawing->isGround)
        return result;
    // It stands on what it would become, or on the terrain that it is like. A tree needs no wall behind it.
    result.ground = &groundOf(world, type->like == Terrain::Wall ? Terrain::Floor : type->like);
    if (const TileType* later = world.tileType(world.findTile(type->becomes).value_or(Tile()).id)) {
        if (const Drawing& drawing = drawingOf(world, *later); drawing.isGround)
            result.ground = &drawing;
    }
    return result;
}

std::vector<Appearance> appearancesOfTiles(const World& world)
{
    std::vector<Appearance> all;
    all.reserve(world.tileCount());
    for (int tile = 0; tile < world.tileCount(); ++tile)
        all.push_back(appearanceOfTile(world, static_cast<TileId>(tile)));
    return all;
}

Appearance appearanceOfItem(const World& world, int item)
{
    const ItemType& type = world.items[item];
    return coloured(world, drawingOf(world, type), type.colour, type.team);
}

Appearance appearanceOfShot(const World& world, int weapon, Direction heading)
{
    const WeaponType& type = world.weapons[weapon];
    const Drawing* chosen = findDrawing(world, type.art);
    const Appearance result =
        coloured(world, chosen ? *chosen : standard(world, usualArt(world, type)), type.colour, {});
    return result.drawing->turns ? result.facing(heading) : result;
}

Appearance appearanceOfMob(const World& world, int mob)
{
    const MobType& type = world.mobs[mob];
    const Drawing* own = drawingOfMob(world, type);
    const Drawing& drawing =
        own ? *own : standard(world, glyphNames.at(static_cast<size_t>(type.shownGlyph())));
    Appearance result = coloured(world, drawing, type.colour, type.team);
    if (!drawing.colour && !drawing.palette && !world.findTeam(type.team))
        result.colour = type.shownColour();
    result.nearestGlyph = type.glyph.value_or(drawing.like.value_or(type.shownGlyph()));
    return result;
}

Appearance appearanceOfPlayer(const World& world)
{
    const Drawing* drawing = findDrawing(world, world.player.art);
    if (!drawing)
        drawing = &standard(world, world.player.trail.tile.isEmpty() ? "player" : "worm");
    return {drawing, plainPlayerColour, Glyph::Player};
}

Appearance appearanceOfSpawn(const World& world, const Spawn& spawn)
{
    if (const auto mob = world.findMob(spawn.what))
        return appearanceOfMob(world, *mob);
    if (const auto item = world.findItem(spawn.what))
        return appearanceOfItem(world, *item);
    const auto team = world.findTeam(spawn.team);
    return appearanceOfPlayer(world).tinted(team ? teamColour(world, *team) : plainPlayerColour);
}

uint32_t teamColour(const World& world, int team)
{
    struct Named {
        const char* name;
        uint32_t colour;
    };
    constexpr std::array<Named, maxTeams> usual{{{"blue", 0x4fa3f7},
                                                 {"red", 0xf0524a},
                                                 {"green", 0x5fd068},
                                                 {"yellow", 0xf5d442},
                                                 {"purple", 0xb98cf0},
                                                 {"orange", 0xf5923c},
                                                 {"pink", 0xf78fc8},
                                                 {"white", 0xe4eaf2}}};
    const auto namedBy = [](const Team& one, const Named& named) {
        return one.name.startsWith(named.name, Qt::CaseInsensitive);
    };
    const Team& own = world.teams[team];
    if (own.colour)
        return *own.colour;
    // Team "Red" is red. The others share out the colours that no name claims.
    std::vector<uint32_t> unclaimed;
    for (const Named& named : usual) {
        if (namedBy(own, named))
            return named.colour;
        if (std::ranges::none_of(world.teams, [&](const Team& other) { return namedBy(other, named); }))
            unclaimed.push_back(named.colour);
    }
    return unclaimed.empty() ? plainFigureColour : unclaimed[team % unclaimed.size()];
}

uint32_t playerColour(uint32_t number)
{
    constexpr std::array<uint32_t, playerColourCount> colours{0x4fa3f7, 0xf5923c, 0x5fd068, 0xf78fc8,
                                                              0x45dcd2, 0xf0625a, 0xb98cf0, 0xc4e04a,
                                                              0x7f86ff, 0xe4eaf2, 0xe05ad8};
    return colours[number % colours.size()];
}

} // namespace kz
