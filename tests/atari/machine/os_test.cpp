#include "atari-client/machine/chips/cpu.h"
#include "atari-client/machine/os/rom.h"
#include "tests/atari/machine/probe.h"
#include "tests/atari/support/atari800.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

using namespace kz::atari;
using namespace kz::test;

namespace {

constexpr Address critic = 0x42;
constexpr Address stick0 = 0x278;
constexpr Address strig0 = 0x284;
constexpr Address noclik = 0x2DB;
constexpr Address keydel = 0x2F1;
constexpr Address lastKey = 0x2FC;

/// The OS of a booted machine on a bare processor, with no DMA, to count its cycles.
struct Stopwatch : Bus {
    QByteArray memory = Probe().machine.peek(0, 0x10000);
    Rom rom;
    int cycles = 0;
    Cpu cpu{*this};

    Byte read(Address address) override
    {
        return address >= Rom::start && rom.has(address) ? rom.read(address) : Byte(memory[address]);
    }
    void write(Address address, Byte value) override
    {
        if (address < Rom::start)
            memory[address] = char(value);
    }
    void spend(int count) override { cycles += count; }

    int until(const std::function<bool()>& done)
    {
        while (!done() && cycles < 5000)
            cpu.step();
        return cycles;
    }
};

/// The key code that has reached CH within one keystroke's time, if any.
int keyAfterTap(Machine& machine, Key key)
{
    machine.poke(lastKey, 0xFF);
    machine.tap(key);
    machine.runFrames(Machine::framesPerKeystroke);
    return machine.peek(lastKey);
}

} // namespace

class OsTest : public QObject {
    Q_OBJECT

private slots:
    void runsAnOrdinaryCc65Program()
    {
        FakeNetwork network;
        Machine machine(network);
        machine.load(testProgram("console"));
        QVERIFY(machine.runUntil([&] { return machine.screen().contains("Name?"); }, 300));
        machine.type("Annx\ba-99!  \n");
        QVERIFY(machine.runUntil([&] { return machine.screen().contains("Hello, Anna-99!"); }, 300));
        QVERIFY(machine.screen().contains("Line 24 squared is 576"));
        QVERIFY(!machine.screen().contains("Line 1 "));
        machine.type(".");
        QVERIFY(!machine.runFrames(60));
        QCOMPARE(machine.stopReason(), "The program has ended.");
    }

    void theEditorLeavesTheSameScreenAsAtari800s()
    {
        KZ_REQUIRE_ATARI800();
        const QString keys = "Annx\ba types on past the end of the row, 99!\n#$%&'()*+,-/:;<=>?@[\\]^_|\"";
        const auto theirs = Atari800().wait(200).type(keys).run(programPath("test-programs/console.xex"));
        QVERIFY2(theirs.error.isEmpty(), qPrintable(theirs.error));
        FakeNetwork network;
        Machine machine(network);
        machine.load(testProgram("console"));
        machine.runFrames(200);
        machine.type(keys);
        QVERIFY(machine.runUntil([&] { return !machine.isTyping(); }, 1000));
        QCOMPARE(machine.screen().text(), theirs.text());
        QCOMPARE(machine.peek(0xBC20, 0x3E0), theirs.memory.mid(0xBC20, 0x3E0));
    }

    void theJoystickReadsAsOnAtari800()
    {
        KZ_REQUIRE_ATARI800();
        for (const Joystick& stick :
             {Joystick{.up = true, .left = true}, {.down = true, .right = true, .fire = true}}) {
            const auto theirs = Atari800().hold(stick, 3).run(programPath("test-programs/probe.xex"));
            QVERIFY2(theirs.error.isEmpty(), qPrintable(theirs.error));
            Probe probe;
            probe.machine.setJoystick(stick);
            probe.machine.runFrames(3);
            QCOMPARE(probe.machine.peek(stick0, 1), theirs.memory.mid(stick0, 1));
            QCOMPARE(probe.machine.peek(strig0, 1), theirs.memory.mid(strig0, 1));
        }
    }

    void serialInterruptsCostWhatTheXlsDo_data()
    {
        QTest::addColumn<int>("irqst");
        QTest::addColumn<int>("vector");
        QTest::addColumn<int>("cycles");
        QTest::newRow("receive") << 0xDF << 0x20A << 43;
        QTest::newRow("transmit") << 0xEF << 0x20C << 111;
    }

