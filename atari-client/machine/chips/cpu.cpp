#include "atari-client/machine/chips/cpu.h"

#include "atari-client/machine/chips/opcodes.h"

#include <utility>

namespace kz::atari {
namespace {

using enum Cpu::Operation;
using enum Cpu::Mode;
using enum Registers::Flag;

constexpr Address nmiVector = 0xFFFA;
constexpr Address resetVector = 0xFFFC;
constexpr Address irqVector = 0xFFFE;
constexpr int interruptCycles = 7;

bool onDifferentPages(Address first, Address second)
{
    return (first ^ second) & 0xFF00;
}

} // namespace

void Cpu::reset()
{
    registers.p |= Masked;
    registers.pc = wordWithinPage(resetVector);
    m_maskedAtPoll = true;
}

Cpu::Step Cpu::step()
{
    const Opcode opcode = opcodes[m_bus.read(registers.pc)];
    if (opcode.operation == None)
        return Step::Undocumented;
    ++registers.pc;
    m_maskedAtPoll = has(Masked);
    bool crossedPage = false;
    const Address address = operandAddress(opcode.mode, crossedPage);
    m_bus.spend(opcode.cycles + (crossedPage && opcode.slowerAcrossPages));
    return execute(opcode.operation, opcode.mode, address);
}

void Cpu::takeIrq()
{
    m_bus.spend(interruptCycles);
    interrupt(irqVector, registers.p);
}

void Cpu::takeNmi()
{
    m_bus.spend(interruptCycles);
    interrupt(nmiVector, registers.p);
}

Address Cpu::operandAddress(Mode mode, bool& crossedPage)
{
    const auto indexed = [&](Address base, Byte index) {
        crossedPage = onDifferentPages(base, base + index);
        return Address(base + index);
    };
    switch (mode) {
    case Implied:
    case Accumulator: break;
    case Immediate: return registers.pc++;
    case Relative: {
        const auto offset = std::int8_t(fetch());
        return registers.pc + offset;
    }
    case ZeroPage: return fetch();
    case ZeroPageX: return Byte(fetch() + registers.x);
    case ZeroPageY: return Byte(fetch() + registers.y);
    case Absolute: return fetchWord();
    case AbsoluteX: return indexed(fetchWord(), registers.x);
    case AbsoluteY: return indexed(fetchWord(), registers.y);
    case Indirect: return wordWithinPage(fetchWord());
    case IndirectX: return wordWithinPage(Byte(fetch() + registers.x));
    case IndirectY: return indexed(wordWithinPage(fetch()), registers.y);
    }
    return 0;
}

Cpu::Step Cpu::execute(Operation operation, Mode mode, Address address)
{
    Registers& r = registers;
    switch (operation) {
    case Lda: r.a = tested(m_bus.read(address)); break;
    case Ldx: r.x = tested(m_bus.read(address)); break;
    case Ldy: r.y = tested(m_bus.read(address)); break;
    case Sta: m_bus.write(address, r.a); break;
    case Stx: m_bus.write(address, r.x); break;
    case Sty: m_bus.write(address, r.y); break;
    case Ora: r.a = tested(r.a | m_bus.read(address)); break;
    case And: r.a = tested(r.a & m_bus.read(address)); break;
    case Eor: r.a = tested(r.a ^ m_bus.read(address)); break;
    case Adc: add(m_bus.read(address)); break;
    case Sbc: subtract(m_bus.read(address)); break;
    case Cmp: compare(r.a, m_bus.read(address)); break;
    case Cpx: compare(r.x, m_bus.read(address)); break;
    case Cpy: compare(r.y, m_bus.read(address)); break;
    case Bit: {
        const Byte value = m_bus.read(address);
        setFlag(Zero, !(value & r.a));
        setFlag(Overflow, value & Overflow);
        setFlag(Negative, value & Negative);
        break;
    }
    case Asl:
    case Lsr:
    case Rol:
    case Ror:
    case Inc:
    case Dec:
        if (mode == Accumulator) {
            r.a = modified(operation, r.a);
        } else {
            // The 6502 writes the old value back first, and a chip sees both.
            const Byte value = m_bus.read(address);
            if (address >> 11 == 0xD000 >> 11)
                m_bus.write(address, value);
            m_bus.write(address, modified(operation, value));
        }
        break;
    case Bpl: return branch(!has(Negative), address);
    case Bmi: return branch(has(Negative), address);
    case Bvc: return branch(!has(Overflow), address);
    case Bvs: return branch(has(Overflow), address);
    case Bcc: return branch(!has(Carry), address);
    case Bcs: return branch(has(Carry), address);
    case Bne: return branch(!has(Zero), address);
    case Beq: return branch(has(Zero), address);
    case Jmp: return std::exchange(r.pc, address) > address ? Step::JumpedBack : Step::Done;
    case Jsr: pushWord(std::exchange(r.pc, address) - 1); break;
    default: executeImplied(operation);
    }
    return Step::Done;
}

void Cpu::executeImplied(Operation operation)
{
    Registers& r = registers;
    switch (operation) {
    case Tax: r.x = tested(r.a); break;
    case Tay: r.y = tested(r.a); break;
    case Txa: r.a = tested(r.x); break;
    case Tya: r.a = tested(r.y); break;
    case Tsx: r.x = tested(r.s); break;
    case Txs: r.s = r.x; break;
    case Inx: r.x = tested(r.x + 1); break;
    case Iny: r.y = tested(r.y + 1); break;
    case Dex: r.x = tested(r.x - 1); break;
    case Dey: r.y = tested(r.y - 1); break;
    case Clc: setFlag(Carry, false); break;
    case Sec: setFlag(Carry, true); break;
    case Cli: setFlag(Masked, false); break;
    case Sei: setFlag(Masked, true); break;
    case Cld: setFlag(Decimal, false); break;
    case Sed: setFlag(Decimal, true); break;
    case Clv: setFlag(Overflow, false); break;
    case Pha: push(r.a); break;
    case Php: push(r.p | Break); break;
    case Pla: r.a = tested(pull()); break;
    case Plp: r.p = (pull() & ~Break) | Unused; break;
    case Rts: r.pc = pullWord() + 1; break;
    case Rti:
        r.p = (pull() & ~Break) | Unused;
        r.pc = pullWord();
        m_maskedAtPoll = has(Masked);
        break;
    case Brk:
        ++r.pc;
        interrupt(irqVector, r.p | Break);
        break;
    default: break;
    }
}

Byte Cpu::modified(Operation operation, Byte value)
{
    if (operation == Inc || operation == Dec)
        return tested(operation == Inc ? value + 1 : value - 1);
    const bool carried = (operation == Rol || operation == Ror) && has(Carry);
    const bool left = operation == Asl || operation == Rol;
    setFlag(Carry, value & (left ? 0x80 : 0x01));
    return tested(left ? value << 1 | int(carried) : value >> 1 | carried << 7);
}

Cpu::Step Cpu::branch(bool taken, Address target)
{
    if (!taken)
        return Step::Done;
    m_bus.spend(onDifferentPages(registers.pc, target) ? 2 : 1);
    return std::exchange(registers.pc, target) > target ? Step::JumpedBack : Step::Done;
}

void Cpu::addBinary(Byte value)
{
    const int sum = registers.a + value + has(Carry);
    setFlag(Carry, sum > 0xFF);
    setFlag(Overflow, (registers.a ^ sum) & (value ^ sum) & 0x80);
    registers.a = tested(sum);
}

void Cpu::add(Byte value)
{
    const Byte left = registers.a;
    const int carry = has(Carry);
    addBinary(value);
    if (!has(Decimal))
        return;
    // Z stays that of the binary sum. N and V are taken between correcting the low digit and the high one.
    int low = (left & 0x0F) + (value & 0x0F) + carry;
    if (low > 9)
        low = ((low + 6) & 0x0F) + 0x10;
    int sum = (left & 0xF0) + (value & 0xF0) + low;
    setFlag(Negative, sum & 0x80);
    setFlag(Overflow, (left ^ sum) & (value ^ sum) & 0x80);
    if (sum >= 0xA0)
        sum += 0x60;
    setFlag(Carry, sum > 0xFF);
    registers.a = Byte(sum);
}

void Cpu::subtract(Byte value)
{
    const Byte left = registers.a;
    const int borrow = !has(Carry);
    addBinary(~value);
    if (!has(Decimal))
        return;
    // Every flag stays that of the binary difference.
    int low = (left & 0x0F) - (value & 0x0F) - borrow;
    if (low < 0)
        low = ((low - 6) & 0x0F) - 0x10;
    const int difference = (left & 0xF0) - (value & 0xF0) + low;
    registers.a = Byte(difference < 0 ? difference - 0x60 : difference);
}

void Cpu::compare(Byte left, Byte right)
{
    setFlag(Carry, left >= right);
    tested(left - right);
}

void Cpu::interrupt(Address vector, Byte flags)
{
    pushWord(registers.pc);
    push(flags);
    registers.p |= Masked;
    m_maskedAtPoll = true;
    registers.pc = wordWithinPage(vector);
}

Byte Cpu::tested(int value)
{
    const auto result = Byte(value);
    registers.p = (registers.p & ~(Zero | Negative)) | (result & Negative) | (result == 0 ? Zero : 0);
    return result;
}

Address Cpu::fetchWord()
{
    const Byte low = fetch();
    return low | fetch() << 8;
}

/// A pointer's high byte never comes from the next page, for JMP ($xxFF) and for ($FF),Y alike.
Address Cpu::wordWithinPage(Address address)
{
    const Byte low = m_bus.read(address);
    return low | m_bus.read((address & 0xFF00) | Byte(address + 1)) << 8;
}

void Cpu::pushWord(Address value)
{
    push(value >> 8);
    push(Byte(value));
}

Address Cpu::pullWord()
{
    const Byte low = pull();
    return low | pull() << 8;
}

} // namespace kz::atari
