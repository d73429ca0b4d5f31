#include "app/studio/art/art_editor.h"
#include "app/studio/widgets/banner.h"
#include "engine/export/art_export.h"
#include "engine/export/art_image.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "tests/studio/modal.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QtWidgets>

using namespace kz;
using namespace kz::test;

namespace {

constexpr const char* lairWithoutArt = "# A comment that must survive.\nformat = 1\n\n"
                                       "[[mob]]\nname = 'Boss'\n\n"
                                       "[[level]]\nmap = '#....#'\n\n"
                                       "[[level.spawn]]\nwhat = 'Boss'\narea = [4, 0, 1, 1]\n";

/// The pixel editor, worked through its window's mouse and keyboard.
class Easel {
public:
    Easel() : m_document(readWorld(lairWithoutArt).world.value_or(World())), m_editor(m_document, nullptr)
    {
        m_editor.show();
        activate();
    }

    ArtEditor& editor() { return m_editor; }
    const World& world() { return m_document.world(); }
    const Drawing& drawing() { return *m_editor.session().drawing(); }
    int steps() { return m_document.undoStack()->index(); }
    QByteArray saved() { return rewriteWorld(lairWithoutArt, world()); }
    QString told() { return m_editor.findChild<Banner*>()->text(); }

    template <typename Widget = QWidget>
    Widget* named(const QString& id)
    {
        QCoreApplication::processEvents();
        return m_editor.findChild<Widget*>(id);
    }

    /// The rows of the picture on the canvas that are not blank, each after its number.
    QString rows()
    {
        QStringList drawn;
        for (int y = 0; const QString& row : m_editor.session().grid().text().simplified().split(' ')) {
            if (row.count('.') < row.size())
                drawn << QString::number(y) + ':' + row;
            ++y;
        }
        return drawn.join(' ');
    }

    QImage preview(const QString& viewer)
    {
        return named<QLabel>("art.preview." + viewer)->pixmap().toImage();
    }

    void keys(const QString& sequence)
    {
        for (const QString& one : sequence.split(", "))
            QTest::keySequence(m_editor.windowHandle(), QKeySequence(one));
    }

    void point(Cell cell) { QTest::mouseMove(m_editor.windowHandle(), pointOf(cell)); }

    void press(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers held = {})
    {
        QTest::mousePress(m_editor.windowHandle(), button, held, pointOf(cell));
    }

    void release(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers held = {})
    {
        point(cell);
        QTest::mouseRelease(m_editor.windowHandle(), button, held, pointOf(cell));
    }

    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers held = {})
    {
        press(from, button, held);
        release(to, button, held);
    }

    void clickTab(ArtPage page)
    {
        auto* tabs = named<QTabBar>("art.pages");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(static_cast<int>(page)).center());
    }

    void clickButtonOf(const QString& action)
    {
        for (QToolButton* button : m_editor.findChildren<QToolButton*>()) {
            if (button->defaultAction() == named<QAction>(action) && button->isVisible())
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        QFAIL(qPrintable(action + " has no button"));
    }

    /// Drops a file on the window, and returns the dialog that asks about it.
    QDialog* drop(const QString& name, const QByteArray& bytes)
    {
        writeAll(m_folder.filePath(name), bytes);
        QMimeData contents;
        contents.setUrls({QUrl::fromLocalFile(m_folder.filePath(name))});
        QDragEnterEvent entering({9, 99}, Qt::CopyAction, &contents, Qt::LeftButton, {});
        QDropEvent dropping({9, 99}, Qt::CopyAction, &contents, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&m_editor, &entering);
        QCoreApplication::sendEvent(&m_editor, &dropping);
        return named<QDialog>("art.import");
    }

    QByteArray exported(const QString& action, const QString& name)
    {
        whenModal([path = m_folder.filePath(name)](QWidget* dialog) {
            auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
            field->setText(path);
            QTest::keyClick(field, Qt::Key_Return);
        });
        named<QAction>(action)->trigger();
        return readAll(m_folder.filePath(name));
    }

    void undoAll()
    {
        activate();
        for (int left = steps(); left > 0; --left)
            keys("Ctrl+Z");
    }

private:
    void activate()
    {
        m_editor.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_editor, patienceMs));
    }

    QPoint pointOf(Cell cell)
    {
        const QWidget* canvas = named("art.canvas");
        return canvas->mapTo(
            &m_editor, QPoint((2 * cell.x + 1) * canvas->width() / (2 * m_editor.session().grid().width),
                              (2 * cell.y + 1) * canvas->height() / (2 * artSide)));
    }

    QTemporaryDir m_folder;
    WorldDocument m_document;
    ArtEditor m_editor;
};

} // namespace

class PixelEditorTest : public QObject {
    Q_OBJECT

