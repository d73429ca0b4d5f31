#pragma once

#include "atari-client/machine/chips/cpu.h"

#include <array>

namespace kz::atari {

// clang-format off
enum class Cpu::Operation : Byte {
    None,
    Adc, And, Asl, Bcc, Bcs, Beq, Bit, Bmi, Bne, Bpl, Brk, Bvc, Bvs, Clc, Cld, Cli, Clv, Cmp, Cpx,
    Cpy, Dec, Dex, Dey, Eor, Inc, Inx, Iny, Jmp, Jsr, Lda, Ldx, Ldy, Lsr, Nop, Ora, Pha, Php, Pla,
    Plp, Rol, Ror, Rti, Rts, Sbc, Sec, Sed, Sei, Sta, Stx, Sty, Tax, Tay, Tsx, Txa, Txs, Tya,
};

enum class Cpu::Mode : Byte {
    Implied, Accumulator, Immediate, Relative, ZeroPage, ZeroPageX, ZeroPageY,
    Absolute, AbsoluteX, AbsoluteY, Indirect, IndirectX, IndirectY,
};
// clang-format on

struct Opcode {
    Cpu::Operation operation = Cpu::Operation::None;
    Cpu::Mode mode = Cpu::Mode::Implied;
    Byte cycles = 0;
    /// An indexed read takes a cycle more when it crosses a page. Writes always take it.
    bool slowerAcrossPages = false;
};

extern const std::array<Opcode, 256> opcodes;

} // namespace kz::atari
