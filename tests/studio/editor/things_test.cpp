#include "app/studio/art/art_button.h"
#include "app/studio/document/new_world.h"
#include "app/studio/editor/model/match_sentence.h"
#include "app/studio/editor/model/thing_links.h"
#include "app/studio/widgets/number_field.h"
#include "engine/world/checks.h"
#include "engine/world/pieces.h"
#include "engine/world/references.h"
#include "tests/studio/editor/editor.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::test;

namespace {

World blankWith(const QStringList& pieces)
{
    World world = newWorld();
    for (const QString& name : pieces)
        addWorkingPiece(world, pieceNamed(name));
    return world;
}

/// The keys of a group whose rows are shown, parted by spaces.
QString shownKeys(Editor& editor, const QString& group)
{
    QCoreApplication::processEvents();
    QStringList keys;
    for (const QWidget* row :
         editor.workspace().findChildren<QWidget*>(QRegularExpression('^' + group + R"(\.)"))) {
        if (row->isVisible())
            keys << row->objectName().sliced(group.size() + 1);
    }
    return keys.join(' ');
}

void pickFrom(Editor& editor, const QString& box, const QString& text)
{
    auto* combo = editor.find<QComboBox>(box);
    combo->showPopup();
    combo->view()->setCurrentIndex(combo->model()->index(combo->findText(text), 0));
    QTest::keyClick(combo->view(), Qt::Key_Return);
}

void pressNamed(Editor& editor, const QString& name)
{
    QTest::keyClick(editor.find<QAbstractButton>(name), Qt::Key_Space);
}

} // namespace

class ThingsTest : public QObject {
    Q_OBJECT

private slots:
    void tilesArePaintedAndTheRestPlacedFromOnePalette()
    {
        Editor editor(newWorld());
        editor.trigger("thing.add-flags");
        editor.drag({5, 5}, {6, 5});
        editor.choose("Blue flag");
        editor.click({30, 5});
        editor.choose("Blue player");
        editor.click({31, 5});
        editor.choose("Water");
        editor.click({7, 5});
        QCOMPARE(editor.level().terrain.tileAt({6, 5}), editor.world().findTile("Red base"));
        QCOMPARE(editor.level().terrain.at({7, 5}), Terrain::Water);
        QCOMPARE(editor.level().spawns.at(1), (Spawn{"Blue flag", Area{30, 5, 1, 1}}));
        QCOMPARE(editor.level().spawns.at(2),
                 (Spawn{.what = "player", .area = Area{31, 5, 1, 1}, .team = "Blue"}));
        QCOMPARE(editor.history().count(), 5);

        const auto* palette = editor.find<QListWidget>("Things");
        editor.click({5, 5}, Qt::RightButton);
        QCOMPARE(palette->selectedItems().at(0)->text(), "Red base");
        editor.keys("M");
        QCOMPARE(palette->selectedItems().at(0)->text(), "Blue player");
    }

    void everyPieceIsOfferedAndWorksOnceItIsPlaced()
    {
        Editor editor(newWorld());
        for (const Piece& piece : allPieces()) {
            editor.document().reset(newWorld());
            editor.trigger("thing.add-" + piece.name.toLower().replace(' ', '-').toUtf8());
            QCOMPARE(editor.history().count(), 1);
            int column = 20;
            for (const ThingRef thing : thingsOf(editor.world())) {
                if (thing.kind == ThingKind::Terrain || thing.kind == ThingKind::Weapon ||
                    thing.kind == ThingKind::Player)
                    continue;
                editor.session().pickThing(thing);
                editor.click({column += 2, 10});
            }
            for (const Problem& problem : checkWorld(editor.world()))
                QVERIFY2(problem.severity == Severity::Note || problem.key.endsWith("route") ||
                             problem.key.endsWith("area"),
                         qPrintable(piece.name + ": " + problem.message));
        }
    }

    void aSecondPieceKeepsToItsOwnPartsAndFlagsToTheWorldsTeams()
    {
        const World twice = blankWith({"Bow", "Bow"});
        QCOMPARE(twice.items[2].weapon, "Bow 2");
        QCOMPARE(twice.weapons[1].ammo, "Arrows 2");

        World world = newWorld();
        world.teams = {{"Blue"}};
        QVERIFY(addWorkingPiece(world, pieceNamed("Flags")));
        QCOMPARE(namesOf(world, Referent::Team), (QStringList{"Blue", "Red"}));
        QCOMPARE(world.tiles[0].name, "Blue base");
        QCOMPARE(world.tiles[0].team, "Blue");
        QCOMPARE(world.tiles[0].takes, "Red flag");
        QCOMPARE(world.items[1].team, "Red");
    }

