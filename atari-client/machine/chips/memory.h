#pragma once

#include "atari-client/machine/os/rom.h"

namespace kz::atari {

/// 64 KB of RAM, with the OS over the top quarter unless PORTB switches it out.
struct Memory {
    std::array<Byte, 0x10000> ram{};
    bool romEnabled = true;
    Rom rom;

    static bool isChip(Address address) { return address >= 0xD000 && address < 0xD800; }
    bool isRom(Address address) const { return address >= Rom::start && romEnabled; }

    Byte read(Address address) const { return isRom(address) ? rom.read(address) : ram[address]; }
    Address ramWord(Address address) const { return ram[address] | ram[Address(address + 1)] << 8; }
};

} // namespace kz::atari
