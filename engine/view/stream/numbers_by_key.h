#pragma once

#include <QVarLengthArray>

#include <array>

namespace kz::stream {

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
