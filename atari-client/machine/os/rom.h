#pragma once

#include "atari-client/machine/settings.h"

#include <array>
#include <span>

namespace kz::atari {

/// Our own OS, font and key table, with holes wherever a real ROM has something that ours lacks.
class Rom {
public:
    static constexpr Address start = 0xC000;

    Rom();

    bool has(Address address) const { return m_present[address - start]; }
    Byte read(Address address) const
    {
        if (!has(address))
            throwMissing(address);
        return m_bytes[address - start];
    }

private:
    void place(Address address, std::span<const Byte> bytes);
    [[noreturn]] static void throwMissing(Address address);

    std::array<Byte, 0x4000> m_bytes{};
    std::array<bool, 0x4000> m_present{};
};

} // namespace kz::atari
