#pragma once

#include <cstdint>
#include <utility>

namespace kz {

/// SplitMix64: the same numbers on every platform, from one word of state.
class Random {
public:
    explicit Random(uint64_t state = 0) : m_state(state) {}

    static constexpr uint64_t scramble(uint64_t value)
    {
        value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
        return value ^ (value >> 31);
    }

    uint64_t state() const { return m_state; }
    uint64_t next() { return scramble(m_state += 0x9e3779b97f4a7c15); }
    /// From 0 to `limit` - 1. Limits here are far below 2^64, so the remainder's bias is under one in 2^32.
    int below(int64_t limit) { return static_cast<int>(next() % static_cast<uint64_t>(limit)); }
    int between(int low, int high) { return high > low ? low + below(high - low + 1) : low; }
    /// std::shuffle differs from one library to the next.
    template <typename List>
    void shuffle(List& list)
    {
        for (auto last = static_cast<int>(list.size()) - 1; last > 0; --last)
            std::swap(list[last], list[below(last + 1)]);
    }
    void stir(uint32_t entropy) { m_state = scramble(m_state ^ entropy); }

private:
    uint64_t m_state;
};

} // namespace kz
