#include "app/studio/document/world_document.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/banner.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/number_field.h"
#include "app/studio/widgets/parameter_row.h"
#include "app/studio/widgets/theme.h"
#include "app/studio/widgets/workspace.h"
#include "engine/export/csv.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"
#include "tests/support/worlds.h"

#include <QtWidgets>

using namespace kz;

namespace {

class OneDock : public Workspace {
public:
    explicit OneDock(QWidget* parent = nullptr) : Workspace("One", parent)
    {
        setCentralWidget(new QWidget);
        addDock("Notes", new QLabel("Notes"), Qt::LeftDockWidgetArea);
        show();
    }
};

void type(QWidget* field, const QString& text)
{
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

} // namespace

class WidgetsTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberFieldTakesEitherDecimalMarkInAnyLocale()
    {
        for (const char* locale : {"en_US", "de_DE", "fr_FR", "ar_EG"}) {
            NumberField field(-10, 10, 3);
            field.setLocale(QLocale(locale));
            field.setSuffix(" s");
            const std::pair<const char*, double> cases[]{
                {"0,7", 0.7}, {"0.25", 0.25}, {"-,5", -0.5}, {"99", 10}, {"-", 10}};
            for (const auto& [text, value] : cases) {
                type(&field, text);
                QCOMPARE(field.value(), value);
            }
        }
        QCOMPARE(parseNumber("−٠٫٥"), -0.5);
        QCOMPARE(parseNumber("１．５"), 1.5);
        QVERIFY(!parseNumber("nan") && !parseNumber("1e3") && !parseNumber("1,2,3"));
    }

    void aDarkFieldHasAnEdge()
    {
        applyTheme(ThemeChoice::Dark);
        QLineEdit text;
        NumberField number(0, 9);
        const auto edgeOf = [](QWidget& field) {
            const QImage image = field.grab().toImage();
            return image.pixelColor(0, image.height() / 2).lightness() - currentTheme().surface.lightness();
        };
        const int faintest = std::min(edgeOf(text), edgeOf(number));
        applyTheme(ThemeChoice::Light);
        QVERIFY(faintest > 30);
    }

    void aColouredIconFollowsTheTheme()
    {
        const QIcon icon = themedIcon("stop", &Theme::error);
        for (const ThemeChoice choice : {ThemeChoice::Dark, ThemeChoice::Light}) {
            applyTheme(choice);
            QCOMPARE(icon.pixmap(20).toImage().pixelColor(10, 10), currentTheme().error);
        }
    }

    void aSliderDragIsOneStepAndUndoReachesPastAField()
    {
        WorldDocument document(test::bundledWorld("keep"));
        ParameterRow row(document, *findParameter(ParameterGroup::Mob, u"bonus"));
        makeAction(&row, {"undo", "Undo", "Ctrl+Z"}, [&] { document.undoStack()->undo(); });
        row.resize(600, 30);
        row.show();
        QVERIFY(QTest::qWaitForWindowActive(&row, kz::test::patienceMs));
        const QSlider* slider = row.slider();
        const QPoint handle =
            slider->pos() + QPoint(QStyle::sliderPositionFromValue(-100, 200, 10, slider->width() - 14) + 7,
                                   slider->height() / 2);
        QTest::mousePress(row.windowHandle(), Qt::LeftButton, {}, handle);
        for (const int distance : {20, 50, 90})
            QTest::mouseMove(row.windowHandle(), handle + QPoint(distance, 0));
        QTest::mouseRelease(row.windowHandle(), Qt::LeftButton, {}, handle + QPoint(90, 0));
        const int dragged = document.world().mobs[0].bonus;
        QVERIFY(dragged > 40 * milli);
        QCOMPARE(document.undoStack()->count(), 1);

        row.field()->setFocus();
        type(row.field(), "500,5");
        QCOMPARE(document.world().mobs[0].bonus, 500'500);
        QTest::keyClick(row.windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(document.world().mobs[0].bonus, dragged);
    }

    void aTimeIsShownAndTypedInSecondsAndKeptToTheMillisecond()
    {
        WorldDocument document(test::bundledWorld("keep"));
        const ParameterRow row(document, *findParameter(ParameterGroup::Mob, u"step_ms"));
        type(row.field(), "0.125");
        QCOMPARE(document.world().mobs[0].stepMinMs, 125);
        row.slider()->triggerAction(QSlider::SliderSingleStepAdd);
        row.field()->stepUp();
        QCOMPARE(document.world().mobs[0].stepMinMs, 175);
        QCOMPARE(row.field()->text().replace(',', '.'), "0.175 s");
    }

    void aCommandSeesTheNumberThatIsStillBeingTyped()
    {
        NumberField field(0, 999);
        double seen = 0;
        QAction* search = makeAction(&field, {"search", "Search"}, [&] { seen = field.value(); });
        field.show();
        field.setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&field, kz::test::patienceMs));
        field.selectAll();
        QTest::keyClicks(&field, "120");
        search->trigger();
        QCOMPARE(seen, 120);
    }

    void aBannerRunsTheChosenButtonAndGoes()
    {
        QWidget page;
        auto* banner = new Banner(&page);
        page.show();
        int port = 0;
        banner->showMessage(Severity::Error, "<b>In use", {{"Use another", [&] { port = 6810; }}});
        QCOMPARE(banner->findChild<QLabel*>()->textFormat(), Qt::PlainText);
        QTest::mouseClick(banner->findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(port, 6810);
        QVERIFY(banner->isHidden());
    }

    void docksAreRememberedAndCanBeReset()
    {
        {
            OneDock first;
            first.addDockWidget(Qt::RightDockWidgetArea, first.docks()[0]);
            first.saveLayout();
        }
        OneDock second;
        QCOMPARE(second.dockWidgetArea(second.docks()[0]), Qt::RightDockWidgetArea);
        second.docks()[0]->close();
        second.resetLayout();
        QCOMPARE(second.dockWidgetArea(second.docks()[0]), Qt::LeftDockWidgetArea);
        QVERIFY(second.docks()[0]->isVisible());
    }

    void aWorkspaceThatIsLeftBeforeTheWindowHasItsSizeKeepsItsPanelsWidths()
    {
        QSettings().clear();
        OneDock first;
        first.resize(700, 300);
        first.resizeDocks(first.docks(), {300}, Qt::Horizontal);
        first.layout()->activate();
        first.saveLayout();

        QWidget window;
        window.setWindowState(Qt::WindowMaximized);
        OneDock second(&window);
        second.resize(200, 300);
        window.show();
        second.hide();
        second.saveLayout();
        second.resize(700, 300);
        second.show();
        QCOMPARE(second.docks()[0]->width(), 300);
    }

    void aDarkMenuHasAnEdge()
    {
        applyTheme(ThemeChoice::Dark);
        QMenu menu;
        menu.addAction("Arena");
        const QImage image = menu.grab().toImage();
        const int ground = currentTheme().window.lightness();
        applyTheme(ThemeChoice::Light);
        QVERIFY(image.pixelColor(0, image.height() / 2).lightness() > ground + 30);
    }

    void csvTextIsNeverAFormula()
    {
        QCOMPARE(toCsv({{"=1+1", " @x", "a,\"b\"", -0.5, 7}}).mid(3),
                 "'=1+1,' @x,\"a,\"\"b\"\"\",-0.5,7\r\n");
    }
};

KZ_TEST_SUITE(WidgetsTest)
#include "widgets_test.moc"
