#include "app/studio/document/new_world.h"
#include "app/studio/editor/model/problem_words.h"
#include "app/studio/editor/model/quick_fixes.h"
#include "app/studio/editor/panels/problems_panel.h"
#include "engine/world/checks.h"
#include "engine/world/pieces.h"
#include "tests/studio/editor/editor.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

using namespace kz;
using namespace kz::test;

namespace {

struct Flaw {
    const char* fix;
    std::function<void(World&)> make;
};

std::vector<Flaw> mendableFlaws()
{
    const auto spawning = [](const Spawn& spawn) {
        return [=](World& world) { world.levels[0].spawns.push_back(spawn); };
    };
    const auto linking = [](const Portal& portal) {
        return [=](World& world) { world.levels[0].portals.push_back(portal); };
    };
    const auto withCell = [](World& world, Terrain terrain) { world.levels[0].terrain.set({9, 9}, terrain); };
    const Area spot{30, 9, 1, 1};
    // clang-format off
    return {
        {"Allow 8 Steps a Second", [](World& world) { world.rules.stepsPerSecond = 0; }},
        {"Allow 8 Steps a Second", [](World& world) { world.rules.stepsPerSecond = 0; world.player.keepsMoving = true; }},
        {"Give Cover a Bonus of 40", [=](World& world) { world.rules.coverBonus = 0; withCell(world, Terrain::Cover); }},
        {"Make Wounds 10", [=](World& world) { world.rules.wound = 0; withCell(world, Terrain::Sanctuary); }},
        {"Use Goblin", [](World& world) { world.mobs[1].breeds.what = "goblim"; }},
        {"Clear It", [](World& world) { world.mobs[1].drops = {{"Nothing"}}; }},
        {"Clear It", [](World& world) { world.player.lives = 3; }},
        {"Clear It", [](World& world) { world.teams = {{"All"}}; world.player.killPoints = 1; }},
        {"Make It 5 Cells Long", [](World& world) { world.player.trail.tile = "wall"; }},
        {"Start with Fewer", [](World& world) { world.player.killPoints = 1; world.match = {.minPlayers = 99, .points = 1}; }},
        {"Give 3 Lives", [](World& world) { world.match = {.lastStanding = true}; }},
        {"End After 5 Minutes", [](World& world) { world.player.killPoints = 1; world.match = MatchRules(); }},
        {"Let Flag Be Carried", [](World& world) { world.teams = {{"Red"}}; world.items = {{.name = "Flag", .team = "Red"}}; }},
        {"Give It Damage", [](World& world) { world.weapons = {{.name = "Toy", .damage = 0}}; }},
        {"Allow Some Young", [](World& world) { world.mobs[1].breeds = {.what = "Goblin", .most = 0}; }},
        {"Give Players a Sling", [](World& world) { addPiece(world, pieceNamed("Crate")); }},
        {"Use Goblin", spawning({"Gobln", spot})},
        {"Delete the Spawn", spawning({"Dragon", spot})},
        {"Move to Open Ground", spawning({"Goblin", Area{39, 0, 1, 1}})},
        {"Lower the Count to 1", spawning({"Goblin", spot, 5})},
        {"Clear the Route", spawning({.what = "Goblin", .area = spot, .route = {{3, 3}}})},
        {"Move to Open Ground", linking({{0, 0}, "Level 1", {9, 9}})},
        {"Move to Open Ground", linking({{9, 9}, "Level 1", {200, 0}})},
        {"Delete the Portal", linking({{9, 9}, "Nowhere", {9, 9}})},
    };
    // clang-format on
}

void clickFix(Editor& editor, const QString& label)
{
    const auto* panel = editor.find<ProblemsPanel>("Problems");
    QTRY_VERIFY_WITH_TIMEOUT(panel->isCurrent(), patienceMs);
    const auto* button = editor.find<QPushButton>(label);
    QTest::mouseClick(editor.window(), Qt::LeftButton, {},
                      button->mapTo(&editor.workspace(), button->rect().center()));
    QCoreApplication::processEvents();
}

} // namespace

class QuickFixesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void eachFixEndsItsProblemAndMakesNoOther()
    {
        for (const Flaw& flaw : mendableFlaws()) {
            World world = newWorld();
            flaw.make(world);
            const Problems problems = checkWorld(world);
            const auto mended = std::ranges::find_if(problems, [&](const Problem& problem) {
                return quickFixFor(world, problem).value_or(QuickFix()).label == flaw.fix;
            });
            QVERIFY2(mended != problems.end(), flaw.fix);
            quickFixFor(world, *mended)->edit(world);
            for (const Problem& left : checkWorld(world))
                QVERIFY2(left.severity == Severity::Note && !quickFixFor(world, left),
                         qPrintable(flaw.fix + (": " + left.message)));
        }
    }

    void aFixIsOneClickAndOneStep()
    {
        World world = newWorld();
        world.levels[0].spawns.push_back({"Goblin", Area{0, 0, 1, 1}});
        Editor editor(world);
        clickFix(editor, "Move to Open Ground");
        QCOMPARE(editor.level().spawns[1].area, (Area{1, 1, 1, 1}));
        QCOMPARE(editor.history().count(), 1);

        editor.trigger("thing.add-door");
        editor.click({20, 5});
        clickFix(editor, "Place Key");
        editor.click({10, 5});
        QCOMPARE(editor.level().spawns.back().what, "Key");
    }

    void aNewFaultComesIntoViewAndSoDoesTheAllClear()
    {
        Editor editor(newWorld());
        auto* panel = editor.find<ProblemsPanel>("Problems");
        const auto readToTheEnd = [panel] {
            QTRY_VERIFY_WITH_TIMEOUT(panel->isCurrent(), patienceMs);
            panel->scrollToBottom();
            QVERIFY(panel->verticalScrollBar()->value() > 0);
        };
        const auto topRow = [panel] {
            return QTest::qWaitFor([panel] { return panel->isCurrent(); }, patienceMs)
                       ? panel->itemAt(8, 8)->text()
                       : QString();
        };
        panel->setFixedHeight(40);
        editor.trigger("thing.add-door");
        readToTheEnd();
        editor.click({20, 5});
        QVERIFY2(topRow().contains("Key"), qPrintable(topRow()));
        readToTheEnd();
        editor.history().undo();
        QVERIFY2(topRow().startsWith("No problems"), qPrintable(topRow()));
    }

    void aLeverAndAGateAskForEachOther()
    {
        Editor editor(newWorld());
        const auto nameAt = [&](Cell cell) {
            return editor.world().tileName(editor.level().terrain.tileAt(cell).id);
        };
        editor.trigger("thing.add-lever");
        editor.click({20, 5});
        clickFix(editor, "Place Gate");
        editor.click({20, 5});
        QCOMPARE(nameAt({20, 5}), "Gate");
        clickFix(editor, "Place Lever");
        editor.click({10, 5});
        QCOMPARE(nameAt({10, 5}), "Lever");
        QCOMPARE(std::ranges::count(checkWorld(editor.world()), Severity::Warning, &Problem::severity), 0);
    }

    void problemsNameTheFormsAndNotTheFile()
    {
        World world = newWorld();
        world.match = {.minPlayers = 99, .seconds = 60};
        Editor editor(world);
        const auto* panel = editor.find<ProblemsPanel>("Problems");
        KZ_EVENTUALLY(panel->isCurrent());
        const QString said = "Match: a match never starts: “Fewest players” is more than “Most players”";
        QCOMPARE(panel->findItems(said, Qt::MatchExactly).size(), 1);
        for (const Flaw& flaw : mendableFlaws()) {
            flaw.make(world = newWorld());
            for (const Problem& problem : checkWorld(world))
                QVERIFY2(!inFormWords(problem.message).contains(QRegularExpression(R"([`_]|\[[a-z])")),
                         qPrintable(problem.message));
        }
    }

    void notesArePutAwayAndStaySo()
    {
        {
            Editor editor(newWorld());
            clickFix(editor, "Put Notes Away");
            QCOMPARE(editor.find<ProblemsPanel>("Problems")->count(), 1);
        }
        Editor editor(newWorld());
        clickFix(editor, "Show Notes");
        const auto* panel = editor.find<ProblemsPanel>("Problems");
        QVERIFY(!panel->problems().empty());
        QCOMPARE(panel->count(), 1 + std::ssize(panel->problems()));
    }
};

KZ_TEST_SUITE(QuickFixesTest)
#include "quick_fixes_test.moc"
