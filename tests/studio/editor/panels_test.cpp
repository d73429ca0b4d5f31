#include "app/studio/document/new_world.h"
#include "app/studio/editor/model/world_edits.h"
#include "app/studio/editor/panels/level_overview.h"
#include "engine/world/checks.h"
#include "engine/world/generators.h"
#include "tests/studio/editor/editor.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::test;

namespace {

QString levelNames(const World& world)
{
    QStringList names;
    for (const Level& level : world.levels)
        names << level.name;
    return names.join(", ");
}

void clickButton(Editor& editor, const QString& text)
{
    const auto buttons = editor.workspace().findChild<QDialog*>()->findChildren<QAbstractButton*>();
    QTest::mouseClick(*std::ranges::find(buttons, text, &QAbstractButton::text), Qt::LeftButton);
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void theRulesPanelEditsTheWorld()
    {
        Editor editor(openWorld(9, 9));
        editor.workspace().findChild<QDockWidget*>("Rules")->raise();
        editor.type("Rounds", "5");
        editor.type("World name", " The  Pit ");
        QCOMPARE(editor.world().name, "The Pit");
        QCOMPARE(editor.world().rules.rounds, 5);
        QCOMPARE(editor.history().count(), 2);
        editor.keys("F");
        QCOMPARE(editor.session().tool(), ToolKind::Fill);
    }

    void levelsAreRenamedDuplicatedReorderedAndDeleted()
    {
        Editor editor(bundledWorld("keep"));
        QCOMPARE(editor.find<LevelOverview>("Levels")->links(),
                 (std::vector<std::pair<int, int>>{{0, 1}, {1, 0}, {1, 2}, {2, 0}, {2, 1}}));
        editor.keys("F2");
        QTest::keyClicks(QApplication::focusWidget(), "Yard");
        editor.keys("Return");
        QTRY_COMPARE_WITH_TIMEOUT(editor.world().levels[1].portals[0].to, "Yard", patienceMs);
        editor.trigger("level.duplicate");
        editor.dragPoints(editor.rowPoint("Levels", 1), editor.rowPoint("Levels", 3));
        QCOMPARE(levelNames(editor.world()), "Yard, Great Hall, Caverns, Yard 2");
        QCOMPARE(editor.level().name, "Yard 2");
        editor.keys("PgUp");
        editor.trigger("level.delete");
        QCOMPARE(levelNames(editor.world()), "Yard, Great Hall, Yard 2");
        QCOMPARE(editor.world().levels[1].portals.size(), size_t(1));
        QCOMPARE(editor.history().count(), 4);
    }

    void theListChoosesSeveralObjectsAndShowsThoseOfTheMap()
    {
        Editor editor(bundledWorld("keep"));
        editor.clickRow("Spawns and portals", 1);
        QTest::mouseClick(editor.window(), Qt::LeftButton, Qt::ControlModifier,
                          editor.rowPoint("Spawns and portals", 3));
        QCOMPARE(editor.session().group().objects,
                 (std::vector<ObjectRef>{{ObjectRef::Kind::Spawn, 1}, {ObjectRef::Kind::Spawn, 3}}));
        editor.canvas().setFocus();
        editor.keys("Ctrl+A");
        const auto* list = editor.find<QListWidget>("Spawns and portals");
        QCOMPARE(list->selectedItems().size(), list->count());
        editor.hover(spawnMarkers(editor.level())[3]);
        QVERIFY(editor.canvas().statusText().contains("Knight"));
    }

    void limitsStopTheCommands()
    {
        Editor editor(openWorld(2, 1));
        editor.trigger("level.delete");
        for (int count = 0; count < maxLevels + 2; ++count)
            editor.trigger("level.duplicate");
        editor.keys("Ctrl+C, Ctrl+Shift+V");
        QCOMPARE(std::ssize(editor.world().levels), maxLevels);
        QVERIFY(editor.warning().contains("64"));

        World world = openWorld(2, 1);
        world.levels[0].name = QString(maxNameLength, 'x');
        duplicateLevel(world, 0);
        QVERIFY(world.levels[1].name.size() <= maxNameLength);
    }

    void undoGoesToTheLevelItChangesAndEachLevelKeepsItsView()
    {
        Editor editor(bundledWorld("keep"));
        editor.keys("Ctrl+0");
        editor.click({6, 9});
        editor.keys("PgDown");
        QVERIFY(editor.canvas().isFitted());
        editor.history().undo();
        QCOMPARE(editor.level().name, "Courtyard");
        QCOMPARE(editor.canvas().zoomPercent(), 100);

        World reloaded = editor.world();
        reloaded.levels[1].terrain.set({5, 1}, Terrain::Wall);
        editor.document().replace("Reload", reloaded);
        QCOMPARE(editor.level().name, "Courtyard");
        QCOMPARE(editor.canvas().zoomPercent(), 100);
    }

    void resizingCarriesObjectsAlong()
    {
        World world = worldWithMap("#~.. ...%");
        world.levels[0].spawns = {{"Goblin", Area{2, 0, 2, 2}}};
        world.levels[0].portals = {{{0, 1}, "A", {2, 1}}};
        Editor editor(world);
        editor.trigger("level.resize");
        editor.type("Width", "3");
        editor.type("Height", "3");
        clickButton(editor, "↘");
        QCOMPARE(editor.find<MapView>("Preview")->terrain().bounds(), (Area{0, 0, 3, 3}));
        QCOMPARE(editor.history().count(), 0);
        clickButton(editor, "Resize");
        QCOMPARE(editor.map(), "... ~.. ..%");
        QCOMPARE(editor.level().spawns[0].area, (Area{1, 1, 2, 2}));
        QCOMPARE(editor.level().portals[0], (Portal{{0, 2}, "A", {1, 2}}));
    }

    void aGeneratedLevelIsThePreviewedOneAndLeavesTheWorldPlayable_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<int>("levels");
        QTest::newRow("add") << "&Add as a New Level" << 4;
        QTest::newRow("replace") << "&Replace This Level's Terrain" << 3;
    }

    void aGeneratedLevelIsThePreviewedOneAndLeavesTheWorldPlayable()
    {
        QFETCH(QString, button);
        Editor editor(bundledWorld("keep"));
        editor.keys("Ctrl+Shift+G");
        QTest::keyClick(editor.find<QComboBox>("Kind"), Qt::Key_Down);
        editor.type("Seed", "77");
        editor.type("Width", "31");
        const TerrainGrid expected = generateLevel({.generator = Generator::Rooms, .width = 31, .seed = 77});
        QCOMPARE(editor.find<MapView>("Preview")->terrain(), expected);
        clickButton(editor, button);
        QCOMPARE(editor.level().terrain, expected);
        QTEST(int(editor.world().levels.size()), "levels");
        QVERIFY(!hasErrors(checkWorld(editor.world())));
    }

    void aNewWorldHasNothingWrongWithIt()
    {
        for (const Problem& problem : checkWorld(newWorld()))
            QCOMPARE(problem.severity, Severity::Note);
    }
};

KZ_TEST_SUITE(PanelsTest)
#include "panels_test.moc"
