#include "atari-client/machine/chips/opcodes.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

#include <random>

using namespace kz::atari;
using Operation = Cpu::Operation;
using Mode = Cpu::Mode;

namespace {

struct Computer : Bus {
    std::array<Byte, 0x10000> memory{};
    int cycles = 0;
    Cpu cpu{*this};

    Byte read(Address address) override { return memory[address]; }
    void write(Address address, Byte value) override { memory[address] = value; }
    void spend(int count) override { cycles += count; }

    void step(Address address, const QByteArray& hex)
    {
        std::ranges::copy(QByteArray::fromHex(hex), memory.begin() + address);
        cpu.registers.pc = address;
        cycles = 0;
        cpu.step();
    }
};

/// A program for sim65 that runs one opcode on many random states, logs the registers after each, and ends by
/// writing out all its data.
class Exercise {
public:
    static constexpr Address log = 0x0200;
    static constexpr Address data = 0x0800;
    static constexpr Address start = 0x1000;
    static constexpr Address writeHook = 0xFFF7;
    static constexpr Address exitHook = 0xFFF9;

    explicit Exercise(Byte code) : m_code(code), m_dice(code)
    {
        std::ranges::generate(image, [&] { return Byte(m_dice()); });
        for (int trial = 0; trial < 200; ++trial)
            addTrial(log + 5 * trial);
        // write(1, 0, start), with its first two arguments on the C stack that zero page 0 points to.
        const Address arguments = m_pc + 0x20;
        storeWord(0, arguments);
        add({0xA9, low(start), 0xA2, high(start), 0x20, low(writeHook), high(writeHook)});
        add({0xA9, 0, 0x4C, low(exitHook), high(exitHook)});
        m_pc = arguments;
        add({0, 0, 1, 0});
    }

    QByteArray file() const
    {
        return QByteArray("sim65\2\0\0\0\0", 10) + char(low(start)) + char(high(start)) +
               QByteArray(reinterpret_cast<const char*>(image.data()), qsizetype(image.size()));
    }

    std::array<Byte, 0xC000> image{};

private:
    static Byte low(int value) { return Byte(value); }
    static Byte high(int value) { return Byte(value >> 8); }
    Byte any()
    {
        return m_dice() % 4 == 0 ? std::array<Byte, 4>{0, 0x7F, 0x80, 0xFF}[m_dice() % 4] : Byte(m_dice());
    }
    Byte decimal() { return Byte(m_dice() % 10 * 16 + m_dice() % 10); }
    void add(std::initializer_list<Byte> bytes)
    {
        m_pc = Address(std::ranges::copy(bytes, &image[m_pc]).out - image.data());
    }
    void store(Address address, Byte value) { add({0xA9, value, 0x8D, low(address), high(address)}); }
    void storeWord(Address address, Address value)
    {
        store(address, low(value));
        store(address + 1, high(value));
    }

    void addTrial(Address entry)
    {
        const Opcode opcode = opcodes[m_code];
        const Byte x = any();
        const Byte y = any();
        const auto target = Address(data + m_dice() % 0x600);
        // For CMP ($FF),Y alone, sim65 does not wrap the pointer.
        const Byte pointer = std::min<Byte>(any(), m_code == 0xD1 ? 0xFE : 0xFF);
        // sim65's decimal SBC is wrong.
        const bool isDecimalSum = m_code == 0x69 && m_dice() % 2;
        Byte flags = any();
        if (opcode.operation == Operation::Adc || opcode.operation == Operation::Sbc)
            flags = (flags & ~Registers::Decimal) | (isDecimalSum ? Registers::Decimal : 0);

        // Whatever jumps, lands on the second of two instructions behind it.
        // sim65 misjudges a branch that ends a page, so none does here.
        const Address landing = m_pc + (low(m_pc + 64 - 3) >= 0xFE ? 66 : 64);
        const Address instruction = landing - 1 - length(opcode.mode) - (opcode.operation == Operation::Brk);
        const auto stack = Byte(0x10 + m_dice() % 0xE0);
        store(pointer, low(target));
        store(low(pointer + 1), high(target));
        if (opcode.mode == Mode::Indirect)
            storeWord(target & ~1, landing);
        else if (opcode.operation == Operation::Brk)
            storeWord(0xFFFE, landing);
        else if (opcode.operation == Operation::Rts)
            storeWord(0x101 + stack, landing - 1);
        else if (opcode.operation == Operation::Rti)
            storeWord(0x102 + stack, landing);
        while (m_pc < instruction - 13)
            add({0xEA});
        add({0xA2, stack, 0x9A, 0xA9, flags, 0x48, 0xA9, isDecimalSum ? decimal() : any(), 0xA2, x, 0xA0, y,
             0x28});

        add({m_code});
        const bool jumps = opcode.operation == Operation::Jmp || opcode.operation == Operation::Jsr;
        const Address absolute = opcode.mode == Mode::Indirect ? target & ~1 : jumps ? landing : target;
        if (length(opcode.mode) == 3)
            add({low(absolute), high(absolute)});
        else if (opcode.mode == Mode::Relative)
            add({1});
        else if (opcode.mode == Mode::IndirectX || opcode.mode == Mode::IndirectY)
            add({Byte(pointer - (opcode.mode == Mode::IndirectX ? x : 0))});
        else if (length(opcode.mode) == 2 || opcode.operation == Operation::Brk)
            add({isDecimalSum ? decimal() : any()});
        add({0xE8});

        const auto at = [&](Byte store, int offset) {
            add({store, low(entry + offset), high(entry + offset)});
        };
        add({0x08});
        at(0x8D, 0);
        at(0x8E, 1);
        at(0x8C, 2);
        add({0x68, 0xBA});
        at(0x8D, 3);
        at(0x8E, 4);
    }

