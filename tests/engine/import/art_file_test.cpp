#include "engine/export/art_export.h"
#include "engine/export/art_image.h"
#include "engine/import/art/art_file.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QPainter>

#include <QRandomGenerator>

using namespace kz;

class ArtFileTest : public QObject {
    Q_OBJECT

    static constexpr AtariPalette colours{0x00, 0x06, 0x1e, 0x86, 0x36};

    static ArtFile read(const QByteArray& bytes, const QString& name, const ArtChoices& choices = {})
    {
        return readArtFile(bytes, name, colours, choices);
    }

    static std::vector<QImage> picturesOf(const std::vector<Drawing>& drawings)
    {
        std::vector<QImage> pictures;
        pictures.reserve(drawings.size());
        for (const Drawing& drawing : drawings)
            pictures.push_back(artImage(appearanceOf(drawing)));
        return pictures;
    }

    static std::vector<Drawing> fourFigures()
    {
        return {*findBundledDrawing("archer"), *findBundledDrawing("wizard"), *findBundledDrawing("key"),
                *findBundledDrawing("potion")};
    }

    static QByteArray atrview()
    {
        return R"({"Version":"2023","ColoredGfx":"1","Colors":"0E0028CA9446",)"
               "\n"
               R"("Data":"00000000000000001B1B1B1BE4E4E4E4"})";
    }

private slots:
    void everyBundledDrawingComesBackFromItsSheet()
    {
        std::vector<Drawing> drawings = bundledDrawings();
        for (Drawing& drawing : drawings)
            drawing.secondFrame.reset();
        const ArtFile file = read(writeDrawingSheet(drawings), "All.png");
        QVERIFY(file.problems.empty());
        QVERIFY(picturesOf(file.drawings) == picturesOf(drawings));
        QCOMPARE(file.drawings[3].name, "all 3");
        // A figure can still take a team's colour.
        const auto wizard = std::ranges::find(drawings, QString("wizard"), &Drawing::name);
        QVERIFY(file.drawings[wizard - drawings.begin()].colour == wizard->colour);
    }

    void twoFramesComeBackAsOneDrawing()
    {
        const Drawing& flame = *findBundledDrawing("flame");
        const ArtFile file = read(writeDrawingSheet({&flame, 1}), "flame.png", {.twoFrames = true});
        QCOMPARE(file.drawings.size(), 1U);
        QCOMPARE(file.drawings[0].name, "flame");
        QCOMPARE(artImage(appearanceOf(file.drawings[0]), 1), artImage(appearanceOf(flame), 1));
        QVERIFY(file.drawings[0].secondFrame);
    }

    void aSheetIsReadHoweverItIsLaidOut_data()
    {
        QTest::addColumn<int>("scale");
        QTest::addColumn<int>("gap");
        QTest::addColumn<int>("margin");
        QTest::addColumn<QColor>("background");
        QTest::newRow("enlarged") << 3 << 0 << 0 << QColor(Qt::transparent);
        QTest::newRow("with gaps") << 1 << 1 << 0 << QColor(Qt::transparent);
        QTest::newRow("with gaps and a margin, enlarged") << 2 << 1 << 1 << QColor(Qt::transparent);
        QTest::newRow("on magenta") << 1 << 0 << 0 << QColor(Qt::magenta);
        QTest::newRow("on white") << 4 << 0 << 0 << QColor(Qt::white);
    }

    void aSheetIsReadHoweverItIsLaidOut()
    {
        QFETCH(int, scale);
        QFETCH(int, gap);
        QFETCH(int, margin);
        QFETCH(QColor, background);
        const int side = 2 * artSide + gap + 2 * margin;
        QImage sheet(side, side, QImage::Format_ARGB32);
        sheet.fill(background);
        const std::vector<QImage> pictures = picturesOf(fourFigures());
        for (int index = 0; index < 4; ++index) {
            QPainter(&sheet).drawImage(
                QPoint(index % 2, index / 2) * (artSide + gap) + QPoint(margin, margin), pictures[index]);
        }
        const ArtFile file = read(pngOf(sheet.scaled(sheet.size() * scale)), "sheet.png");
        QVERIFY(file.problems.empty());
        QVERIFY(picturesOf(file.drawings) == pictures);
    }

    void largerCellsAreFoundByTheirSeams()
    {
        QRandomGenerator random(14);
        for (const int cell : {8, 16, 24, 32}) {
            QImage sheet(192, 96, QImage::Format_RGB32);
            for (int y = 0; y < sheet.height(); ++y) {
                for (int x = 0; x < sheet.width(); ++x) {
                    const int grey = (x / cell + y / cell) % 3 * 90 + static_cast<int>(random() % 20);
                    sheet.setPixel(x, y, qRgb(grey, grey, grey));
                }
            }
            QCOMPARE(read(pngOf(sheet), "tiles.png").choices.sheet.value_or(SheetLayout{0}).cell, cell);
        }
    }

