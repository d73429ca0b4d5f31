#pragma once

#include <QVarLengthArray>

#include <algorithm>
#include <bit>

namespace kz::stream {

/// An open-addressed table, whose lookups ask few questions that the processor cannot guess.
class NumbersByKey {
public:
    /// It holds up to `most` keys, and gives `absent` for any other.
    NumbersByKey(size_t most, int absent)
        : m_shift(32 - static_cast<int>(std::bit_width(3 * most | 1)))
        , m_table(qsizetype{1} << (32 - m_shift))
    {
        std::ranges::fill(m_table, 0);
        m_entries.reserve(static_cast<qsizetype>(most) + 1);
        m_entries.push_back({0, absent});
    }

    void add(uint32_t key, int number)
    {
        m_table[placeOf(key)] = static_cast<uint32_t>(m_entries.size());
        m_entries.push_back({key, number});
    }
    int operator[](uint32_t key) const { return m_entries[m_table[placeOf(key)]].number; }

private:
    struct Entry {
        uint32_t key;
        int number;
    };

    qsizetype placeOf(uint32_t key) const
    {
        qsizetype place = key * 0x9e3779b1U >> m_shift;
        // The product is 0 if the place is empty or is this key's.
        while (uint64_t{m_table[place]} * (m_entries[m_table[place]].key ^ key) != 0)
            place = (place + 1) & (m_table.size() - 1);
        return place;
    }

    int m_shift;
    QVarLengthArray<uint32_t, 128> m_table;
    QVarLengthArray<Entry, 64> m_entries; ///< The first stands for every key that is absent.
};

} // namespace kz::stream