    static std::vector<Drawing> threeFigures()
    {
        return {*findBundledDrawing("archer"), *findBundledDrawing("key"), *findBundledDrawing("potion")};
    }

private slots:
    void theArrowsReachTheCanvasWithoutAClick()
    {
        Easel easel;
        easel.keys("Ctrl+N, Right, Space, F2, X, Return, Right, Space");
        QCOMPARE(easel.rows(), "0:22......");
        QTest::mouseClick(easel.editor().windowHandle(), Qt::LeftButton, {},
                          easel.named("art.list")->mapTo(&easel.editor(), QPoint(9, 9)));
        QVERIFY(easel.named("art.list")->hasFocus());
        easel.point({4, 4});
        easel.keys("Down, Space");
        QCOMPARE(easel.rows(), "0:22...... 5:....2...");
    }

    void everyToolDrawsAndAllIsUndone()
    {
        Easel easel;
        easel.keys("Ctrl+N");
        easel.drag({0, 1}, {4, 1});
        QCOMPARE(easel.rows(), "1:22222...");
        QCOMPARE(easel.steps(), 2);
        easel.drag({1, 1}, {1, 1}, Qt::RightButton);
        easel.keys("3, F");
        easel.drag({3, 1}, {3, 1});
        QCOMPARE(easel.rows(), "1:2.333...");
        easel.keys("X");
        QCOMPARE(easel.rows(), "1:...333.2");
        easel.clickButtonOf("art.flip-y");
        easel.keys("Shift+Right, Shift+Down");
        QCOMPARE(easel.rows(), "7:2...333.");
        easel.drag({0, 7}, {0, 7}, Qt::LeftButton, Qt::ControlModifier);
        easel.clickButtonOf("art.pencil");
        easel.keys("Up, Right, Space");
        QCOMPARE(easel.rows(), "6:.2...... 7:2...333.");
        easel.keys("Ctrl+C, Ctrl+N, Ctrl+V, Z");
        QCOMPARE(easel.rows(), "0:2....... 1:.2...... 4:3....... 5:3....... 6:3.......");
        QCOMPARE(easel.drawing().name, "drawing 2");

        QVERIFY(easel.saved().contains("\n2...333.\n"));
        QVERIFY(readWorld(easel.saved()).world == easel.world());
        easel.undoAll();
        QCOMPARE(easel.saved(), lairWithoutArt);
    }

    void escapeTakesBackAStroke()
    {
        Easel easel;
        easel.keys("Ctrl+N");
        easel.press({0, 0});
        QCOMPARE(easel.rows(), "0:2.......");
        easel.keys("Esc");
        easel.release({5, 5});
        QCOMPARE(easel.rows(), "");
        QCOMPARE(easel.steps(), 1);
    }

    void aSecondFrameBeginsAsACopy()
    {
        Easel easel;
        easel.keys("Ctrl+N");
        easel.drag({2, 2}, {3, 2});
        easel.clickTab(ArtPage::SecondFrame);
        QVERIFY(!easel.drawing().secondFrame);
        easel.keys("Shift+Down");
        QCOMPARE(easel.rows(), "3:..22....");
        const QImage shown = easel.preview("browser");
        QTRY_VERIFY_WITH_TIMEOUT(easel.preview("browser") != shown, patienceMs);
        easel.clickButtonOf("art.discard");
        QCOMPARE(easel.rows(), "2:..22....");
        QVERIFY(!easel.drawing().secondFrame);
    }

    void theAtarisPicturesFollowUntilTheyAreRetouched()
    {
        Easel easel;
        const QStringList viewers{"studio", "browser", "close", "whole"};
        const auto changedBy = [&](Cell from, Cell to) {
            QList<QImage> before;
            for (const QString& viewer : viewers)
                before << easel.preview(viewer);
            easel.drag(from, to);
            QStringList changed;
            for (const QString& viewer : viewers) {
                if (easel.preview(viewer) != before.takeFirst())
                    changed << viewer;
            }
            return changed.join(' ');
        };
        easel.keys("Ctrl+N");
        QCOMPARE(changedBy({0, 3}, {7, 3}), "studio browser close whole");
        easel.clickTab(ArtPage::AtariWhole);
        const QString derived = easel.rows();
        QCOMPARE(changedBy({0, 0}, {3, 0}), "whole");
        QCOMPARE(easel.rows(), "0:2222 " + derived.section(' ', 1));
        easel.clickTab(ArtPage::FirstFrame);
        QCOMPARE(changedBy({0, 6}, {7, 6}), "studio browser close");
        easel.clickTab(ArtPage::AtariClose);
        QCOMPARE(changedBy({0, 1}, {7, 1}), "close");
        QVERIFY(readWorld(easel.saved()).world == easel.world());

        easel.clickButtonOf("art.discard");
        QVERIFY(easel.drawing().atari && !easel.drawing().atariClose);
        easel.undoAll();
        QCOMPARE(easel.saved(), lairWithoutArt);
    }

