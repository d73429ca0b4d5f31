#include "tests/atari/machine/probe.h"
#include "tests/atari/support/atari800.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QtEndian>

using namespace kz::atari;
using namespace kz::test;

class DisplayTest : public QObject {
    Q_OBJECT

private slots:
    void rowsFollowTheDisplayList()
    {
        FakeNetwork network;
        Machine machine(network);
        machine.load(testProgram("display"));
        QVERIFY(machine.runFrames(30));
        QStringList rows;
        for (const ScreenRow& row : machine.screen().rows())
            rows += QString("%1 %2 %3").arg(row.mode).arg(row.top).arg(row.text().simplified());
        QCOMPARE(rows, (QStringList{"2 24 Mode two A", "3 32 Mode three: jumpy", "4 46 Mode four A",
                                    "5 54 Mode five", "6 71 MODE SIX AAA", "7 79 MODE SEVEN"}));
        QCOMPARE(machine.screen().text().size(), 24);

        // Each interrupt changes the background from the line after its row.
        const QImage image = machine.screen().image();
        QCOMPARE(image.size(), QSize(336, 240));
        QCOMPARE(image.pixel(0, 41), rgbOf(0x00, Video::Ntsc));
        QCOMPARE(image.pixel(0, 42), rgbOf(0x34, Video::Ntsc));
        QCOMPARE(image.pixel(0, 78), rgbOf(0x34, Video::Ntsc));
        QCOMPARE(image.pixel(0, 79), rgbOf(0xC6, Video::Ntsc));
    }

    void pictureAndTimingMatchAtari800_data()
    {
        QTest::addColumn<Video>("video");
        QTest::newRow("NTSC") << Video::Ntsc;
        QTest::newRow("PAL") << Video::Pal;
    }

    void pictureAndTimingMatchAtari800()
    {
        KZ_REQUIRE_ATARI800();
        QFETCH(Video, video);
        const auto theirs = Atari800(video).wait(30).run(programPath("test-programs/display.xex"));
        QVERIFY2(theirs.error.isEmpty(), qPrintable(theirs.error));
        FakeNetwork network;
        Machine machine(network, {.video = video});
        machine.load(testProgram("display"));
        QVERIFY(machine.runFrames(30));

        QCOMPARE(machine.screen().text(), theirs.text());
        QCOMPARE(Atari800::checksumOf(machine.screen()), theirs.pictureChecksum);
        QCOMPARE(machine.peek(0x600, 4), theirs.memory.mid(0x600, 4));
        // A program gets no more done here than there, and little less.
        const double passes =
            double(machine.peekWord(0x604)) / qFromLittleEndian<quint16>(theirs.memory.data() + 0x604);
        QVERIFY2(passes > 0.99 && passes <= 1, qPrintable(QString::number(passes)));
    }

    void playersAndFineScrollingMatchAtari800_data() { pictureAndTimingMatchAtari800_data(); }

    void playersAndFineScrollingMatchAtari800()
    {
        KZ_REQUIRE_ATARI800();
        QFETCH(Video, video);
        // Each way of the stick chooses other offsets and sizes.
        const std::vector<Joystick> sticks{{}, {.up = true}, {.down = true, .right = true}, {.left = true}};
        QSet<quint32> pictures;
        for (const Joystick& stick : sticks) {
            const auto theirs = Atari800(video).hold(stick, 40).run(programPath("test-programs/players.xex"));
            QVERIFY2(theirs.error.isEmpty(), qPrintable(theirs.error));
            FakeNetwork network;
            Machine machine(network, {.video = video});
            machine.load(testProgram("players"));
            machine.setJoystick(stick);
            QVERIFY2(machine.runFrames(40), qPrintable(machine.stopReason()));
            QCOMPARE(Atari800::checksumOf(machine.screen()), theirs.pictureChecksum);
            const double passes =
                double(machine.peekWord(0x604)) / qFromLittleEndian<quint16>(theirs.memory.data() + 0x604);
            QVERIFY2(passes > 0.95 && passes <= 1, qPrintable(QString::number(passes)));
            pictures << theirs.pictureChecksum;
        }
        QCOMPARE(pictures.size(), std::ssize(sticks));
    }

    void theTextScreenStealsItsCycles()
    {
        for (const Video video : {Video::Ntsc, Video::Pal}) {
            Probe probe({.video = video});
            const kz::atari::Counters before = probe.machine.counters();
            probe.machine.runFrames(100);
            const kz::atari::Counters& after = probe.machine.counters();
            const int lines = linesPerFrame(video);
            QCOMPARE(qRound(double(after.cycles - before.cycles) / 100), lines * 114);
            const int stolen = 9 * lines + 40 * 192 + 40 * 24 + 32;
            QCOMPARE(qRound(double(after.cpuCycles - before.cpuCycles) / 100), lines * 114 - stolen);
            QCOMPARE(probe.fetch(0xD014), video == Video::Pal ? 1 : 15);
        }
    }

    void coloursAreRecognisableOnBothStandards()
    {
        for (const Video video : {Video::Ntsc, Video::Pal}) {
            const auto hue = [&](Byte colour) { return QColor(rgbOf(colour, video)).hue(); };
            QCOMPARE(rgbOf(0x00, video), qRgb(0, 0, 0));
            QVERIFY(QColor(rgbOf(0x0E, video)).lightness() > 230);
            QVERIFY(hue(0x34) < 35 || hue(0x34) > 330);
            QVERIFY(hue(0x84) > 200 && hue(0x84) < 255);
            QVERIFY(hue(0xC6) > 80 && hue(0xC6) < 160);
        }
        QVERIFY(rgbOf(0x94, Video::Ntsc) != rgbOf(0x94, Video::Pal));
    }

    void anIrqOnTheWrongCycleSwallowsTheVerticalBlank()
    {
        // The output-done interrupt, left on, makes the processor take one IRQ after another.
        Probe probe;
        probe.machine.poke(0x10, 0x08);
        probe.machine.poke(0x20E, Byte(probe.labels["return_from_irq"]));
        probe.machine.poke(0x20F, probe.labels["return_from_irq"] >> 8);
        probe.store(0xD20E, 0x08);
        const int clock = probe.machine.peek(0x13) << 8 | probe.machine.peek(0x14);
        const kz::atari::Counters before = probe.machine.counters();
        probe.machine.runFrames(1000);
        const std::int64_t lost = probe.machine.counters().lostNmis - before.lostNmis;
        QVERIFY(lost > 0);
        QVERIFY(qAbs((probe.machine.peek(0x13) << 8 | probe.machine.peek(0x14)) - clock - (1000 - lost)) <=
                1);
    }
};

KZ_TEST_SUITE(DisplayTest)
#include "display_test.moc"