    void aFullWorldRefusesMoreAndSaysWhy()
    {
        World world = newWorld();
        while (addPiece(world, pieceNamed("Sign"))) {
        }
        Editor editor(world);
        editor.trigger("thing.add-door");
        QVERIFY(editor.warning().contains("48 tiles"));
        QCOMPARE(editor.world(), world);
    }

    void formsShowOnlyWhatApplies()
    {
        Editor editor(newWorld());
        editor.choose("Goblin");
        QCOMPARE(shownKeys(editor, "mob"), "health bonus step_ms.0 step_ms.1");
        pressNamed(editor, "More");
        QCOMPARE(shownKeys(editor, "mob"),
                 "health bonus step_ms.0 step_ms.1 weapon points breeds.what target");
        editor.trigger("thing.add-door");
        QCOMPARE(shownKeys(editor, "tile"), "like says takes opens");
        editor.trigger("thing.add-bomb");
        editor.choose("Bomb");
        QCOMPARE(shownKeys(editor, "weapon"), "damage reload_ms speed fuse_ms blast ammo");
        editor.type("Speed", "9");
        QCOMPARE(shownKeys(editor, "weapon"), "damage range reload_ms speed blast ammo");
    }

    void everyRowThatAppliesHasRoomWhateverWasChosenBefore()
    {
        Editor editor(blankWith({"Door"}));
        for (const char* thing : {"Door", "Key", "Goblin", "Wall", "Hunter"}) {
            editor.choose(thing);
            QCoreApplication::processEvents();
            for (const auto* box : editor.workspace().findChildren<QComboBox*>())
                QVERIFY2(!box->isVisible() || box->parentWidget()->height() >= box->sizeHint().height(),
                         qPrintable(box->accessibleName()));
        }
        QVERIFY(!editor.find<QComboBox>("Behaviour")->visibleRegion().isEmpty());
    }

    void thePaletteIsAsTallAsItsEntriesAndKeepsItsChoice()
    {
        Editor editor(newWorld());
        const auto* palette = editor.find<QListWidget>("Things");
        const auto spare = [palette] {
            QCoreApplication::processEvents();
            return palette->viewport()->height() -
                   palette->visualItemRect(palette->item(palette->count() - 1)).bottom();
        };
        QVERIFY(spare() >= 0 && spare() < 12);
        for (const char* piece : {"thing.add-flags", "thing.add-potion"}) {
            editor.trigger(piece);
            QVERIFY(spare() >= 0 && spare() < 12);
        }
        QTest::mouseClick(palette->viewport(), Qt::LeftButton, {},
                          palette->viewport()->rect().bottomRight() - QPoint(9, 9));
        QCOMPARE(palette->selectedItems().size(), 1);
        QCOMPARE(palette->selectedItems().at(0)->text(), "Potion");
    }

    void everyParameterHasItsField()
    {
        Editor editor(bundledWorld("flags"));
        editor.trigger("thing.add-goblin");
        for (const ThingRef thing : thingsOf(editor.world()))
            editor.session().setThing(thing);
        for (const Parameter& parameter : allParameters(2)) {
            // The spawn's form and the Look row are not made from the table.
            if (parameter.group == ParameterGroup::Spawn || parameter.kind() == ParameterKind::Colour ||
                parameter.referent == Referent::Drawing)
                continue;
            const QString place = infoOf(parameter.group).key + ('.' + QString(parameter.key));
            QVERIFY2(editor.workspace().findChild<QWidget*>(place), qPrintable(place));
        }
    }