    void anAtariColourIsChosenFromItsOwn()
    {
        Easel easel;
        easel.editor().showAtariSettings();
        QTest::mouseClick(easel.named("art.atari.ink.3"), Qt::LeftButton);
        auto* table = easel.named<QTableWidget>("art.atari.colours");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->item(3, 12)).center());
        QCOMPARE(easel.world().atari.palette.value_or(AtariPalette())[3], 0xc6);
        easel.undoAll();
        QCOMPARE(easel.saved(), lairWithoutArt);
    }

    void aFigureThatCannotBeSeenIsPointedOut()
    {
        Easel easel;
        easel.keys("Ctrl+N, F2, G, O, B, L, I, N, Return");
        QVERIFY(easel.named<QLabel>("art.use")->text().contains("cannot be told from floor"));
        easel.drag({0, 0}, {7, 7});
        QCOMPARE(easel.named<QLabel>("art.use")->text(), "");
    }

    void aNameThatIsBeingTypedOutlastsAClickOnATabOrATool()
    {
        Easel easel;
        easel.keys("Ctrl+N, F2, A");
        easel.clickTab(ArtPage::SecondFrame);
        easel.keys("B");
        easel.clickButtonOf("art.fill");
        QCOMPARE(easel.drawing().name, "ab");
    }

    void previewsRestWhileTheEditorIsClosed()
    {
        Easel easel;
        easel.keys("Ctrl+N");
        const QImage blank = easel.preview("studio");
        easel.editor().close();
        easel.editor().session().edit("Fill", [](Drawing& drawing) { drawing.pixels.fill(2); });
        QCOMPARE(easel.preview("studio"), blank);
        easel.editor().show();
        QVERIFY(easel.preview("studio") != blank);
    }

    void anExportIsNamedAfterItsDrawingInAnyScript()
    {
        Easel easel;
        addDrawings(easel.editor().session().document(), "Add", {{.name = "Злой орк"}});
        QString suggested;
        whenModal([&](QWidget* dialog) {
            suggested = dialog->findChild<QLineEdit*>("fileNameEdit")->text();
            dialog->close();
        });
        easel.named<QAction>("art.export-one")->trigger();
        QCOMPARE(suggested, "злой-орк.png");
    }

    void aNameThatIsTakenIsRefused()
    {
        Easel easel;
        easel.keys("Ctrl+N, F2, A, Return, Ctrl+N, F2, A, Return");
        QCOMPARE(easel.world().drawings.at(0).name, "a");
        QCOMPARE(easel.drawing().name, "drawing");
        QVERIFY(easel.told().contains("already named \"a\""));
    }

    void partOfASheetIsImportedAndExportedAgain()
    {
        Easel easel;
        QDialog* dialog = easel.drop("Heroes.png", writeDrawingSheet(threeFigures()));
        auto* list = dialog->findChild<QListWidget*>();
        QCOMPARE(list->count(), 3);
        for (const int row : {0, 2})
            QTest::mouseClick(list->viewport(), Qt::LeftButton, Qt::ControlModifier,
                              list->visualItemRect(list->item(row)).center());
        QTest::mouseClick(easel.named("art.import.ok"), Qt::LeftButton);
        QCOMPARE(easel.steps(), 1);
        QCOMPARE(easel.world().drawings.at(1).name, "heroes 2");
        QCOMPARE(easel.exported("art.export-sheet", "out.png"),
                 writeDrawingSheet(std::array{threeFigures()[0], threeFigures()[2]}));
        easel.undoAll();
        QCOMPARE(easel.saved(), lairWithoutArt);
    }

    void aViewBringsItsColoursAndLeavesAsAFont()
    {
        Easel easel;
        const QByteArray character = "1b1b1b1be4e4e4e4";
        easel.drop("a.atrview", R"({"ColoredGfx":"1","Colors":"0E0028CA9446","Data":"1b1b1b1be4e4e4e4"})");
        QTest::keyClick(easel.named("art.import.palette"), Qt::Key_Space);
        QTest::mouseClick(easel.named("art.import.ok"), Qt::LeftButton);
        QVERIFY(easel.world().atari.palette == AtariPalette({0x00, 0x28, 0xca, 0x94, 0x46}));
        QCOMPARE(easel.exported("art.export-whole", "out.fnt"),
                 QByteArray::fromHex(character).leftJustified(1024, 0));
        QCOMPARE(easel.steps(), 1);
        easel.undoAll();
        QCOMPARE(easel.saved(), lairWithoutArt);
    }

    void aBadFileSaysWhyAndImportsNothing()
    {
        Easel easel;
        easel.drop("short.fnt", QByteArray(1021, 'x'));
        QVERIFY(easel.named<QLabel>("art.import.findings")->text().contains("it has 1021 bytes"));
        QVERIFY(!easel.named("art.import.ok")->isEnabled());
    }
};

KZ_TEST_SUITE(PixelEditorTest)
#include "pixel_editor_test.moc"
