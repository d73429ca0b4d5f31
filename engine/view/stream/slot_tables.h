#pragma once

#include <QVarLengthArray>

#include <array>
#include <bit>

/// Two small containers for planning an update. They are cheap to make afresh, and ask few questions whose
/// answers the processor cannot guess, since wrong guesses are most of what a crowd's updates cost.
namespace kz::stream {

inline constexpr int wordBits = 64;

/// Calls `visit` with `first` plus the place of each bit that is set, in rising order.
template <typename Visit>
void forEachBit(uint64_t word, int first, const Visit& visit)
{
    for (; word != 0; word &= word - 1)
        visit(first + std::countr_zero(word));
}

class SlotSet {
public:
    void add(size_t slot) { m_words[slot / wordBits] |= uint64_t{1} << slot % wordBits; }

    /// In rising order.
    template <typename Visit>
    void forEach(const Visit& visit) const
    {
        for (int first = 0; first <= UINT8_MAX; first += wordBits)
            forEachBit(m_words[first / wordBits], first, visit);
    }

private:
    std::array<uint64_t, (UINT8_MAX + 1) / wordBits> m_words{};
};

/// An open-addressed table, for far fewer keys than it has places.
class NumbersByKey {
public:
    NumbersByKey() : m_entries(1) { m_entries[0] = {}; }

    void add(uint32_t key, int number)
    {
        m_table[placeOf(key)] = static_cast<uint16_t>(m_entries.size());
        m_entries.push_back({key, number});
    }
    /// 0 if the key has none.
    int operator[](uint32_t key) const { return m_entries[m_table[placeOf(key)]].number; }

private:
    struct Entry {
        uint32_t key;
        int number;
    };

    size_t placeOf(uint32_t key) const
    {
        size_t place = key * 0x9e3779b1U >> 20;
        // The product is 0 if the place is empty or is this key's.
        while (uint64_t{m_table[place]} * (m_entries[m_table[place]].key ^ key) != 0)
            place = (place + 1) % m_table.size();
        return place;
    }

    QVarLengthArray<Entry, 512> m_entries; ///< The first stands for every key that is absent.
    std::array<uint16_t, 4096> m_table{};
};

} // namespace kz::stream