    void serialInterruptsCostWhatTheXlsDo()
    {
        QFETCH(int, irqst);
        QFETCH(int, vector);
        QFETCH(int, cycles);
        Stopwatch watch;
        watch.memory[0xD20E] = char(irqst);
        watch.memory.replace(vector, 2, QByteArray::fromHex("0006"));
        watch.cpu.takeIrq();
        QCOMPARE(watch.until([&] { return watch.cpu.registers.pc == 0x600; }), cycles);
    }

    void theVerticalBlankMasksInterruptsFor200Cycles()
    {
        for (const char isCritical : {'\0', '\1'}) {
            Stopwatch watch;
            watch.memory[critic] = isCritical;
            watch.cpu.registers.p = Registers::Unused;
            watch.cpu.takeNmi();
            const int cycles = watch.until([&] { return !(watch.cpu.registers.p & Registers::Masked); });
            QVERIFY2(cycles >= 195 && cycles <= 205, qPrintable(QString::number(cycles)));
        }
    }

    void theSecondStageIsSkippedWhenCriticalOrMasked()
    {
        Probe probe;
        const auto shadowFollows = [&](bool up) {
            const int clock = probe.machine.peek(0x14);
            probe.machine.setJoystick({.up = up, .fire = up});
            probe.machine.runFrames(3);
            [&] { QCOMPARE(probe.machine.peek(0x14), Byte(clock + 3)); }();
            return probe.machine.peek(stick0) == (up ? 14 : 15) && probe.machine.peek(strig0) == !up;
        };
        QVERIFY(shadowFollows(true));
        probe.machine.poke(critic, 1);
        QVERIFY(!shadowFollows(false));
        QCOMPARE(probe.fetch(0xD300), 0xFF);
        probe.call("mask");
        probe.machine.poke(critic, 0);
        QVERIFY(!shadowFollows(false));
        probe.call("unmask");
        QVERIFY(shadowFollows(false));
    }

    void whileCriticalTheSameKeyWorksOnlyOnce()
    {
        Probe probe;
        QCOMPARE(keyAfterTap(probe.machine, Key::Space), 0x21);
        QCOMPARE(keyAfterTap(probe.machine, Key::Space), 0x21);
        probe.machine.poke(critic, 1);
        QCOMPARE(keyAfterTap(probe.machine, Key::Up), 0x8E);
        QCOMPARE(keyAfterTap(probe.machine, Key::Up), 0xFF);
        probe.machine.poke(keydel, 0);
        QCOMPARE(keyAfterTap(probe.machine, Key::Up), 0x8E);
    }

    void aHeldKeyRepeats()
    {
        Probe probe;
        probe.machine.pressKey(Key::Space);
        QList<int> frames;
        for (int frame = 0; frame < 58; ++frame) {
            probe.machine.poke(lastKey, 0xFF);
            probe.machine.runFrame();
            if (probe.machine.peek(lastKey) == 0x21)
                frames += frame;
        }
        QCOMPARE(frames.size(), 3);
        QVERIFY(frames[1] >= 47);
        QCOMPARE(frames[2] - frames[1], 6);
        QCOMPARE(probe.fetch(0xD20F) & 0x04, 0);
        probe.machine.releaseKey();
        QCOMPARE(probe.fetch(0xD20F) & 0x04, 4);
    }

