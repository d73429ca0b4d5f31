#include "atari-client/machine/chips/opcodes.h"

namespace kz::atari {
namespace {

using enum Cpu::Operation;
using enum Cpu::Mode;
using Table = std::array<Opcode, 256>;

constexpr void addArithmetic(Table& table)
{
    int base = 0x01;
    for (const Cpu::Operation operation : {Ora, And, Eor, Adc, Sta, Lda, Cmp, Sbc}) {
        const bool reads = operation != Sta;
        table[base + 0x00] = {operation, IndirectX, 6};
        table[base + 0x04] = {operation, ZeroPage, 3};
        if (reads)
            table[base + 0x08] = {operation, Immediate, 2};
        table[base + 0x0C] = {operation, Absolute, 4};
        table[base + 0x10] = {operation, IndirectY, Byte(reads ? 5 : 6), reads};
        table[base + 0x14] = {operation, ZeroPageX, 4};
        table[base + 0x18] = {operation, AbsoluteY, Byte(reads ? 4 : 5), reads};
        table[base + 0x1C] = {operation, AbsoluteX, Byte(reads ? 4 : 5), reads};
        base += 0x20;
    }
}

constexpr void addReadModifyWrite(Table& table)
{
    using Group = std::pair<Cpu::Operation, int>;
    for (const auto& [operation, base] :
         {Group{Asl, 0x06}, {Rol, 0x26}, {Lsr, 0x46}, {Ror, 0x66}, {Dec, 0xC6}, {Inc, 0xE6}}) {
        table[base + 0x00] = {operation, ZeroPage, 5};
        if (operation != Dec && operation != Inc)
            table[base + 0x04] = {operation, Accumulator, 2};
        table[base + 0x08] = {operation, Absolute, 6};
        table[base + 0x10] = {operation, ZeroPageX, 6};
        table[base + 0x18] = {operation, AbsoluteX, 7};
    }
}

constexpr void addIndexAndBit(Table& table)
{
    using Group = std::pair<Cpu::Operation, int>;
    for (const auto& [operation, base] :
         {Group{Bit, 0x24}, {Sty, 0x84}, {Stx, 0x86}, {Ldy, 0xA4}, {Ldx, 0xA6}, {Cpy, 0xC4}, {Cpx, 0xE4}}) {
        if (base >= 0xA0)
            table[base - 0x04] = {operation, Immediate, 2};
        table[base + 0x00] = {operation, ZeroPage, 3};
        table[base + 0x08] = {operation, Absolute, 4};
    }
    table[0x94] = {Sty, ZeroPageX, 4};
    table[0x96] = {Stx, ZeroPageY, 4};
    table[0xB4] = {Ldy, ZeroPageX, 4};
    table[0xB6] = {Ldx, ZeroPageY, 4};
    table[0xBC] = {Ldy, AbsoluteX, 4, true};
    table[0xBE] = {Ldx, AbsoluteY, 4, true};
}

constexpr void addJumps(Table& table)
{
    int code = 0x10;
    for (const Cpu::Operation operation : {Bpl, Bmi, Bvc, Bvs, Bcc, Bcs, Bne, Beq}) {
        table[code] = {operation, Relative, 2};
        code += 0x20;
    }
    table[0x00] = {Brk, Implied, 7};
    table[0x20] = {Jsr, Absolute, 6};
    table[0x40] = {Rti, Implied, 6};
    table[0x60] = {Rts, Implied, 6};
    table[0x4C] = {Jmp, Absolute, 3};
    table[0x6C] = {Jmp, Indirect, 5};
}

constexpr void addImplied(Table& table)
{
    int code = 0x08;
    for (const Cpu::Operation operation :
         {Php, Clc, Plp, Sec, Pha, Cli, Pla, Sei, Dey, Tya, Tay, Clv, Iny, Cld, Inx, Sed}) {
        const bool pushes = operation == Php || operation == Pha;
        const bool pulls = operation == Plp || operation == Pla;
        table[code] = {operation, Implied, Byte(2 + pushes + 2 * pulls)};
        code += 0x10;
    }
    code = 0x8A;
    for (const Cpu::Operation operation : {Txa, Txs, Tax, Tsx, Dex, None, Nop}) {
        table[code] = {operation, Implied, 2};
        code += 0x10;
    }
}

constexpr Table makeTable()
{
    Table table{};
    addArithmetic(table);
    addReadModifyWrite(table);
    addIndexAndBit(table);
    addJumps(table);
    addImplied(table);
    return table;
}

} // namespace

constinit const std::array<Opcode, 256> opcodes = makeTable();

} // namespace kz::atari
