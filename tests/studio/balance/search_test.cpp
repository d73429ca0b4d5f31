#include "app/studio/balance/search/tick_list.h"
#include "engine/balance/tuning/tunable.h"
#include "tests/studio/balance/balance_rig.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

namespace {

QString labelOfPoints(const World& world)
{
    QString error;
    return findTunable(world, "match.points", error).value().label;
}

void tickRow(const BalanceRig& rig, const QString& listName, const QString& label)
{
    auto* list = rig.find<TickList>(listName);
    QTreeWidgetItem* item = list->findItems(label, Qt::MatchExactly).value(0);
    QVERIFY(item);
    list->scrollToItem(item);
    const QRect row = list->visualItemRect(item);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {row.left() + 9, row.center().y()});
    QCOMPARE(item->checkState(0), Qt::Checked);
}

void askForLength(const BalanceRig& rig, double seconds, int mostPoints)
{
    rig.type("Matches", "16");
    rig.type("Bots", "2");
    rig.openTab("What to change");
    rig.finish();
    const QString points = labelOfPoints(rig.document.world());
    tickRow(rig, "Result", "Median length");
    QCOMPARE(rig.find<QAbstractSpinBox>("Median length: Wanted")->window()->focusWidget()->accessibleName(),
             "Median length: Wanted");
    QTest::keyClicks(rig.find<QAbstractSpinBox>("Median length: Wanted"), QString::number(seconds) + " s\r");
    QCOMPARE(rig.find<QDoubleSpinBox>("Median length: Wanted")->value(), seconds);
    QTest::keyClicks(rig.find<QLineEdit>("Find a number"), "points");
    tickRow(rig, "Number", points);
    rig.type(points + ": To", QString::number(mostPoints));
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeIsShownAndThenAppliedInOneStep()
    {
        BalanceRig rig(skirmish());
        askForLength(rig, 30, 40);
        rig.press("tune.search");
        rig.finish();
        QVERIFY(rig.document.world() == skirmish());
        QCOMPARE(rig.action("tune.apply")->iconText(), "Apply");
        const QTreeWidgetItem* change = rig.find<QTreeWidget>("The change")->topLevelItem(0);
        QCOMPARE(change->text(1), "4");
        const int points = change->text(2).toInt();
        QVERIFY(points > 4);

        rig.press("tune.apply");
        QCOMPARE(rig.document.world().match->points, points);
        QCOMPARE(rig.document.undoStack()->count(), 1);
        QVERIFY(rig.says("Search result").contains("The change is made"));
        rig.document.undoStack()->undo();
        QVERIFY(rig.action("tune.apply")->isEnabled());
        rig.document.edit("Edit", [](World& world) { world.player.health = 90; });
        QVERIFY(!rig.action("tune.apply")->isEnabled());
        QVERIFY(rig.says("Search result").contains("Search again"));
    }

    void aGoalOutOfReachIsSaidToBe()
    {
        const BalanceRig rig(skirmish());
        askForLength(rig, 600, 5);
        rig.press("tune.search");
        rig.finish();
        QVERIFY2(rig.says("Search result").contains("out of reach"), qPrintable(rig.says("Search result")));
        QCOMPARE(rig.action("tune.apply")->iconText(), "Apply the nearest");
    }

    void aTimeIsAskedForAndAnsweredInSeconds()
    {
        const BalanceRig rig(skirmish());
        rig.type("Matches", "2");
        rig.type("Bots", "2");
        rig.openTab("What to change");
        rig.finish();
        tickRow(rig, "Result", "Median length");
        tickRow(rig, "Number", "Gun: Reload");
        rig.type("Gun: Reload: From", "0.45");
        rig.type("Gun: Reload: To", "0.45");
        rig.press("tune.search");
        rig.finish();
        QVERIFY2(rig.says("Search result").contains("0.3 s to 0.45 s"),
                 qPrintable(rig.says("Search result")));
        rig.press("tune.apply");
        QCOMPARE(rig.document.world().weapons[0].reloadMs, 450);
    }

    void aSearchNeedsAQuestionAndCanBeCancelled()
    {
        const BalanceRig rig(skirmish());
        rig.type("Matches", "2");
        rig.action("tune.search")->trigger();
        QVERIFY(rig.says("Search result").contains("First tick a result"));
        askForLength(rig, 30, 40);
        rig.press("tune.search");
        QVERIFY(rig.find<QProgressBar>("Search progress")->isVisible());
        rig.press("tune.search");
        QVERIFY(!rig.find<QProgressBar>("Search progress")->isVisible());
        QVERIFY(!rig.action("tune.apply")->isEnabled());
    }

    void aNarrowWindowCutsNoNameAndAnUntickedRowIsLeftOut()
    {
        BalanceRig rig(skirmish());
        askForLength(rig, 30, 40);
        rig.workspace.resize(960, 405);
        QCoreApplication::processEvents();
        const auto* numbers = rig.find<TickList>("Number");
        QCOMPARE(numbers->topLevelItem(0)->text(0), labelOfPoints(rig.document.world()));
        QCOMPARE(numbers->ticked().at(0).values.at(1), 40.0);
        const int tickBox = 2 * numbers->fontMetrics().height();
        for (int row = 0; row < numbers->topLevelItemCount(); ++row) {
            const QString name = numbers->topLevelItem(row)->text(0);
            QVERIFY2(tickBox + numbers->fontMetrics().horizontalAdvance(name) <= numbers->columnWidth(0),
                     qPrintable(name));
        }
        numbers->topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        QVERIFY(numbers->ticked().empty() && numbers->topLevelItem(0)->childCount() == 0);
    }

    void aRankedNumberIsTickedByAClick()
    {
        const BalanceRig rig(skirmish());
        rig.type("Matches", "2");
        rig.type("Bots", "2");
        rig.type("Matches for each value", "4");
        rig.action("tune.rank")->trigger();
        rig.finish();
        Plot* plot = rig.plot("What matters");
        const Table ranking = plot->table();
        QCOMPARE(ranking.size(), 1 + std::ssize(tunablesOf(rig.document.world())));
        QVERIFY(rig.cell("What matters", labelOfPoints(rig.document.world()), 1).toDouble() >
                rig.cell("What matters", labelOfPoints(rig.document.world()), 5).toDouble());

        QTest::mouseClick(plot, Qt::LeftButton, {}, pointOf(plot, plot->xAxis->range().center(), 0));
        const auto* numbers = rig.find<TickList>("Number");
        QVERIFY(numbers->isVisible());
        QCOMPARE(numbers->topLevelItem(numbers->ticked().at(0).row)->text(0), ranking[1][0].toString());
    }
};

KZ_TEST_SUITE(SearchTest)
#include "search_test.moc"
