#pragma once

#include <QVarLengthArray>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

namespace kz {

inline constexpr int rankBuckets = 128;

/// Ranks beyond either end share that end's bucket.
constexpr int bucketOfRank(int rank)
{
    return std::clamp(rank, 0, rankBuckets - 1);
}

/// Sorts keys that start with a rank of few values, such as a distance on a page. Dealing them into buckets
/// leaves the processor far fewer comparisons to guess. `rankOf(key)` must not fall as the key rises.
template <typename RankOf>
void sortByRank(std::span<uint64_t> keys, const RankOf& rankOf)
{
    constexpr size_t few = 12;
    constexpr int mostInABucket = 32;
    if (keys.size() <= few)
        return std::sort(keys.begin(), keys.end());
    std::array<int, rankBuckets> starts{};
    int fullest = 0;
    for (const uint64_t key : keys)
        fullest = std::max(fullest, ++starts[bucketOfRank(rankOf(key))]);
    if (fullest > mostInABucket)
        return std::sort(keys.begin(), keys.end());
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0);
    QVarLengthArray<uint64_t, 256> dealt(std::ssize(keys));
    for (const uint64_t key : keys)
        dealt[starts[bucketOfRank(rankOf(key))]++] = key;
    // An insertion sort, in which no key goes back past the start of its bucket.
    for (size_t next = 0; next < keys.size(); ++next) {
        const uint64_t key = dealt[static_cast<qsizetype>(next)];
        size_t place = next;
        for (; place > 0 && keys[place - 1] > key; --place)
            keys[place] = keys[place - 1];
        keys[place] = key;
    }
}

} // namespace kz
