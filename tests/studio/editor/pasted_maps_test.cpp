#include "tests/studio/editor/editor.h"
#include "tests/studio/modal.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

/// Maps from other programs, with Ctrl+V.
class PastedMapsTest : public QObject {
    Q_OBJECT

    /// A block of 8x8 pixels for each mark: black, white, red, green or blue.
    static QImage pictureOf(const QStringList& rows)
    {
        const QHash<QChar, QRgb> colours{{'#', 0x000000}, {'.', 0xffffff}, {'r', 0xff0000},
                                         {'g', 0x00ff00}, {'b', 0x0000ff}, {'y', 0xffff00}};
        QImage picture(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), QImage::Format_RGB32);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                picture.setPixelColor(x, y, QColor(colours[rows[y][x]]));
        }
        return picture.scaled(picture.size() * 8);
    }

    /// Answers the legend dialog when it opens: for each mark, by a part of its text, a meaning.
    static void answerLegend(const QList<std::pair<QString, QString>>& meanings)
    {
        whenModal([meanings](QWidget* dialog) {
            const auto closing = qScopeGuard([dialog] { QTest::keyClick(dialog, Qt::Key_Return); });
            auto* marks = dialog->findChild<QTreeWidget*>();
            auto* box = marks->parentWidget()->findChild<QComboBox*>();
            for (const auto& [mark, meaning] : meanings) {
                const auto rows = marks->findItems(mark, Qt::MatchContains);
                QVERIFY2(rows.size() == 1 && box->findText(meaning) >= 0, qPrintable(mark));
                QTest::mouseClick(marks->viewport(), Qt::LeftButton, {},
                                  marks->visualItemRect(rows[0]).center());
                QTest::keyClick(box, Qt::Key_Home);
                while (box->currentText() != meaning)
                    QTest::keyClick(box, Qt::Key_Down);
            }
        });
    }

private slots:
    void everyKindOfMeaningIsPlaced_data()
    {
        QTest::addColumn<bool>("isPicture");
        QTest::addColumn<QStringList>("marks");
        QTest::newRow("picture") << true
                                 << QStringList{"000000", "ffffff", "ff0000", "00ff00", "0000ff", "ffff00"};
        QTest::newRow("text") << false << QStringList{"q", "w", "R", "G", "B", "Y"};
    }

    void everyKindOfMeaningIsPlaced()
    {
        QFETCH(bool, isPicture);
        QFETCH(QStringList, marks);
        const QStringList rows{"#.#..#", "#rgby.", "..###."};
        if (isPicture)
            QApplication::clipboard()->setImage(pictureOf(rows));
        else
            QApplication::clipboard()->setText("q,w,q,w,w,q\nq,R,G,B,Y,w\nw,w,q,q,q,w\n");
        Editor editor(openWorld(8, 3));
        answerLegend({{marks[0], "Wall"},
                      {marks[1], "Cover"},
                      {marks[2], "Door"},
                      {marks[3], "Key"},
                      {marks[4], "Hunter"},
                      {marks[5], "Player start"}});
        editor.keys("Ctrl+V");
        editor.click({7, 1});
        QCOMPARE(editor.map(), "..#%#%%# ..##...% ..%%###%");
        QCOMPARE(editor.world().tileName(editor.level().terrain.tileAt({3, 1}).id), "Door");
        QCOMPARE(editor.world().tiles.at(0).takes, "Key");
        QCOMPARE(editor.level().spawns,
                 (std::vector<Spawn>{
                     {"Key", Area{4, 1, 1, 1}}, {"Hunter", Area{5, 1, 1, 1}}, {"player", Area{6, 1, 1, 1}}}));
        editor.history().undo();
        QCOMPARE(editor.world(), openWorld(8, 3));
    }

    void aPlainPictureNeedsNoLegend_data()
    {
        QTest::addColumn<bool>("asFile");
        QTest::newRow("from a browser, with its address") << false;
        QTest::newRow("from a file manager") << true;
    }

    void aPlainPictureNeedsNoLegend()
    {
        QFETCH(bool, asFile);
        const QImage picture = pictureOf({"#####", "#..##", "#...#", "#####"});
        const QTemporaryDir folder;
        auto* contents = new QMimeData;
        if (asFile) {
            QVERIFY(picture.save(folder.filePath("maze.png")));
            contents->setUrls({QUrl::fromLocalFile(folder.filePath("maze.png"))});
        } else {
            contents->setImageData(picture);
            contents->setText("https://example.org/maze.png");
        }
        QApplication::clipboard()->setMimeData(contents);
        Editor editor(openWorld(5, 4));
        editor.keys("Ctrl+V");
        editor.click({2, 1});
        QCOMPARE(editor.map(), "##### #..## #...# #####");
    }
};

KZ_TEST_SUITE(PastedMapsTest)
#include "pasted_maps_test.moc"
