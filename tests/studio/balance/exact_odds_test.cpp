#include "app/studio/balance/exact/formula.h"
#include "app/studio/balance/exact/surface_plot.h"
#include "app/studio/balance/panel.h"
#include "app/studio/widgets/parameter_row.h"
#include "tests/studio/balance/balance_rig.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

namespace {

void drag(QWidget* widget, QPoint from, QPoint to)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    for (const QPoint point : {(from + to) / 2, to}) {
        QTest::mouseMove(widget, point);
        QCoreApplication::processEvents();
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

QString plainFormula(const World& world, const Pairing& pairing)
{
    return QTextDocumentFragment::fromHtml(formulaText(world, pairing)).toPlainText();
}

} // namespace

class ExactOddsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void aPanelThatChangesUnseenKeepsItsControlsBesideItsTitle()
    {
        auto* choice = new FittingChoice("Choice", {});
        choice->addItems({"Player bonus", "Rats' nest bonus"});
        Panel panel({{"Curve", new QWidget, {choice}}});
        panel.resize(500, 200);
        panel.show();
        const int top = choice->y();
        panel.hide();
        choice->setCurrentIndex(1);
        panel.layout()->invalidate();
        QCoreApplication::processEvents();
        panel.show();
        QCOMPARE(choice->y(), top);
    }

    void theChartFollowsASliderBeforeItIsReleased()
    {
        const BalanceRig rig(bundledWorld("original"));
        QCOMPARE(rig.cell("Win rates", "Goblin", 1).toDouble(), 100 * 1156.0 / 1331);
        QSlider* slider = rig.workspace.findChild<ParameterRow*>("mob.bonus")->slider();
        const QPoint handle(slider->width() / 3 + 2, slider->height() / 2);
        const QImage before = rig.plot("Win rates")->grab().toImage();
        QTest::mousePress(slider, Qt::LeftButton, {}, handle);
        QTest::mouseMove(slider, handle + QPoint(40, 0));

        const double chance = winChance(rig.document.world(), {{}, 0});
        QVERIFY(chance < 0.8);
        QCOMPARE(rig.cell("Survival", "1", 1).toDouble(), 100 * chance);
        QCOMPARE(rig.cell("Survival", "1", 2).toDouble(), 100 * 1156.0 / 1331);
        QVERIFY(rig.plot("Win rates")->grab().toImage() != before);
        QVERIFY(rig.label("formula").contains(percentText(chance)));
        QTest::mouseRelease(slider, Qt::LeftButton, {}, handle + QPoint(40, 0));
    }

    void aTypedRateIsSolvedInOneStep()
    {
        const BalanceRig rig(bundledWorld("keep"));
        rig.choose("Opponent", "Knight");
        rig.choose("Stance", "Defends in cover");
        rig.type("Win rate", "42,5");
        QVERIFY(std::abs(winChance(rig.document.world(), {{}, 2, false, true}) - 0.425) < 0.0005);
        QCOMPARE(rig.document.undoStack()->count(), 1);
        rig.document.undoStack()->undo();
        QVERIFY(rig.document.world() == bundledWorld("keep"));
        QCOMPARE(rig.find<NumberField>("Win rate")->value(), 68.62);
    }

    void anImpossibleRateGivesTheLimitAndChangesNothing()
    {
        const BalanceRig rig(bundledWorld("original"));
        rig.type("Win rate", "100");
        QVERIFY(rig.label("solver-note").contains("at most 99.99%"));
        QCOMPARE(rig.document.undoStack()->count(), 0);
        QCOMPARE(rig.find<NumberField>("Win rate")->value(), 86.85);
        QVERIFY(rig.find<NumberField>("Win rate")->text().startsWith("86"));
    }