    static int length(Mode mode)
    {
        if (mode == Mode::Implied || mode == Mode::Accumulator)
            return 1;
        return mode >= Mode::Absolute && mode <= Mode::Indirect ? 3 : 2;
    }

    Byte m_code;
    std::mt19937 m_dice;
    Address m_pc = start;
};

} // namespace

class CpuTest : public QObject {
    Q_OBJECT

private slots:
    void knowsExactlyTheDocumentedOpcodes()
    {
        QCOMPARE(std::ranges::count(opcodes, Operation::None, &Opcode::operation), 256 - 151);
    }

    void agreesWithSim65_data()
    {
        QTest::addColumn<int>("code");
        // ROL abs,X derails sim65, and has a test of its own.
        for (int code = 0; code < 256; ++code) {
            if (opcodes[code].operation != Operation::None && code != 0x3E)
                QTest::addRow("%02X", code) << code;
        }
    }

    void agreesWithSim65()
    {
        QFETCH(int, code);
        const Exercise exercise{Byte(code)};
        Computer ours;
        std::ranges::copy(exercise.image, ours.memory.begin());
        ours.cpu.registers.pc = Exercise::start;
        for (int steps = 0; ours.cpu.registers.pc != Exercise::writeHook; ++steps)
            QVERIFY(steps < 100'000 && ours.cpu.step() != Cpu::Step::Undocumented);

        kz::test::writeAll(m_folder.filePath("program"), exercise.file());
        QProcess sim65;
        sim65.start("sim65", {"-c", "-x", "1000000", m_folder.filePath("program")});
        QVERIFY2(sim65.waitForFinished() && sim65.exitCode() == 0, sim65.readAllStandardError());
        const QByteArray output = sim65.readAllStandardOutput();
        QVERIFY(output.size() > Exercise::start);

        // The first two bytes are the C stack pointer, which the write has moved.
        for (int address = 2; address < Exercise::start; ++address) {
            if (ours.memory[address] != Byte(output[address]))
                QFAIL(qPrintable(QString::asprintf("$%04X holds $%02X, not $%02X", address,
                                                   ours.memory[address], Byte(output[address]))));
        }
        const int closingCycles = 2; // LDA; sim65 exits before it counts the JMP.
        QCOMPARE(ours.cycles + closingCycles, output.mid(Exercise::start).split(' ').front().toInt());
    }

    void decimalModeAddsAndSubtractsEveryPair()
    {
        const auto packed = [](int value) { return Byte(value / 10 * 16 + value % 10); };
        Computer computer;
        Registers& registers = computer.cpu.registers;
        for (int pair = 0; pair < 100 * 100 * 2; ++pair) {
            const int left = pair / 200;
            const int right = pair / 2 % 100;
            const int carry = pair % 2;
            for (const bool adds : {true, false}) {
                registers = {.a = packed(left), .p = Byte(Registers::Decimal | carry)};
                computer.memory[0x10] = packed(right);
                computer.step(0x200, adds ? "6510" : "e510");
                const int exact = adds ? left + right + carry : 100 + left - right - 1 + carry;
                QCOMPARE(registers.a, packed(exact % 100));
                QCOMPARE(registers.p & Registers::Carry, exact / 100);
            }
        }
    }

    void rotatesLeftAtAnIndexedAddress()
    {
        Computer computer;
        computer.cpu.registers = {.x = 0x20, .p = Registers::Carry};
        computer.memory[0x1310] = 0xC0;
        computer.step(0x200, "3ef012");
        QCOMPARE(computer.memory[0x1310], 0x81);
        QCOMPARE(computer.cpu.registers.p, Registers::Carry | Registers::Negative);
        QCOMPARE(computer.cpu.registers.pc, 0x203);
        QCOMPARE(computer.cycles, 7);
    }

    void aBranchCrossesAPageCountingFromTheNextInstruction()
    {
        Computer computer;
        computer.step(0x2FE, "d010");
        QCOMPARE(computer.cycles, 3);
        computer.step(0x2FE, "d0fe");
        QCOMPARE(computer.cycles, 4);
        QCOMPARE(computer.cpu.registers.pc, 0x2FE);
    }

    void pointersWrapWithinTheirPage()
    {
        Computer computer;
        computer.memory[0x4FF] = computer.memory[0xFF] = 0x34;
        computer.memory[0x400] = computer.memory[0x00] = 0x12;
        computer.memory[0x1234] = 77;
        computer.step(0x200, "6cff04");
        QCOMPARE(computer.cpu.registers.pc, 0x1234);
        computer.step(0x200, "b1ff");
        QCOMPARE(computer.cpu.registers.a, 77);
        computer.step(0x200, "d1ff");
        QVERIFY(computer.cpu.registers.p & Registers::Zero);
    }

    void anInterruptWaitsOneInstructionAfterCli()
    {
        Computer computer;
        computer.step(0x200, "58");
        QVERIFY(!computer.cpu.acceptsIrq());
        computer.step(0x201, "78");
        QVERIFY(computer.cpu.acceptsIrq());
        computer.cpu.takeIrq();
        QCOMPARE(computer.cycles, 2 + 7);
        QCOMPARE(computer.memory[0x1FD] & Registers::Break, 0);
    }

private:
    QTemporaryDir m_folder;
};

KZ_TEST_SUITE(CpuTest)
#include "cpu_test.moc"
