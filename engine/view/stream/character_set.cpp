#include "engine/view/stream/character_set.h"

#include "engine/wire/bytes.h"

#include <bitset>

namespace kz::stream {
namespace {

/// One bit for each pixel of each value. A narrow picture stands in the middle, between brackets.
void writePlayers(ByteWriter& writer, const AtariPicture& picture)
{
    constexpr std::array brackets{0xc3, 0x81, 0, 0, 0, 0, 0x81, 0xc3};
    const int margin = (artSide - picture.width) / 2;
    for (int value = 1; value <= 3; ++value) {
        for (int y = 0; y < artSide; ++y) {
            int bits = margin > 0 && value == 3 ? brackets[y] : 0;
            for (int x = 0; x < picture.width; ++x)
                bits |= picture.at(x, y) == value ? 0x80 >> (margin + x) : 0;
            writer.u8(bits);
        }
    }
}

/// The name's first letter or, so that Bot1 and Bot2 differ, the digit that ends it.
char initialOf(const QString& name)
{
    return name.isEmpty() ? '\0' : (name.back().isDigit() ? name.back() : name.front().toUpper()).toLatin1();
}

char letterIn(std::string_view letters, size_t index)
{
    return letters[index < letters.size() ? index : 0];
}

} // namespace

void CharacterSet::startScene(const Looks& looks, std::optional<int> team, Scene& scene)
{
    ++m_sceneNumber;
    if (m_looks && m_looks->world() == looks.world() && m_level == scene.view.level && m_team == team)
        return;
    const World& world = *looks.world();
    m_looks = looks;
    m_level = scene.view.level;
    m_team = team;
    if (std::exchange(m_view, atariViewOf(world)) != atariViewOf(world))
        m_held.clear();
    m_palette = atariPaletteOf(world, m_level);
    m_sides = {world, team};
    m_playersTurn = appearanceOfPlayer(world).drawing->turns;
    m_shotsTurn.clear();
    for (int weapon = 0; weapon < std::ssize(world.weapons); ++weapon)
        m_shotsTurn.push_back(appearanceOfShot(world, weapon, Direction::Right).drawing->turns);
    // Each is drawn afresh when it is next wanted, and only what then differs is sent.
    std::erase_if(scene.strings, [](const auto& entry) { return entry.first.record == Record::Drawing; });
    m_tiles.clear();
    m_yourColours.clear();
}

std::optional<int> CharacterSet::flagOf(const Body& player) const
{
    for (const Holding& held : player.holds) {
        if (atariRoleOfItem(*m_looks->world(), held.item) == AtariRole::Flag)
            return held.item;
    }
    return std::nullopt;
}

uint8_t CharacterSet::ofBody(const Body& body, const Figure& figure, Scene& scene)
{
    const LookClass lookClass = classOf(figure.look);
    if (!body.isPlayer()) {
        const AtariRole role = lookClass == LookClass::Attacker ? AtariRole::Attacker
                               : m_team && body.team == m_team  ? AtariRole::Teammate
                                                                : AtariRole::Harmless;
        return numberOf({Subject::Mob, body.type, role, letterIn("pghkstrbxwmn", figure.look & shapeMask),
                         figure.facing.value_or(Direction::Right), m_sides.isRed(body.team)},
                        scene);
    }
    const AtariRole role = lookClass == LookClass::Rival ? AtariRole::Rival : AtariRole::Teammate;
    if (const auto flag = flagOf(body))
        return numberOf({Subject::Item, *flag, role, 'j', Direction::Right, m_sides.isRed(body.team)}, scene);
    // In the close view there is time to read who is who only while nobody moves.
    const bool showsInitial = m_view == AtariView::Whole || scene.status.frozen || scene.status.paused;
    const int initial = showsInitial ? initialOf(body.name) : 0;
    const Direction heading = m_playersTurn && initial == 0 ? body.facing : Direction::Right;
    return numberOf({Subject::Player, initial, role, 'p', heading, m_sides.isRed(body.team)}, scene);
}

uint8_t CharacterSet::ofItem(int item, const Figure& figure, Scene& scene)
{
    const World& world = *m_looks->world();
    return numberOf({Subject::Item, item, atariRoleOfItem(world, item),
                     letterIn("\"y!)=$[ff", figure.look & shapeMask), Direction::Right,
                     m_sides.isRed(world.findTeam(world.items[item].team))},
                    scene);
}

uint8_t CharacterSet::ofShot(int weapon, uint8_t look, Scene& scene)
{
    const int shape = look & shapeMask;
    if (classOf(look) == LookClass::Bomb)
        return numberOf({Subject::Weapon, weapon, shape == 0 ? AtariRole::Bomb : AtariRole::HotBomb,
                         shape == 0 ? 'q' : 'v'},
                        scene);
    const Direction heading = m_shotsTurn[weapon] ? allDirections[shape] : Direction::Right;
    return numberOf(
        {Subject::Weapon, weapon, AtariRole::Shot, heading < Direction::Left ? '|' : '-', heading}, scene);
}

CharacterSet::Subject CharacterSet::subjectOfTile(uint8_t tile, const Looks& looks, const Scene& scene) const
{
    const World& world = *looks.world();
    if (tile < portalTile)
        return {Subject::Tile, tile, atariRoleOfTile(world, tile), infoOf(static_cast<Terrain>(tile)).mark};
    if (tile == portalTile)
        return {Subject::Tile, tile, AtariRole::Landmark, 'O'};
    const int kind = static_cast<uint8_t>(scene.kinds[tile - firstWorldTile]);
    const auto tileClass = static_cast<TileClass>(kind / kindsPerClass);
    const char letter = tileClass == TileClass::Plain
                            ? infoOf(static_cast<Terrain>(kind)).mark
                            : letterIn(" d^ce/i?zzll&", static_cast<size_t>(tileClass));
    if (tileClass == TileClass::Flame)
        return {Subject::Tile, looks.flameOn(Terrain::Floor), AtariRole::Hazard, letter};
    if (tileClass == TileClass::OwnTrail || tileClass == TileClass::Trail) {
        const bool isOurs = tileClass == TileClass::OwnTrail ||
                            (m_team && world.teams.size() > 1 && tile == looks.trailOf(*m_team));
        return {Subject::Tile, looks.ownTrail(), AtariRole::Trail,
                letter,        Direction::Right, isOurs == m_sides.isOursRed()};
    }
    const auto id = static_cast<TileId>(tile - firstWorldTile + firstOwnTile);
    return {Subject::Tile,
            tile,
            atariRoleOfTile(world, id),
            letter,
            Direction::Right,
            m_sides.isRed(world.findTeam(world.tileType(id)->team))};
}

uint8_t CharacterSet::freeNumber(Scene& scene)
{
    if (std::ssize(m_held) < std::min(m_most, atariPicturesHeld(m_view)))
        return static_cast<uint8_t>(firstCharacterDrawing + m_held.size());
    const auto oldest =
        std::ranges::min_element(m_held, {}, [](const auto& entry) { return entry.second.lastScene; });
    // One that the scene before used may yet be wanted by this one.
    if (oldest == m_held.end() || oldest->second.lastScene >= m_sceneNumber - 1)
        return 0;
    const uint8_t number = oldest->second.number;
    m_held.erase(oldest);
    scene.strings.erase({Record::Drawing, number});
    return number;
}

uint8_t CharacterSet::numberOf(const Subject& subject, Scene& scene)
{
    auto found = m_held.find(subject);
    if (found == m_held.end()) {
        const uint8_t number = freeNumber(scene);
        if (number == 0)
            return 0;
        found = m_held.emplace(subject, Held{number}).first;
    }
    Held& held = found->second;
    held.lastScene = m_sceneNumber;
    if (QByteArray& string = scene.strings[{Record::Drawing, held.number}]; string.isEmpty())
        string = stringOf(subject);
    return held.number;
}

QByteArray CharacterSet::stringOf(const Subject& subject) const
{
    const World& world = *m_looks->world();
    Appearance appearance;
    switch (subject.kind) {
    case Subject::Tile:
        appearance = m_looks->appearanceOfStreamTile(static_cast<uint8_t>(subject.index), 0).first;
        break;
    case Subject::Player: appearance = appearanceOfPlayer(world); break;
    case Subject::Mob: appearance = appearanceOfMob(world, subject.index); break;
    case Subject::Item: appearance = appearanceOfItem(world, subject.index); break;
    case Subject::Weapon: appearance = appearanceOfShot(world, subject.index, subject.heading); break;
    }
    const auto badge = subject.kind == Subject::Player
                           ? atariBadgeOf(static_cast<char>(subject.index), subject.role, m_view, m_palette)
                           : std::nullopt;
    const auto frame = [&](int number) {
        return atariPictureOf(appearance.facing(subject.heading), subject.role, m_view, m_palette, number);
    };
    const AtariPicture first = badge.value_or(frame(0));
    const AtariPicture second = !badge ? frame(1) : m_view == AtariView::Close ? frame(0) : first;
    const bool red = subject.isRed.value_or(first.isRed);
    ByteWriter writer;
    writer.u8((first != second ? HasTwoFrames : 0) | (red ? IsRed : 0));
    const bool isOfASide = subject.kind != Subject::Tile || subject.isRed;
    const bool isCapital =
        red && isOfASide && (subject.kind != Subject::Item || subject.role != AtariRole::Item);
    writer.u8(isCapital ? std::toupper(subject.letter) : subject.letter);
    writer.raw(atariCharactersOf(first));
    if (first != second)
        writer.raw(atariCharactersOf(second));
    return writer.bytes();
}

void CharacterSet::drawYou(Scene& scene)
{
    const World& world = *m_looks->world();
    const Appearance you = appearanceOfPlayer(world).tinted(m_sides.yourColour());
    for (const Direction way : allDirections) {
        ByteWriter writer;
        for (const int frame : {0, 1}) {
            AtariPicture picture = atariPictureOf(you.facing(way), AtariRole::You, m_view, m_palette, frame);
            // A pennant, above the shoulder.
            for (int y = 0; y < 3 && m_yourFlag; ++y)
                std::fill_n(picture.pixels.begin() + ptrdiff_t{y} * artSide + picture.width / 2,
                            picture.width / 2, 3);
            writePlayers(writer, picture);
            if (m_yourFlag)
                picture.colours[3] = atariHueOf(appearanceOfItem(world, *m_yourFlag).colour) | 0x08;
            m_yourColours = QByteArray(reinterpret_cast<const char*>(&picture.colours[1]), 3);
        }
        scene.strings[{Record::Drawing, static_cast<uint8_t>(firstFigureDrawing + static_cast<int>(way))}] =
            writer.bytes();
    }
}

void CharacterSet::finishScene(const Looks& looks, const Body& player, std::optional<int> weapon, Cell lookAt,
                               Scene& scene)
{
    if (!m_tiles.isSharedWith(scene.tiles)) {
        m_tiles = scene.tiles;
        m_tileSubjects.clear();
        std::bitset<UINT8_MAX + 1> seen;
        for (const char each : std::as_const(m_tiles)) {
            if (const auto tile = static_cast<uint8_t>(each); !seen[tile]) {
                seen[tile] = true;
                m_tileSubjects[tile] = subjectOfTile(tile, looks, scene);
            }
        }
    }
    for (const auto& [tile, subject] : m_tileSubjects) {
        const auto number = static_cast<char>(numberOf(subject, scene));
        if (QByteArray& string = scene.strings[{Record::Drawing, tile}]; !string.startsWith(number))
            string = QByteArray(1, number);
    }
    if (const auto flag = flagOf(player); std::exchange(m_yourFlag, flag) != flag || m_yourColours.isEmpty())
        drawYou(scene);

    ByteWriter screen;
    screen.u8(m_view);
    for (const uint8_t colour : m_palette)
        screen.u8(colour);
    screen.raw(m_yourColours);
    for (const Direction way : allDirections) {
        const bool isLaid = weapon && looks.world()->weapons[*weapon].isLaid();
        screen.u8(weapon
                      ? ofShot(*weapon, isLaid ? lookOf(LookClass::Bomb, 0) : lookOf(LookClass::OwnShot, way),
                               scene)
                      : 0);
    }
    screen.u8(lookAt.x);
    screen.u8(lookAt.y);
    scene.strings[{Record::Screen}] = screen.bytes();
}

} // namespace kz::stream
