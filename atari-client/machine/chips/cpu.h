#pragma once

#include "atari-client/machine/settings.h"

namespace kz::atari {

class Bus {
public:
    virtual ~Bus() = default;

    virtual Byte read(Address address) = 0;
    virtual void write(Address address, Byte value) = 0;
    /// Called before an instruction touches its operand, so that a chip sees the access on its last cycle.
    virtual void spend(int cycles) = 0;
};

struct Registers {
    enum Flag : Byte {
        Carry = 0x01,
        Zero = 0x02,
        Masked = 0x04,
        Decimal = 0x08,
        Break = 0x10,
        Unused = 0x20,
        Overflow = 0x40,
        Negative = 0x80,
    };

    Address pc = 0;
    Byte a = 0;
    Byte x = 0;
    Byte y = 0;
    Byte s = 0xFF;
    Byte p = Unused | Masked;

    bool operator==(const Registers&) const = default;
};

/// The NMOS 6502's 151 documented opcodes, with their cycle counts and decimal mode.
class Cpu {
public:
    enum class Step {
        Done,
        JumpedBack,  ///< A branch or JMP that may have closed a loop.
        Undocumented ///< Nothing was done; the program counter is still on the opcode.
    };

    explicit Cpu(Bus& bus) : m_bus(bus) {}

    Registers registers;

    void reset();
    Step step();
    /// CLI, SEI and PLP take effect one instruction late.
    bool acceptsIrq() const { return !m_maskedAtPoll; }
    void takeIrq();
    void takeNmi();

    enum class Operation : Byte;
    enum class Mode : Byte;

private:
    Address operandAddress(Mode mode, bool& crossedPage);
    Step execute(Operation operation, Mode mode, Address address);
    void executeImplied(Operation operation);
    Byte modified(Operation operation, Byte value);
    Step branch(bool taken, Address target);
    void add(Byte value);
    void addBinary(Byte value);
    void subtract(Byte value);
    void compare(Byte left, Byte right);
    void interrupt(Address vector, Byte flags);

    Byte tested(int value);
    void setFlag(Byte flag, bool on) { registers.p = on ? registers.p | flag : registers.p & ~flag; }
    bool has(Byte flag) const { return registers.p & flag; }
    Byte fetch() { return m_bus.read(registers.pc++); }
    Address fetchWord();
    Address wordWithinPage(Address address);
    void push(Byte value) { m_bus.write(0x100 | registers.s--, value); }
    Byte pull() { return m_bus.read(0x100 | ++registers.s); }
    void pushWord(Address value);
    Address pullWord();

    Bus& m_bus;
    bool m_maskedAtPoll = true;
};

} // namespace kz::atari
