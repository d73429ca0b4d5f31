#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace kz::stream {

/// Going through it asks few questions whose answers the processor cannot guess.
class SlotSet {
public:
    /// Of the first `count` slots, those for which `belongs` is true.
    template <typename Test>
    static SlotSet where(int count, const Test& belongs)
    {
        SlotSet set;
        for (int first = 0; first < count; first += wordBits) {
            uint64_t word = 0;
            for (int slot = std::min(count, first + wordBits) - 1; slot >= first; --slot)
                word = 2 * word + (belongs(slot) ? 1 : 0);
            set.m_words[first / wordBits] = word;
        }
        return set;
    }

    void add(size_t slot) { m_words[slot / wordBits] |= uint64_t{1} << slot % wordBits; }

    /// In rising order.
    template <typename Visit>
    void forEach(const Visit& visit) const
    {
        for (int first = 0; first <= UINT8_MAX; first += wordBits) {
            for (uint64_t word = m_words[first / wordBits]; word != 0; word &= word - 1)
                visit(first + std::countr_zero(word));
        }
    }

private:
    static constexpr int wordBits = 64;

    std::array<uint64_t, (UINT8_MAX + 1) / wordBits> m_words{};
};

} // namespace kz::stream
