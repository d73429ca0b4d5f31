#pragma once

#include <QVarLengthArray>

#include <algorithm>
#include <bit>

namespace kz::stream {

/// An open-addressed table, whose lookups ask few questions that the processor cannot guess.
class NumbersByKey {
public:
    /// It holds up to `most` keys, none of them UINT32_MAX, and gives `absent` for any other.
    NumbersByKey(size_t most, int absent)
        : m_shift(32 - static_cast<int>(std::bit_width(2 * most | 1)))
        , m_table(qsizetype{1} << (32 - m_shift))
    {
        std::ranges::fill(m_table, Entry{vacant, absent});
    }

    void add(uint32_t key, int number) { m_table[placeOf(key)] = {key, number}; }
    int operator[](uint32_t key) const { return m_table[placeOf(key)].number; }

private:
    static constexpr uint32_t vacant = UINT32_MAX;

    struct Entry {
        uint32_t key;
        int number;
    };

    qsizetype placeOf(uint32_t key) const
    {
        qsizetype place = key * 0x9e3779b1U >> m_shift;
        // The product is 0 if the place is vacant or is this key's.
        while (uint64_t{m_table[place].key ^ vacant} * (m_table[place].key ^ key) != 0)
            place = (place + 1) & (m_table.size() - 1);
        return place;
    }

    int m_shift;
    QVarLengthArray<Entry, 64> m_table;
};

} // namespace kz::stream
