#include "engine/view/stream/camera.h"
#include "engine/world/art/depictions.h"
#include "tests/support/bot_game.h"
#include "tests/support/random_world.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;

/// The editor's previews and the checks, against what the host really sends to an Atari.
class AtariDepictionTest : public QObject {
    Q_OBJECT

    static constexpr stream::Extras atari{stream::Characters, UINT8_MAX - stream::firstCharacterDrawing};

    /// A string of the scene, less the letter that stands for it in plain text.
    static QByteArray sentPicture(const stream::Scene& scene, uint8_t number)
    {
        return QByteArray(scene.strings.at({stream::Record::Drawing, number})).remove(1, 1);
    }

    static QByteArray previewed(const World& world, const Depiction& thing)
    {
        const auto frame = [&](int number) {
            return atariPictureOf(world, thing, atariViewOf(world), atariPaletteOf(world, 0), number);
        };
        const bool moves = frame(0) != frame(1);
        const int flags = (moves ? stream::HasTwoFrames : 0) | (frame(0).isRed ? stream::IsRed : 0);
        return static_cast<char>(flags) + atariCharactersOf(frame(0)) +
               (moves ? atariCharactersOf(frame(1)) : QByteArray());
    }

    static void compareWithHost(const World& world, const stream::Looks& looks, const Depiction& thing)
    {
        const auto team = world.teams.empty() ? std::nullopt : std::optional(0);
        stream::CharacterSet characters(atari);
        stream::Scene scene;
        scene.kinds = looks.kinds(team);
        characters.startScene(looks, team, scene);
        uint8_t number = 0;
        if (thing.group == ParameterGroup::Mob) {
            const Body body{.role = Role::Mob, .type = static_cast<uint8_t>(thing.index), .team = thing.team};
            number = characters.ofBody(body, {.look = looks.ofBody(body, team)}, scene);
        } else if (thing.group == ParameterGroup::Item) {
            number = characters.ofItem(thing.index, {}, scene);
        } else if (thing.group == ParameterGroup::Weapon) {
            number = characters.ofShot(thing.index,
                                       world.weapons[thing.index].isLaid()
                                           ? lookOf(stream::LookClass::Bomb, 0)
                                           : lookOf(stream::LookClass::OwnShot, Direction::Right),
                                       scene);
        } else if (thing.group == ParameterGroup::Tile) {
            const uint8_t tile = thing.role == AtariRole::Trail
                                     ? looks.ownTrail()
                                     : stream::Looks::tileOf(firstOwnTile + thing.index);
            scene.tiles = QByteArray(1, static_cast<char>(tile));
            characters.finishScene(looks, {.team = team}, std::nullopt, {}, scene);
            number = scene.strings.at({stream::Record::Drawing, tile})[0];
        } else if (thing.group == ParameterGroup::Player) {
            characters.finishScene(looks, {.team = team}, std::nullopt, {}, scene);
            const auto colours = atariPictureOf(world, thing, atariViewOf(world), {}).colours;
            QCOMPARE(scene.strings.at({stream::Record::Screen}).mid(1 + AtariPalette().size(), 3),
                     QByteArray(reinterpret_cast<const char*>(&colours[1]), 3));
        }
        if (number != 0)
            QVERIFY2(sentPicture(scene, number) == previewed(world, thing), qPrintable(thing.name));
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game : {"dungeon", "arena", "flags", "bombs", "worms", "fruit", "hangars"})
            QTest::newRow(game) << game;
    }

    void previewsAreWhatTheHostSends()
    {
        QFETCH_GLOBAL(QString, game);
        for (World world : {test::bundledWorld(game), test::randomWorld(game.front().unicode())}) {
            for (const bool wholeView : {false, true}) {
                world.atari.wholeView = wholeView;
                const stream::Looks looks(test::shared(world));
                for (const Depiction& thing : depictionsIn(world))
                    compareWithHost(world, looks, thing);
            }
        }
    }

    void theHostUsesNoMorePicturesThanTheCheckCounts()
    {
        QFETCH_GLOBAL(QString, game);
        for (World world : {test::bundledWorld(game), test::randomWorld(game.front().unicode())}) {
            world.atari = {};
            world.match.reset();
            test::BotGame bots(test::shared(world), 4);
            const EntityId player = bots.view().clients[0].player.value();
            stream::Camera camera(stream::version, atari);
            stream::Scene scene;
            const auto isPicture = [](const auto& entry) {
                return entry.first.record == stream::Record::Drawing &&
                       entry.first.index >= stream::firstCharacterDrawing;
            };
            for (int beat = 0; beat < 60; ++beat) {
                bots.beat();
                camera.shoot(scene, bots.game().board(), player, {});
                const auto used = std::ranges::count_if(scene.strings, isPicture);
                QVERIFY(used > 0);
                QCOMPARE_LE(used, atariPicturesNeeded(world, scene.view.level));
            }
        }
    }
};

KZ_TEST_SUITE(AtariDepictionTest)
#include "atari_depiction_test.moc"