    void theKeyClickTakesTwelveMilliseconds()
    {
        Probe probe;
        probe.machine.poke(lastKey, Byte(*keyFor('a')));
        QCOMPARE(probe.call("get_key"), 'A');
        probe.machine.poke(lastKey, Byte(Key::Space));
        QVERIFY(qAbs(probe.call("time_get_key") * 2 * cyclesPerLine - 21'614) < 500);
        probe.machine.poke(noclik, 1);
        probe.machine.poke(lastKey, Byte(Key::Space));
        QVERIFY(probe.call("time_get_key") <= 2);
    }

    void consoleKeysAndRandomCanBeRead()
    {
        Probe probe;
        probe.machine.runFrame();
        QCOMPARE(probe.fetch(0xD01F), 7);
        probe.machine.setConsoleKeys({.start = true});
        QCOMPARE(probe.fetch(0xD01F), 6);

        const auto rolls = [](std::uint32_t seed) {
            Probe dice({.seed = seed});
            QList<int> values;
            for (int roll = 0; roll < 40; ++roll)
                values += dice.fetch(0xD20A);
            return values;
        };
        const QList<int> first = rolls(1);
        QVERIFY(QSet<int>(first.begin(), first.end()).size() > 30);
        QCOMPARE(rolls(1), first);
        QVERIFY(rolls(2) != first);
    }

    void coloursCycleAfterNineMinutesWithoutAKey()
    {
        Probe probe;
        const auto paper = [&] { return probe.machine.screen().lines[100].colours[2]; };
        probe.machine.poke(0x4D, 127);
        probe.machine.runFrames(3);
        QCOMPARE(paper(), 0x94);
        probe.machine.poke(0x13, 0x20);
        probe.machine.runFrames(260);
        QCOMPARE(paper(), (0x94 ^ 0x21) & 0xF6);
        keyAfterTap(probe.machine, Key::Space);
        QCOMPARE(paper(), 0x94);
    }

    void resetBootsAgainUnlessTheProgramHasHookedIt()
    {
        Probe probe;
        probe.machine.poke(0x600, 1);
        probe.machine.pressReset();
        QVERIFY(probe.machine.runFrames(10));
        QCOMPARE(probe.machine.peek(0x600), 0);

        probe.machine.poke(0x600, 1);
        probe.machine.poke(0x09, 1);
        probe.machine.poke(0x0C, Byte(probe.labels["start"]));
        probe.machine.poke(0x0D, probe.labels["start"] >> 8);
        probe.machine.pressReset();
        QVERIFY(probe.machine.runFrames(10));
        QCOMPARE(probe.fetch(0x600), 1);
    }

    void cpuLoadLeavesOutWaiting()
    {
        Probe probe;
        kz::atari::Counters before = probe.machine.counters();
        probe.machine.runFrames(20);
        QVERIFY(cpuLoad(probe.machine.counters(), before) < 0.07);
        before = probe.machine.counters();
        probe.call("work", 10);
        probe.machine.runFrames(9);
        QVERIFY(qAbs(cpuLoad(probe.machine.counters(), before) - 0.52) < 0.04);
    }

    void whatIsNotModelledStopsByName_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& code, const QString& message) {
            QTest::newRow(name) << code + "d0fe f0fe" << message;
        };
        row("opcode", "ea a700", "Stopped at $2001: the undocumented opcode $A7 is not modelled.");
        row("jam", "02", "Stopped at $2000: the undocumented opcode $02 is not modelled.");
        row("OS routine", "ea 2000d8", "Stopped at $2001: the OS routine at $D800 is not modelled.");
        row("OS data", "ad00cc", "Stopped at $2000: the OS ROM's content at $CC00 is not modelled.");
        row("expansion", "8d00d5", "Stopped at $2000: the expansion hardware at $D500 is not modelled.");
        row("collisions", "a9ff 8d0dd0 ad04d0", "Stopped at $2005: reading collisions from $D004 is not");
        row("VDELAY", "a910 8d1cd0", "Stopped at $2002: delaying players or missiles through $D01C is not");
        row("GTIA mode", "a940 8d6f02", "a GTIA colour mode through $D01B");
        row("bitmap", "a90f 8d26bc", "bitmap mode $F, in the display list at $BC26, is not modelled.");
        row("scrolling", "a912 8d26bc a923 8d2f02",
            "scrolling a wide playfield, in the display list at $BC26,");
        row("timer", "a9c1 8d0ed2", "timer interrupts through $D20E");
        row("BASIC", "a9fd 8d01d3", "BASIC in through $D301");
        row("CIO", "a210 a903 9d4203 2056e4", "Stopped at $2007: CIO command 3 on channel 1, through $E456,");
        row("BRK", "ea ea 00", "The program crashed: it ran into a BRK at $2002.");
        row("SIO", "a970 8d0003 a901 8d0103 a9fe 8d0203 2059e4", "SIO command $FE to device $70 is not");
    }

    void whatIsNotModelledStopsByName()
    {
        QFETCH(QByteArray, code);
        QFETCH(QString, message);
        FakeNetwork network;
        Machine machine(network);
        machine.load(programOf(code));
        QVERIFY(!machine.runFrames(20));
        QVERIFY2(machine.stopReason().contains(message), qPrintable(machine.stopReason()));
        machine.pressReset();
        QVERIFY(machine.runFrame());
    }

    void theRamUnderTheOsCanBeUsed()
    {
        FakeNetwork network;
        Machine machine(network);
        // With interrupts off: write to $E000 with the ROM in, then with it out.
        machine.load(programOf("78 a900 8d0ed4 ee00e0 a9fe 8d01d3 ee00e0 d0fe"));
        QVERIFY(machine.runFrames(10));
        QCOMPARE(machine.peek(0xE000), 1);
    }
};

KZ_TEST_SUITE(OsTest)
#include "os_test.moc"
