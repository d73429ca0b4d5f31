#include "app/studio/map/map_view.h"
#include "tests/studio/files/file_suite.h"

using namespace kz;
using namespace kz::test;

namespace {

template <typename Widget>
Widget* named(QWidget* within, const QString& name)
{
    const QList<Widget*> all = within->findChildren<Widget*>();
    return all.value(std::ranges::find(all, name, &QWidget::accessibleName) - all.begin());
}

/// Clicks a cell of the legend dialog's map, and types a meaning for its mark.
void assign(QWidget* dialog, Cell cell, const QString& meaning)
{
    auto* view = dialog->findChild<MapView*>();
    QTest::mouseClick(view, Qt::LeftButton, {}, view->rectOf(cell).center().toPoint());
    auto* box = named<QComboBox>(dialog, "Meaning");
    QTest::keyClick(box, Qt::Key_Home);
    for (int row = 0; row < box->findText(meaning); ++row)
        QTest::keyClick(box, Qt::Key_Down);
}

} // namespace

class OtherFormatsTest : public FileSuite {
    Q_OBJECT

private slots:
    void anUnclearTiledMapAsksWithAPreview()
    {
        writeAll(path("two.tmx"),
                 "<map width='3' height='1'><layer name='A'><data encoding='csv'>1,0,0</data></layer>"
                 "<layer name='B'><data encoding='csv'>0,1,1</data></layer></map>");
        const auto chooseSecond = [](QWidget* dialog) {
            const auto* view = dialog->findChild<MapView*>();
            const int first = view->terrain().count(Terrain::Wall);
            QTest::keyClick(named<QComboBox>(dialog, "Layer"), Qt::Key_Down);
            const int second = view->terrain().count(Terrain::Wall);
            click(dialog, "Open");
            QCOMPARE(std::pair(first, second), std::pair(1, 2));
        };
        m_studio->trigger("file.open", {typing(path("two.tmx")), chooseSecond});
        QCOMPARE(m_studio->document.world().levels.at(0).terrain.count(Terrain::Wall), 2);
    }

    void anUnclearMapAsksForItsLegendWhichLastsAndCanBeChanged()
    {
        writeAll(path("odd.txt"), "abab\nbbaP\naabb\n");
        const auto explain = [](QWidget* dialog) {
            const QTreeWidgetItem* first = named<QTreeWidget>(dialog, "Marks")->topLevelItem(0);
            const QStringList shown{first->text(0), first->text(1), first->text(2)};
            assign(dialog, {0, 0}, "Wall");
            assign(dialog, {3, 1}, "Player start");
            const int walls = dialog->findChild<MapView*>()->terrain().count(Terrain::Wall);
            click(dialog, "Open");
            QCOMPARE(shown, QStringList({"b", "6", "Floor"}));
            QCOMPARE(walls, 5);
        };
        m_studio->trigger("file.open", {typing(path("odd.txt")), explain});
        const auto level = [this] { return m_studio->document.world().levels.at(0); };
        QCOMPARE(level().spawns, (std::vector<Spawn>{{"player", Area{3, 1, 1, 1}}}));

        writeAll(path("odd.txt"), "aaaa\nbbaP\naabb\n");
        KZ_EVENTUALLY(level().terrain.count(Terrain::Wall) == 7);
        m_studio->trigger("file.legend", {[](QWidget* dialog) {
                              assign(dialog, {0, 1}, "Lava");
                              click(dialog, "Open");
                          }});
        QCOMPARE(m_studio->document.world().tileName(level().terrain.tileAt({0, 1}).id), "Lava");
        QCOMPARE(level().terrain.count(Terrain::Wall), 7);
        m_studio->document.undoStack()->undo();
        QVERIFY(m_studio->document.world().tiles.empty());
    }

    void aLargeCollectionAsksWhichMaps()
    {
        writeAll(path("many.xsb"), QByteArray("###\n#.#\n###\n\n").repeated(70));
        const auto chooseLastTwo = [](QWidget* dialog) {
            const QString count = dialog->findChild<QLabel*>("mapCount")->text();
            auto* maps = named<QListWidget>(dialog, "Maps");
            QTest::keyClick(maps, Qt::Key_A, Qt::ControlModifier);
            const bool takesAll =
                dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled();
            QTest::keyClick(maps, Qt::Key_End);
            QTest::keyClick(maps, Qt::Key_Up, Qt::ShiftModifier);
            click(dialog, "Open");
            QVERIFY(count.startsWith("64 of 70 maps") && !takesAll);
        };
        m_studio->trigger("file.open", {typing(path("many.xsb")), chooseLastTwo});
        QCOMPARE(m_studio->document.world().levels.size(), 2);
        QCOMPARE(m_studio->document.world().levels[0].name, "Level 69");
    }

    void exportsLeaveTheDocumentAsItIs()
    {
        m_studio->trigger("file.new", {startingFrom("The Keep")});
        m_studio->setHealth(7);
        m_studio->trigger("file.export-tmx", {typing(path("out"))});
        QVERIFY(loadWorldOrMap(path("out.tmx")).world == m_studio->document.world());
        const auto chooseLast = [](QWidget* dialog) {
            QTest::keyClick(dialog->findChild<QListWidget*>(), Qt::Key_End);
            click(dialog, "Export…");
        };
        m_studio->trigger("file.export-png", {chooseLast, typing(path("out"))});
        QCOMPARE(QImage(path("out.png")).size(), QSize(1280, 640));
        QVERIFY(!m_studio->document.isClean());
    }
};

KZ_TEST_SUITE(OtherFormatsTest)
#include "other_formats_test.moc"
