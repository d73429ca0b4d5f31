#include "tests/atari/machine/probe.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace kz::atari;
using namespace kz::test;

class XexTest : public QObject {
    Q_OBJECT

private slots:
    void initRunsBetweenSegmentsAndRunAtTheEnd()
    {
        // The second segment at $2000 replaces the first, which INITAD has already run.
        const Xex xex = Xex::parse(QByteArray::fromHex("ffff 00200320 ee000660  e202e302 0020"
                                                       "ffff 00200520 00ee010660ea  e002e102 0120  1a1a1a"));
        QCOMPARE(xex.error, "");
        QCOMPARE(xex.segments.size(), 4u);
        QCOMPARE(xex.segments[2].fileOffset, 22);
        FakeNetwork network;
        Machine machine(network);
        QVERIFY(machine.load(xex));
        machine.runFrames(10);
        QCOMPARE(machine.stopReason(), "The program has ended.");
        QCOMPARE(machine.peek(0x600, 2), "\1\1");
    }

    void aBadFileIsExplained_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("error");
        const auto hex = &QByteArray::fromHex;
        QTest::newRow("empty") << QByteArray() << "The file is empty.";
        QTest::newRow("text") << QByteArray("hello") << "does not begin with the bytes $FF $FF";
        QTest::newRow("disk") << hex("96028016") << "disk image";
        QTest::newRow("bare") << hex("ffff") << "no segments";
        QTest::newRow("header") << hex("ffff 00200020 60 0030")
                                << "Segment 2, at byte 7, is cut off in its header.";
        QTest::newRow("backwards") << hex("ffff 0020ff1f") << "ends at $1FFF, before its start at $2000";
        QTest::newRow("short") << hex("ffff 00200920 0102")
                               << "$2000-$2009 needs 10 bytes and the file has 2 left";
        QTest::newRow("huge") << QByteArray(2'000'000, '\xFF') << "larger than 1 MiB";
        QTest::newRow("into ROM") << hex("ffff ffbf00c0 0102")
                                  << "Segment 1 cannot be loaded: $C000 is in the OS ROM.";
    }

    void aBadFileIsExplained()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, error);
        FakeNetwork network;
        Machine machine(network);
        machine.load(Xex::parse(file));
        QVERIFY(!machine.runFrames(10));
        QVERIFY2(machine.stopReason().contains(error), qPrintable(machine.stopReason()));
    }

    void aMissingFileOrProgramIsNamed()
    {
        QVERIFY(Xex::read("no such.xex").error.startsWith("no such.xex: "));
        FakeNetwork network;
        Machine machine(network);
        QVERIFY(!machine.load({}));
        machine.pressReset();
        QVERIFY(!machine.runFrame());
        QCOMPARE(machine.stopReason(), "No program is loaded.");
    }

    void aDamagedProgramRunsOrStopsButHarmsNothing()
    {
        const Xex intact = testProgram("display");
        QVERIFY(rc::check([&](const std::vector<std::pair<quint16, char>>& changes) {
            Xex damaged = intact;
            QByteArray& code = damaged.segments.front().bytes;
            for (const auto& [place, value] : changes)
                code[place % code.size()] = value;
            FakeNetwork network;
            Machine machine(network);
            machine.load(damaged);
            const bool runs = machine.runFrames(12);
            RC_ASSERT(runs == machine.stopReason().isEmpty());
            RC_ASSERT(machine.screen().pixels().size() == size_t(336 * 240));
        }));
    }

    void segmentsNeverReachOutsideTheFile()
    {
        QVERIFY(rc::check([] {
            const auto bytes = *rc::gen::container<std::string>(rc::gen::element('\0', '\1', '\2', '\xFF'));
            const QByteArray file = "\xFF\xFF" + QByteArray::fromStdString(bytes);
            const Xex xex = Xex::parse(file);
            RC_ASSERT(xex.error.isEmpty() != xex.segments.empty());
            for (const Segment& segment : xex.segments)
                RC_ASSERT(file.mid(segment.fileOffset, segment.bytes.size()) == segment.bytes);
        }));
    }
};

KZ_TEST_SUITE(XexTest)
#include "xex_test.moc"
