#include "engine/world/art/depictions.h"
#include "engine/world/checks.h"
#include "engine/world/checks/survey.h"
#include "engine/world/formats/world_file.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;

class ArtChecksTest : public QObject {
    Q_OBJECT

    static World den()
    {
        World world = test::worldFrom(R"(
[[mob]]
name = "Boss"
[[level]]
name = "Den"
map = '..........'
spawn = [{ what = "player", area = [0, 0, 1, 1] }, { what = "Boss", area = [9, 0, 1, 1] }]
)");
        world.drawings = {*findBundledDrawing("dragon")};
        world.drawings[0].name = world.mobs[0].art = "tyrant";
        return world;
    }

    static QString warningsOf(const World& world)
    {
        QStringList lines;
        for (const Problem& problem : checkWorld(world)) {
            if (problem.severity != Severity::Note)
                lines << problem.key + ' ' + problem.message;
        }
        return lines.join('\n');
    }

private slots:
    void aNameThatDanglesIsWarnedOf()
    {
        World world = den();
        QCOMPARE(warningsOf(world), "");
        world.mobs[0].art = "tyrent";
        QCOMPARE(warningsOf(world),
                 "mob[0].art Boss: `art` names \"tyrent\", but no drawing has that name, so one is "
                 "picked for it; did you mean \"tyrant\"?");
        QVERIFY(!hasErrors(checkWorld(world)));
    }

    void aFigureMustStandOutFromTheGround()
    {
        World world = den();
        world.drawings[0].palette = {0, 0xff202830, 0xff262d36, 0xff2c333d};
        QVERIFY(warningsOf(world).startsWith(
            "mob[0].art Boss: on Den, its drawing \"tyrant\" cannot be told from floor;"));
        world.levels[0].spawns.pop_back();
        QCOMPARE(warningsOf(world), "");

        world = den();
        world.drawings[0].pixels = {2};
        QVERIFY(warningsOf(world).contains("cannot be told from floor"));
    }

    void itMustStandOutOnAnAtariToo()
    {
        World world = den();
        const Appearance floor = appearanceOfTerrain(Terrain::Floor);
        world.drawings[0].atariClose = atariPictureOf(floor, AtariRole::Ground, AtariView::Close, {}).pixels;
        QVERIFY(warningsOf(world).contains("cannot be told from floor on an Atari"));
        world.atari.wholeView = true;
        QCOMPARE(warningsOf(world), "");
        world.atari.palette = {0x04, 0x24, 0x44, 0x84, 0x34};
        QVERIFY(warningsOf(world).contains("on an Atari"));
    }

    void aRetouchedFigureMustNotPassForAnotherKind()
    {
        World world = den();
        world.atari.wholeView = true;
        world.weapons.push_back({.name = "Sling"});
        world.player.weapon = "Sling";
        QCOMPARE(warningsOf(world), "");
        const AtariPicture shot = atariPictureOf(appearanceOfShot(world, 0, Direction::Right),
                                                 AtariRole::Shot, AtariView::Whole, {});
        for (int at = 0; uint8_t & value : world.drawings[0].atari.emplace()) {
            value = shot.at(at % atariArtWidth, at / atariArtWidth);
            ++at;
        }
        QVERIFY(warningsOf(world).contains("\"tyrant\" cannot be told from Sling on an Atari"));
    }

    void everyBundledFigureStandsOutFromTheFloor()
    {
        World world = den();
        for (const Drawing& drawing : bundledDrawings()) {
            world.mobs[0].art = drawing.name;
            for (const bool wholeView : {false, true}) {
                world.atari.wholeView = wholeView;
                QVERIFY2(drawing.isGround || warningsOf(world).isEmpty(), qPrintable(warningsOf(world)));
            }
        }
    }

    void theBundledWorldsHaveNoFaultInTheirArtInEitherView()
    {
        for (const QString& name : bundledWorldNames()) {
            World world = test::bundledWorld(name);
            for (const bool wholeView : {false, true}) {
                world.atari.wholeView = wholeView;
                Problems problems;
                checks::checkArt(world, problems);
                QVERIFY2(problems.empty(),
                         qPrintable(name + ": " + (problems.empty() ? "" : problems[0].message)));
            }
        }
    }

    void teamsMustNotLookAlike()
    {
        World world = den();
        world.teams = {{"Red"}, {"Blue"}};
        world.player.art = "tyrant";
        QVERIFY(!warningsOf(world).contains("look alike"));
        world.drawings[0].palette = appearanceOf(world.drawings[0]).palette();
        QVERIFY(warningsOf(world).contains("the teams look alike"));
    }

    void aLevelMustFitInTheAtarisCharacters()
    {
        World world = den();
        for (const Drawing& drawing : bundledDrawings()) {
            if (drawing.isGround || std::ssize(world.mobs) > atariPicturesHeld(AtariView::Close))
                continue;
            world.mobs.push_back({.name = "A " + drawing.name, .art = drawing.name});
            world.levels[0].spawns.push_back({world.mobs.back().name});
        }
        const QString needed = QString::number(2 * atariPicturesNeeded(world, 0));
        QVERIFY(warningsOf(world).contains("Den: its drawings need " + needed + " of an Atari's characters"));
        world.atari.wholeView = true;
        QVERIFY(!warningsOf(world).contains("characters"));
    }
};

KZ_TEST_SUITE(ArtChecksTest)
#include "art_checks_test.moc"
