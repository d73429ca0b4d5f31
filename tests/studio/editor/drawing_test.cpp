#include "tests/studio/editor/editor.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace kz;
using namespace kz::test;

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void aFastDragLeavesNoHolesAndIsOneStep()
    {
        Editor editor(openWorld(6, 3));
        editor.press({0, 0});
        editor.hover({5, 0});
        editor.hover({3, 2});
        editor.release({3, 2});
        QCOMPARE(editor.map(), "###### ....## ...##.");
        QCOMPARE(editor.history().count(), 1);
        QCOMPARE(editor.history().undoText(), "Paint wall");
        editor.keys("E");
        editor.drag({1, 0}, {2, 0});
        QCOMPARE(editor.map(), "#..### ....## ...##.");
        editor.history().setIndex(0);
        QCOMPARE(editor.world(), openWorld(6, 3));
    }

    void aLineIsTheShortestWalk()
    {
        QVERIFY(rc::check([](int8_t x, int8_t y) {
            const std::vector<Cell> cells = lineCells({3, -2}, {x, y});
            RC_ASSERT(std::ssize(cells) == distance({3, -2}, {x, y}) + 1);
            for (size_t index = 1; index < cells.size(); ++index)
                RC_ASSERT(distance(cells[index - 1], cells[index]) == 1);
        }));
    }

    void anEllipseFillsItsBoxEvenly()
    {
        QVERIFY(rc::check([] {
            const Area box{0, 0, *rc::gen::inRange(1, 30), *rc::gen::inRange(1, 30)};
            const CellSet rim = shapeCells(Shape::Ellipse, box, false, box);
            RC_ASSERT(rim.extent() == box);
            rim.forEach([&](Cell cell) {
                RC_ASSERT(rim.contains({box.width - 1 - cell.x, cell.y}));
                RC_ASSERT(rim.contains({cell.x, box.height - 1 - cell.y}));
            });
        }));
    }

    void draws_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        QTest::newRow("line") << "3, L"
                              << "~~.... .~~... ..~~.. ...~~. ....~~";
        QTest::newRow("rectangle") << "P"
                                   << "###### #....# #....# #....# ######";
        QTest::newRow("filled") << "4, P, Shift+P"
                                << "%%%%%% %%%%%% %%%%%% %%%%%% %%%%%%";
        QTest::newRow("ellipse") << "C"
                                 << ".####. ##..## #....# ##..## .####.";
    }

    void draws()
    {
        QFETCH(QString, keys);
        Editor editor(openWorld(6, 5));
        editor.keys(keys);
        editor.press({0, 0});
        editor.hover({5, 4});
        QCOMPARE(editor.history().count(), 0);
        QVERIFY(keys.contains('L') || editor.canvas().statusText().contains("6 × 5"));
        editor.release({5, 4});
        QTEST(editor.map(), "expected");
    }

    void shiftClickDrawsFromTheLastCell()
    {
        Editor editor(openWorld(5, 2));
        editor.click({0, 1});
        editor.click({3, 1}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.map(), "..... ####.");
    }

    void bracketsSizeTheBrush()
    {
        Editor editor(openWorld(5, 4));
        editor.keys("], ], ], [");
        editor.click({1, 1});
        QCOMPARE(editor.map(), "###.. ###.. ###.. .....");
    }

    void fillIsShownBeforeItIsDone()
    {
        Editor editor(worldWithMap("..#.. ..#.."));
        editor.keys("3, F");
        const auto pixel = [&](Cell cell) {
            return editor.canvas().grab().toImage().pixel(editor.canvas().rectOf(cell).center().toPoint());
        };
        editor.hover({2, 0});
        const QRgb before = pixel({1, 1});
        editor.hover({0, 0});
        QVERIFY(pixel({1, 1}) != before);
        QCOMPARE(pixel({4, 1}), before);
        QCOMPARE(editor.map(), "..#.. ..#..");
        editor.click({0, 0});
        QCOMPARE(editor.map(), "~~#.. ~~#..");
    }

    void rightClickPicksAndRightDragCapturesAStamp()
    {
        Editor editor(worldWithMap("#~...... %......."));
        editor.click({1, 0}, Qt::RightButton);
        QCOMPARE(editor.session().brush().tile, Tile(Terrain::Water));
        editor.drag({0, 0}, {1, 1}, Qt::RightButton);
        editor.keys("X");
        editor.click({2, 0});
        editor.keys("X, Y");
        editor.click({4, 0});
        editor.keys("Y, Z");
        editor.click({6, 0});
        QCOMPARE(editor.map(), "#~~#%.%# %..%#~.~");
        editor.keys("Shift+Z");
        editor.click({6, 0});
        QCOMPARE(editor.map(), "#~~#%.#~ %..%#~%.");
    }

    void mirrorPaintsEveryQuarterEvenWithAStampAcrossTheAxis()
    {
        Editor editor(openWorld(6, 4));
        editor.keys("Shift+X, Shift+Y");
        editor.click({0, 0});
        QCOMPARE(editor.map(), "#....# ...... ...... #....#");
        editor.drag({0, 0}, {1, 1}, Qt::RightButton);
        editor.click({2, 1});
        const Stamp whole(editor.level().terrain);
        QCOMPARE(whole.turned(Turn::FlipX).terrain(), whole.terrain());
        QCOMPARE(whole.turned(Turn::FlipY).terrain(), whole.terrain());
    }

    void selectionsAddSubtractAndConfinePainting()
    {
        Editor editor(worldWithMap("....~~ ....~~"));
        editor.keys("R");
        editor.drag({0, 0}, {2, 1});
        editor.click({1, 0}, Qt::LeftButton, Qt::ControlModifier);
        editor.keys("W");
        editor.click({5, 0}, Qt::LeftButton, Qt::ShiftModifier);
        editor.keys("B");
        editor.drag({0, 0}, {5, 0});
        QCOMPARE(editor.map(), "#.#.## ....~~");
        editor.keys("Ctrl+I, 4, F");
        editor.click({3, 0}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.map(), "#%#%## ...%~~");
        editor.keys("Ctrl+A, Del, Esc");
        QCOMPARE(editor.map(), "...... ......");
        QVERIFY(editor.session().selection().isEmpty());
    }

    void draggingASelectionMovesItWithoutHarmToWhatItCrosses()
    {
        Editor editor(worldWithMap("#~%%... ......."));
        editor.keys("R");
        editor.drag({0, 0}, {1, 0});
        editor.press({0, 0});
        editor.hover({2, 0});
        editor.hover({5, 1});
        editor.release({5, 1});
        QCOMPARE(editor.map(), "..%%... .....#~");
        QCOMPARE(editor.history().count(), 1);
        QCOMPARE(editor.session().selection().extent(), (Area{5, 1, 2, 1}));
    }

    void undoOrEscapeInMidDragEndsTheDrag()
    {
        Editor editor(openWorld(6, 1));
        for (const bool escapes : {true, false}) {
            editor.press({0, 0});
            editor.hover({2, 0});
            QCOMPARE(editor.map(), "###...");
            if (escapes)
                editor.keys("Esc");
            else
                editor.history().undo();
            editor.hover({5, 0});
            editor.release({5, 0});
            QCOMPARE(editor.map(), "......");
            QCOMPARE(editor.history().index(), 0);
        }
        editor.history().redo();
        QCOMPARE(editor.map(), "###...");
    }

    void theClipboardHoldsTextAndRemembersHoles()
    {
        Editor editor(worldWithMap("##~~~ #.~~~"));
        editor.keys("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "##~~~\n#.~~~\n");
        editor.keys("W");
        editor.click({0, 0});
        editor.keys("Ctrl+X, Ctrl+V");
        QCOMPARE(QApplication::clipboard()->text(), "##\n#.\n");
        editor.click({3, 0});
        QCOMPARE(editor.map(), "..~## ..~#~");
    }

    void pastes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("post") << "My arena, v2.\r\n```\r\n  ###\r\n  #~\r\n```\r\nEnjoy..."
                              << "### #~.";
        QTest::newRow("tags") << "[CODE]##\n%_[/CODE]"
                              << "## %_";
        QTest::newRow("quoted") << "> #.#\n> #@#"
                                << "#.# #.#";
        QTest::newRow("spaces") << "#   #\n#####"
                                << "#...# #####";
        QTest::newRow("cells") << "1\t1\t1\r\n1\t0\t1\r\n1\t1\t1\r\n"
                               << "### #.# ###";
        QTest::newRow("code") << "'XXX',\n'X X',"
                              << "### #.#";
        QTest::newRow("column") << "#\n~\n"
                                << "#. ~.";
    }

    void pastes()
    {
        QFETCH(QString, text);
        Editor editor(openWorld(4, 4));
        QApplication::clipboard()->setText(text);
        editor.keys("Ctrl+Shift+V");
        QTEST(editor.map(), "expected");
    }

    void aPastedCollectionIsOneStep()
    {
        Editor editor(openWorld(4, 4));
        QApplication::clipboard()->setText("Hall\n###\n#.#\n\nCellar\n##\n..\n");
        editor.keys("Ctrl+Shift+V");
        QCOMPARE(editor.world().levels.at(2).name, "Cellar");
        QCOMPARE(editor.map(), "### #.#");
        editor.history().undo();
        QCOMPARE(editor.world().levels.size(), 1);
    }

    void anUnclearPasteAsksAndOffersTheWorldsOwnTiles()
    {
        World world = openWorld(4, 3);
        world.tiles.push_back({.name = "Hedge", .mark = 'H', .like = Terrain::Wall});
        Editor editor(world);
        QApplication::clipboard()->setText("aaab\nbbab\naaba\n");
        QTimer::singleShot(0, [] {
            QWidget* dialog = QApplication::activeModalWidget();
            for (QComboBox* box : dialog->findChildren<QComboBox*>())
                QTest::keyClicks(box, "Hedge");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.trigger("edit.paste-level");
        QCOMPARE(editor.map(), "###. ..#. ##.#");
        QCOMPARE(editor.world().tileName(editor.level().terrain.tileAt({0, 0}).id), "Hedge");
    }

    void whatIsNoMapIsRefusedByItsCause()
    {
        Editor editor(openWorld(4, 4));
        QApplication::clipboard()->setText("Hello there.");
        editor.keys("Ctrl+V");
        QVERIFY(editor.warning().contains("no map"));
        QApplication::clipboard()->setText(QString(300, '#'));
        editor.keys("Ctrl+V");
        QVERIFY(editor.warning().contains("300x1"));
    }

    void spacePansInsteadOfPainting()
    {
        Editor editor(openWorld(40, 20));
        const QPoint start = editor.pointOf(Cell{5, 5});
        QTest::keyPress(editor.window(), Qt::Key_Space);
        editor.dragPoints(start, start + QPoint(60, 30));
        QTest::keyRelease(editor.window(), Qt::Key_Space);
        QCOMPARE(editor.pointOf(Cell{5, 5}), start + QPoint(60, 30));
        QCOMPARE(editor.history().count(), 0);
        editor.keys("Ctrl+/");
        QCOMPARE(editor.pointOf(Cell{5, 5}), start);
        editor.keys("Ctrl+0");
        editor.hover({7, 3});
        QCOMPARE(editor.canvas().statusText().simplified(), "7, 3 · Floor · 100%");
    }

    void overlaysComeAndGoWithTheirKeys()
    {
        Editor editor(openWorld(60, 30));
        editor.workspace().setHeatMaps({{"A", {"Deaths", 60, 30, std::vector<double>(1800, 1)}}});
        for (const char* key : {"Ctrl+G", "A", "H"}) {
            const QImage before = editor.canvas().grab().toImage();
            editor.keys(key);
            QVERIFY2(editor.canvas().grab().toImage() != before, key);
            editor.keys(key);
            QCOMPARE(editor.canvas().grab().toImage(), before);
        }
        editor.keys("Ctrl+Shift+N");
        QVERIFY(!editor.canvas().hasHeatMap());
    }

    void aLevelWhereNobodyDiedHasNoHeatMap()
    {
        Editor editor(openWorld(60, 30));
        editor.workspace().setHeatMaps({{"A", {"Deaths", 60, 30, std::vector<double>(1800)}}});
        QVERIFY(!editor.canvas().hasHeatMap());
    }
};

KZ_TEST_SUITE(DrawingTest)
#include "drawing_test.moc"