    void tooManyColoursAreMergedAndSaid()
    {
        QImage picture(artSide, artSide, QImage::Format_RGB32);
        for (int at = 0; at < artSide * artSide; ++at)
            picture.setPixel(at % artSide, at / artSide, qRgb(4 * at, 4 * at, 4 * at));
        const ArtFile file = read(pngOf(picture), "ramp.png");
        QVERIFY(file.drawings.at(0).isGround);
        const Pixels& pixels = file.drawings[0].pixels;
        QVERIFY(std::ranges::is_sorted(pixels) && pixels.front() == 0 && pixels.back() == 3);
        QVERIFY(file.problems.at(0).message.contains("merged in 1"));
    }

    void aFontComesBackAsTheAtariShowedIt()
    {
        World world = test::worldFrom("[[level]]\nmap = '...'");
        world.drawings = fourFigures();
        for (const AtariView view : {AtariView::Whole, AtariView::Close}) {
            const QByteArray font = writeAtariFont(world, view);
            QCOMPARE(font.size(), 1024);
            World again = world;
            again.drawings =
                read(font, "a.fnt",
                     {.font = view == AtariView::Close ? FontMode::Pairs : FontMode::FourColours})
                    .drawings;
            QCOMPARE(again.drawings.size(), 4U);
            QCOMPARE(writeAtariFont(again, view), font);
        }
    }

    void aFontOfLettersIsTakenForOneColour()
    {
        const QByteArray letter = QByteArray::fromHex("fec0c0f8c0c0c000").leftJustified(1024, 0);
        for (const QByteArray& header : {QByteArray(), QByteArray::fromHex("ffff 0080 ff83")}) {
            const ArtFile file = read(header + letter, "TEXT.FNT");
            QVERIFY(file.choices.font == FontMode::OneColour);
            QCOMPARE(file.drawings.size(), 1U);
            QCOMPARE(std::ranges::count(file.drawings[0].pixels, 2), 22);
        }
    }

    void aViewGivesItsCharactersAndColours()
    {
        const QByteArray older = atrview().replace("Data", "data").replace("Colo", "colo");
        for (const QByteArray& bytes : {atrview(), "\xEF\xBB\xBF" + atrview().replace("\n", "\r\n"), older}) {
            const ArtFile file = read(bytes, "castle.atrview");
            QVERIFY((file.palette == AtariPalette{0x00, 0x28, 0xca, 0x94, 0x46}));
            QCOMPARE(file.drawings.size(), 1U);
            const Drawing& drawing = file.drawings[0];
            QCOMPARE(drawing.name, "castle 1");
            // The bits 00, 01, 10 and 11 are the background and playfields 0, 1 and 2.
            const QImage image = artImage(appearanceOf(drawing));
            QCOMPARE(image.pixel(0, 0), 0U);
            for (int bits = 1; bits < 4; ++bits)
                QCOMPARE(image.pixel(2 * bits, 0), rgbOfAtariColour(file.palette.value()[bits]));
        }
    }

    void aBadFileIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* words, const QByteArray& bytes, const char* name) {
            QTest::newRow(words) << bytes << QString(name);
        };
        row("empty", {}, "a.png");
        row("not a picture", "hello", "a.png");
        row("damaged or cut short", writeDrawingSheet(fourFigures()).left(60), "a.png");
        row("it has 1023 bytes", QByteArray(1023, 1), "a.fnt");
        row("nothing is drawn", QByteArray(1024, 0), "a.fnt");
        row("the limit is 4096", QByteArray(40'000, 1), "a.fnt");
        row("PC's bitmap font", "info face=\"Serif\" size=8", "a.fnt");
        row("cut short", atrview().chopped(9), "a.atrview");
        row("character 17 of its `Data`", atrview().replace("01B", "0XB"), "a.atrview");
        row("no `Data`", "{}", "a.atrview");
    }

    void aBadFileIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, name);
        const ArtFile file = read(bytes, name);
        QVERIFY(file.drawings.empty() && hasErrors(file.problems));
        QVERIFY2(file.problems[0].message.contains(QTest::currentDataTag()),
                 qPrintable(file.problems[0].message));
    }

    void whateverIsImportedCanBeSaved()
    {
        QRandomGenerator random(5);
        const std::array<QRgb, 6> paints{0, 0xff101010, 0xffff0000, 0xffffffff, 0xff00ff00, 0x40ffffff};
        World world = test::worldFrom("[[level]]\nmap = '...'");
        for (int trial = 0; trial < 30; ++trial) {
            QImage picture(24, 16, QImage::Format_ARGB32);
            for (int at = 0; at < 24 * 16; ++at)
                picture.setPixel(at % 24, at / 24, paints[trial % 2 + random() % (2 + trial % 4)]);
            const ArtChoices choices{SheetLayout{3 + trial % 12, trial % 2, trial % 3, trial % 4 == 3},
                                     static_cast<FontMode>(trial % 3), trial % 4 == 0};
            const QByteArray png = pngOf(picture);
            for (const char* name : {"a\t\"b\".png", ".fnt"}) {
                world.drawings = read(png.leftJustified(png.size() / 8 * 8 + 8, 0), name, choices).drawings;
                QVERIFY(!world.drawings.empty());
                QVERIFY(readWorld(writeWorld(world)).world == world);
            }
        }
    }
};

KZ_TEST_SUITE(ArtFileTest)
#include "art_file_test.moc"
