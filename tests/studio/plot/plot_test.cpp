#include "app/studio/plot/plot.h"
#include "app/studio/widgets/theme.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

using namespace kz;

class PlotTest : public QObject {
    Q_OBJECT

private slots:
    void aPlotTellsItsValuesAndFollowsTheTheme()
    {
        Plot plot("Odds", "Bonus", "Wins (%)");
        plot.addGraph()->setName("Goblin");
        plot.graph()->setData({1, 2, 3}, {70, 60.5, 50});
        plot.resize(400, 300);
        plot.show();
        plot.rescaleAxes();
        plot.replot();
        QCOMPARE(plot.hoverText({plot.xAxis->coordToPixel(1.8), 100}), "Bonus: 2\nGoblin: 60.5");
        QCOMPARE(toCsv(plot.table()).mid(3), "Bonus,Goblin\r\n1,70\r\n2,60.5\r\n3,50\r\n");
        for (const ThemeChoice choice : {ThemeChoice::Dark, ThemeChoice::Light}) {
            applyTheme(choice);
            QCOMPARE(currentTheme().dark, choice == ThemeChoice::Dark);
            QTRY_COMPARE_WITH_TIMEOUT(QImage::fromData(plot.png()).pixelColor(1, 1), currentTheme().surface,
                                      kz::test::patienceMs);
        }
    }
};

KZ_TEST_SUITE(PlotTest)
#include "plot_test.moc"