    void draggingABarSolvesThatMob()
    {
        const BalanceRig rig(bundledWorld("original"));
        Plot* plot = rig.plot("Win rates");
        drag(plot, pointOf(plot, 30, 2), pointOf(plot, 50, 2));
        QCOMPARE(rig.find<QComboBox>("Opponent")->currentText(), "Hunter");
        QCOMPARE(rig.document.undoStack()->count(), 0);
        drag(plot, pointOf(plot, 86.85, 2), pointOf(plot, 70, 0));
        QCOMPARE(rig.document.world().mobs[1].bonus, 46'984);
        QCOMPARE(rig.document.world().mobs[0].bonus, 0);
        QCOMPARE(rig.document.undoStack()->count(), 1);
    }

    void everyPlotFollowsWhatIsHeldAndHowHurt()
    {
        BalanceRig rig(bundledWorld("dungeon"));
        rig.choose("Opponent", "Lich");
        QMenu* items = rig.find<QPushButton>("Holding")->menu();
        for (const char* name : {"Sword", "Bow"}) {
            items->popup({});
            const QList<QAction*> entries = items->actions();
            items->setActiveAction(*std::ranges::find(entries, name, &QAction::text));
            QTest::keyClick(items, Qt::Key_Return);
        }
        rig.type("Own health", "40");
        QTest::keyClick(rig.find<QSlider>("Its health"), Qt::Key_PageDown);
        QCOMPARE(rig.find<QPushButton>("Holding")->text(), "Sword, Bow, Arrows");
        QCOMPARE(rig.document.undoStack()->count(), 0);

        const World& world = rig.document.world();
        const Pairing fight{.opponent = world.findMob("Lich"), .setup = {{{"Sword", 1}}, 0.4, 0.95}};
        const double percent = 100 * winChance(world, fight);
        QVERIFY(percent != 100 * winChance(world, {{}, fight.opponent}));
        QCOMPARE(rig.cell("Win rates", "Lich", 1).toDouble(), percent);
        QCOMPARE(rig.cell("Every pairing", "player", 2 + *fight.opponent).toDouble(), percent);
        QCOMPARE(rig.cell("Survival", "1", 1).toDouble(), percent);
        QCOMPARE(rig.cell("Odds after each hit", "0", 1).toDouble(), percent);
        QVERIFY(rig.label("formula").contains(" held"));
        QVERIFY(rig.label("formula").contains("Player: "));

        QCOMPARE(rig.find<QComboBox>("Weapon")->currentText(), "Bow");
        const WeaponType& bow = world.weapons[*world.findWeapon("Bow")];
        const int shots = *shotsToKill(bow, fight.fighters(world).second.health);
        QCOMPARE(rig.cell("Shots to kill", "Bow", 3 + *fight.opponent).toInt(), shots);
        QCOMPARE(rig.cell("Odds after each hit", "1", 1).toDouble(),
                 100 * winChanceAfterDealing(world, fight, bow.damage));
        QCOMPARE(rig.cell("Odds after each hit", QString::number(shots), 1).toDouble(), 100.0);
        rig.choose("Weapon", "Its " + world.mobs[*fight.opponent].weapon);
        QCOMPARE(rig.plot("Odds after each hit")->table().last().at(1).toDouble(), 0.0);

        rig.document.reset(bundledWorld("keep"));
        QCOMPARE(rig.find<NumberField>("Own health")->value(), 100.0);
        QVERIFY(!rig.find<QPushButton>("Holding")->isVisible() && !rig.plot("How fights end")->isHidden());
    }

    void targetsAreDraggedAndAllSolvedInOneStep()
    {
        const BalanceRig rig(bundledWorld("original"));
        Plot* plot = rig.plot("Win rates");
        drag(plot, pointOf(plot, 70, 2) - QPoint(0, 14), pointOf(plot, 25, 2));
        QCOMPARE(rig.document.world().mobs[1].target, 250);
        QCOMPARE(rig.document.world().mobs[1].bonus, 0);
        QCOMPARE(rig.document.undoStack()->count(), 1);
        QVERIFY(rig.label("solver-note").contains("plays as before"));

        rig.press("balance.solve");
        QCOMPARE(rig.document.undoStack()->count(), 2);
        QCOMPARE(qRound(10 * rig.cell("Win rates", "Hunter", 1).toDouble()), 250);
        QCOMPARE(qRound(10 * rig.cell("Win rates", "Goblin", 1).toDouble()), 700);
        // The pin and the end of the bar now meet, and each can still be taken.
        drag(plot, pointOf(plot, 25, 2) - QPoint(0, 14), pointOf(plot, 40, 2));
        QCOMPARE(rig.document.world().mobs[1].target, 400);
        rig.type("Its target", "0");
        QCOMPARE(rig.document.world().mobs[1].target, 0);
        rig.document.undoStack()->setIndex(0);
        QVERIFY(rig.document.world() == bundledWorld("original"));
    }

    void aSelectorShowsItsWholeNameWhereThereIsRoom()
    {
        const BalanceRig rig(bundledWorld("keep"));
        const QString name = "The parameter along the curve";
        rig.choose(name, "Player bonus against mobs");
        const auto* choice = rig.find<QComboBox>(name);
        QTRY_VERIFY(choice->width() > choice->fontMetrics().horizontalAdvance(choice->currentText()) + 20);
    }

    void aLegendWrapsInANarrowWindow()
    {
        BalanceRig rig(bundledWorld("keep"));
        QCOMPARE(rig.plot("Win rates")->legend->rowCount(), 1);
        rig.workspace.resize(900, 405);
        const Plot* narrow = rig.plot("Win rates");
        QVERIFY(narrow->legend->minimumOuterSizeHint().width() <= narrow->width());
        QCOMPARE(narrow->legend->rowCount(), 2);
        rig.workspace.resize(1366, 680);
        QCOMPARE(rig.plot("Win rates")->legend->rowCount(), 1);
    }

    void theCurvesHandleEditsTheChosenParameter()
    {
        const BalanceRig rig(bundledWorld("original"));
        rig.choose("The parameter along the curve", "Rounds");
        Plot* plot = rig.plot("Win curve");
        QCOMPARE(rig.cell("Win curve", "1", 1).toDouble(), 100 * 170.0 / 220);
        for (const double tick : plot->xAxis->tickVector())
            QCOMPARE(tick, std::round(tick));
        drag(plot, pointOf(plot, 3, 87), pointOf(plot, 7.2, 50));
        QCOMPARE(rig.document.world().rules.rounds, 7);
        QCOMPARE(rig.document.undoStack()->count(), 1);
        QCOMPARE(rig.plot("How fights end")->table().size(), 1 + 8);
    }

    void theContourLiesOnTheTargetAndTheHandleEditsBoth()
    {
        const BalanceRig rig(bundledWorld("original"));
        auto* plot = qobject_cast<SurfacePlot*>(rig.plot("Win rate over two parameters"));
        const QList<QLineF> contour = plot->contour(0.7);
        QVERIFY(contour.size() > 30);
        for (const QLineF& line : contour)
            QVERIFY(
                std::abs(winChance(qRound(milli * (70 + line.y1())), qRound(milli * (50 + line.x1())), 3) -
                         0.7) < 0.002);
        drag(plot, pointOf(plot, 0, 100), pointOf(plot, 80, 200));
        QVERIFY(std::abs(rig.document.world().mobs[0].bonus - 80 * milli) <= milli);
        QVERIFY(std::abs(rig.document.world().player.health - 200) <= 1);
        QCOMPARE(rig.document.undoStack()->count(), 1);
    }

    void theGhostIsWhatWasLastSaved()
    {
        BalanceRig rig(bundledWorld("original"));
        rig.type("Win rate", "50");
        QCOMPARE(rig.cell("Win rates", "Goblin", 4).toDouble(), 100 * 1156.0 / 1331);
        rig.document.setClean();
        QCOMPARE(rig.cell("Win rates", "Goblin", 4).toDouble(), 50.0);
        rig.document.undoStack()->undo();
        QCOMPARE(rig.cell("Win rates", "Goblin", 4).toDouble(), 50.0);
        rig.document.reset(bundledWorld("keep"));
        QCOMPARE(rig.cell("Win rates", "Bat", 4), rig.cell("Win rates", "Bat", 1));
    }

    void outcomesShowWoundsAndCover()
    {
        const BalanceRig rig(bundledWorld("keep"));
        const double round = 170.0 / 230;
        QCOMPARE(rig.cell("How fights end", "3–0", 1).toDouble(), 100 * round * round * round);
        QCOMPARE(rig.cell("Health left", "85", 1), rig.cell("How fights end", "2–1", 1));
        QCOMPARE(rig.cell("Every pairing", "Statue", 1).toDouble(), 50.0);
        rig.choose("Stance", "Attacks it in cover");
        QCOMPARE(rig.cell("Every pairing", "Statue", 1).toDouble(), 100 * winChance(170, 210, 3));
        rig.type("Fights in a row", "20");
        QCOMPARE(rig.plot("Survival")->table().size(), 1 + 20);
    }

    void theFormulaHasTheFightsNumbers()
    {
        World world = bundledWorld("original");
        const QString text = plainFormula(world, {{}, 0});
        for (const char* part : {"100 health + 20 bonus + 50 against mobs = 170", "170 / (170 + 50) = 0.7727",
                                 "p3 + 3p2(1−p) = 86.85%"})
            QVERIFY2(text.contains(part), qPrintable(text));
        world.mobs[0] = {.name = "<b>%1 Imp", .bonus = -60'500};
        world.rules.rounds = 5;
        QVERIFY(
            plainFormula(world, {{}, 0}).contains("<b>%1 Imp: 50 health − 60.5 bonus = −10.5, raised to 1"));
        QVERIFY(plainFormula(world, {{}, 0}).contains("p5 + 5p4(1−p) + 10p3(1−p)2"));
    }

    void theOpponentIsFollowedThroughEdits()
    {
        BalanceRig rig(bundledWorld("keep"));
        const auto* opponent = rig.find<QComboBox>("Opponent");
        rig.action("balance.next")->trigger();
        rig.document.edit("Remove", [](World& world) { world.mobs.erase(world.mobs.begin()); });
        QCOMPARE(opponent->currentText(), "Hunter");
        rig.document.edit("Rename", [](World& world) { world.mobs[0].name = "Stalker"; });
        QCOMPARE(opponent->currentText(), "Stalker");
        rig.document.edit("Draw", [](World& world) {
            world.drawings.push_back({.name = "blot"});
            world.mobs[0].art = "blot";
        });
        const QImage blank = opponent->itemIcon(1).pixmap(16).toImage();
        rig.document.edit("Draw", [](World& world) { world.drawings.back().pixels.fill(1); });
        QVERIFY(opponent->itemIcon(1).pixmap(16).toImage() != blank);
        rig.document.edit("Remove", [](World& world) { world.mobs.clear(); });
        QCOMPARE(opponent->currentText(), "Another player");
        QVERIFY(rig.label("solver-note").contains("no mobs"));
        QCOMPARE(rig.plot("Win curve")->xAxis->label(), "Player bonus");
    }

    void everyPlotHoversAndExportsAtTheLimits()
    {
        World crowded = bundledWorld("keep");
        crowded.rules = {.rounds = 63, .wound = 1, .coverBonus = -100'000 * milli};
        crowded.player.health = 10'000;
        while (std::ssize(crowded.mobs) < maxMobTypes)
            crowded.mobs.push_back(
                {.name = QString(60, 'W') + QString::number(crowded.mobs.size()), .bonus = 100'000 * milli});
        for (const World& world : {crowded, worldFrom("[[level]]\nmap = '..'")}) {
            const BalanceRig rig(world);
            rig.action("balance.previous")->trigger();
            rig.action("balance.previous")->trigger();
            for (const char* name :
                 {"Win rates", "Every pairing", "Win curve", "Win rate over two parameters", "How fights end",
                  "Health left", "Survival"}) {
                Plot* plot = rig.plot(name);
                QVERIFY(!plot->xAxis->label().isEmpty() && !plot->yAxis->label().isEmpty());
                QVERIFY2(!plot->hoverText(plot->axisRect()->center()).isEmpty(), name);
                QVERIFY(plot->table().size() > 1);
                QCOMPARE(QImage::fromData(plot->png()).size(), 2 * plot->size());
            }
            QCOMPARE(rig.workspace.size(), QSize(1366, 680));
            QVERIFY(rig.plot("Win rates")->yAxis->range().contains(static_cast<double>(world.mobs.size())));
        }
    }
};

KZ_TEST_SUITE(ExactOddsTest)
#include "exact_odds_test.moc"