    void theFormEditsTheChosenMob()
    {
        Editor editor(blankWith({"Potion"}));
        editor.choose("Hunter");
        editor.trigger("thing.duplicate");
        editor.type("Bonus", "-7,25");
        pickFrom(editor, "Behaviour", "Flee");
        emit editor.workspace().findChild<ArtButton*>()->chosen("knight");
        QTest::mouseClick(editor.find<QToolButton>("Colour"), Qt::LeftButton);
        auto* dialog = editor.workspace().findChild<QColorDialog*>();
        dialog->setCurrentColor(QColor(0x123456));
        dialog->accept();
        editor.workspace().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&editor.workspace()));
        pressNamed(editor, "More");
        pressNamed(editor, "Add a Drop");
        editor.type("Drop 1 chance", "12,5");
        QVERIFY(editor.find<QComboBox>("Drop 1")->parentWidget()->minimumSizeHint().width() <=
                editor.find<QSlider>("Health")->minimumWidth() +
                    editor.find<QAbstractSpinBox>("Health")->width() + 6);
        pickFrom(editor, "Breeds", "Goblin");
        editor.type("Most young", "2");
        editor.type("Target", "62.5");
        pickFrom(editor, "Weapon", "New weapon");
        const MobType expected{.name = "Hunter 2",
                               .behaviour = Behaviour::Flee,
                               .bonus = -7250,
                               .glyph = Glyph::Knight,
                               .colour = 0x123456,
                               .weapon = "Weapon",
                               .drops = {{"Potion", 125}},
                               .breeds = {.what = "Goblin", .most = 2},
                               .target = 625};
        QCOMPARE(editor.world().mobs.at(2), expected);
        QCOMPARE(editor.find<QLineEdit>("Name")->text(), "Weapon");
    }

    void aCommandKeepsTheNameThatIsStillBeingTyped()
    {
        Editor editor(newWorld());
        editor.choose("Goblin");
        editor.trigger("thing.rename");
        QTest::keyClicks(QApplication::focusWidget(), "Imp");
        editor.trigger("thing.duplicate");
        QCOMPARE(namesOf(editor.world(), Referent::Mob), (QStringList{"Imp", "Hunter", "Imp 2"}));
        editor.trigger("thing.duplicate");
        QCOMPARE(editor.world().mobs.back().name, "Imp 3");
    }

    void whatIsTypedForAThingThatGoesIsDropped()
    {
        Editor editor(blankWith({"Sign", "Sling"}));
        const auto typeAndReload = [&](ThingKind kind, QWidget* (*field)(Editor&)) {
            editor.session().pickThing({kind});
            field(editor)->setFocus();
            editor.keys("Ctrl+A, 7");
            editor.document().replace("Reload", newWorld());
            QCOMPARE(editor.world(), newWorld());
            editor.history().undo();
        };
        typeAndReload(ThingKind::Tile,
                      [](Editor& shown) -> QWidget* { return shown.find<QLineEdit>("Says"); });
        typeAndReload(ThingKind::Weapon,
                      [](Editor& shown) -> QWidget* { return shown.find<NumberField>("Damage"); });
    }

    void zeroReadsAsWhatItMeans()
    {
        Editor editor(openWorld(9, 9));
        editor.workspace().findChild<QDockWidget*>("Rules")->raise();
        QCOMPARE(editor.find<NumberField>("Player steps")->text(), "No limit");
        editor.type("Player steps", "7");
        QCOMPARE(editor.find<NumberField>("Player steps")->text(), "7 /s");
        QCOMPARE(editor.world().rules.stepsPerSecond, 7);
        editor.keys("O");
        QCOMPARE(editor.session().tool(), ToolKind::Portal);
    }

    void aRenameFollowsThroughForEveryKind()
    {
        Editor editor(bundledWorld("dungeon"));
        const size_t uses = referencesIn(editor.world()).size();
        for (const ThingRef thing : {ThingRef{ThingKind::Tile},
                                     {ThingKind::Item},
                                     {ThingKind::Mob},
                                     {ThingKind::Weapon},
                                     {ThingKind::Team}}) {
            editor.session().pickThing(thing);
            editor.type("Name", "<b>" + thingTitle(editor.world(), thing));
            QCOMPARE(editor.session().thing(), thing);
        }
        QCOMPARE(editor.history().count(), 5);
        QCOMPARE(editor.world().tiles[0].takes, "<b>Iron key");
        QCOMPARE(editor.world().tiles[0].opens, "<b>Iron door");
        QCOMPARE(editor.world().mobs[1].breeds.what, "<b>Rat");
        QCOMPARE(editor.world().player.weapon, "<b>Sling");
        QCOMPARE(referencesIn(editor.world()).size(), uses);
        QVERIFY(!hasErrors(checkWorld(editor.world())));

        editor.choose("Potion");
        for (const QString taken : {"Sword", "Orc", "player", " "})
            editor.type("Name", taken);
        QCOMPARE(editor.history().count(), 5);
        QCOMPARE(editor.find<QLineEdit>("Name")->text(), "Potion");
        QVERIFY(!editor.warning().isEmpty());
    }

    void deletingSaysWhatDependsAndLeavesNothingDangling()
    {
        Editor editor(blankWith({"Door", "Potion"}));
        editor.choose("Potion");
        editor.trigger("thing.delete");
        QCOMPARE(editor.world().items.size(), 1);
        editor.choose("Key");
        editor.click({9, 9});
        editor.trigger("thing.delete");
        auto* question = editor.workspace().findChild<QMessageBox*>();
        QVERIFY2(question->text().contains("Door takes it.\nLevel 1 has 1 spawn of it."),
                 qPrintable(question->text()));
        QCOMPARE(editor.world().items.size(), 1);
        QTest::mouseClick(question->defaultButton(), Qt::LeftButton);
        QVERIFY(editor.world().items.empty() && editor.world().tiles[0].takes.isEmpty());
        QCOMPARE(editor.level().spawns.size(), 1);

        World world = bundledWorld("dungeon");
        const Terrain wasLike = world.tiles[0].like;
        const int walls = world.levels[0].terrain.count(wasLike);
        for (const GroupInfo& info : allGroups) {
            while (info.named && countOf(world, info.group) > 0)
                removePart(world, info.group, 0);
        }
        QCOMPARE(world.levels[0].terrain.count(wasLike), walls);
        QVERIFY(std::ranges::all_of(referencesIn(world),
                                    [](const Reference& use) { return use.referent == Referent::Drawing; }));
    }

    void linksRunFromKeyToDoorAndLeverToGate()
    {
        Editor editor(blankWith({"Door", "Lever"}));
        const auto put = [&](const char* thing, Cell cell) {
            editor.choose(thing);
            editor.click(cell);
        };
        const auto links = [&] {
            return linksOf(editor.world(), editor.session().levelIndex(), editor.session().thing());
        };
        using Arrows = std::vector<ThingLinks::Arrow>;
        put("Door", {20, 5});
        QCOMPARE(links().notes.at(0).text, "Key: not placed yet");
        put("Key", {10, 5});
        QCOMPARE(links().arrows, (Arrows{{{10, 5}, {20, 5}}}));
        const auto between = [&] {
            return editor.canvas().grab(editor.canvas().rectOf(Area{13, 5, 3, 1}).toRect()).toImage();
        };
        const QImage linked = between();
        put("Gate", {30, 9});
        QVERIFY(between() != linked);
        put("Gate", {30, 15});
        put("Lever", {12, 12});
        QCOMPARE(links().arrows, (Arrows{{{12, 12}, {30, 9}}, {{12, 12}, {30, 15}}}));
        editor.trigger("level.add");
        put("Door", {3, 3});
        QCOMPARE(links().notes.at(0).text, "Key: in Level 1");
    }

    void theMatchPanelSaysTheRules()
    {
        Editor editor(newWorld());
        editor.workspace().findChild<QDockWidget*>("Match")->raise();
        const auto* sentence = editor.workspace().findChild<QLabel*>("match.sentence");
        QCOMPARE(sentence->text(), "Each for themselves: the game never ends, and nobody wins.");
        pickFrom(editor, "Sides", "2 teams");
        pressNamed(editor, "Matches");
        editor.type("Points to win", "3");
        editor.type("Time limit", "600");
        editor.type("About", " Take  theirs. ");
        QCOMPARE(sentence->text(), "Red against Blue: first to 3 points, or the leader after 10 minutes.");
        QCOMPARE(editor.world().about, "Take theirs.");
        editor.history().setIndex(0);
        QCOMPARE(shownKeys(editor, "match"), "sentence");

        QCOMPARE(matchSentence(bundledWorld("dungeon")),
                 "All together as Heroes: reach 1 point within 10 minutes, with 3 lives each.");
        QCOMPARE(
            matchSentence(bundledWorld("bombs")),
            "Each for themselves: the last one standing, or the leader after 3 minutes, with 1 life each.");
    }

    void noNameIsCutWhileThereIsRoom()
    {
        Editor editor(bundledWorld("dungeon"));
        editor.workspace().resize(960, 410);
        const auto* palette = editor.find<QListWidget>("Things");
        QCOMPARE(editor.workspace().size(), QSize(960, 410));
        for (int row = 0; row < palette->count(); ++row) {
            const QRect rect = palette->visualItemRect(palette->item(row));
            QVERIFY(rect.width() >=
                    32 + palette->fontMetrics().horizontalAdvance(palette->item(row)->text()));
            QVERIFY(rect.right() <= palette->viewport()->width());
        }
    }
};

KZ_TEST_SUITE(ThingsTest)
#include "things_test.moc"
