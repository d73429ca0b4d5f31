#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace kz::stream {

/// Going through it asks few questions whose answers the processor cannot guess.
class SlotSet {
public:
    void add(size_t slot) { addIf(true, slot); }
    void addIf(bool belongs, size_t slot) { m_words[slot / wordBits] |= uint64_t{belongs} << slot % wordBits; }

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
