#include "engine/view/stream/actor_set.h"

#include "engine/view/bucket_sort.h"

#include <QtEndian>

namespace kz::stream {
namespace {

constexpr int shotAdvantage = 20;
/// Keeps two entities at the edge of a full set of slots from taking turns.
constexpr int incumbentAdvantage = 3;
static_assert(rankOffset > shotAdvantage + incumbentAdvantage, "Nobody is in bucket 0");

constexpr auto advantageOfLook = [] {
    std::array<uint8_t, UINT8_MAX + 1> table{};
    for (size_t look = 0; look < table.size(); ++look) {
        if (const LookClass lookClass = classOf(static_cast<uint8_t>(look)); lookClass >= LookClass::Attacker)
            table[look] = lookClass == LookClass::Attacker ? attackerAdvantage : shotAdvantage;
    }
    return table;
}();

/// Capped so that two of them and a bucket fit a byte. One alone still reaches the last bucket.
uint8_t cappedGap(uint8_t a, uint8_t b)
{
    constexpr uint8_t most = (UINT8_MAX - rankOffset) / 2;
    static_assert(most + rankOffset - shotAdvantage - incumbentAdvantage >= rankBuckets - 1);
    const uint8_t gap = (a > b ? a : b) - (a > b ? b : a);
    return gap < most ? gap : most;
}

/// Which of 64 bytes are below `limit`, found eight at a time. None is above 128, and `limit` is 1 to 128.
uint64_t bitsBelow(const uint8_t* bytes, int limit)
{
    constexpr uint64_t inEachByte = 0x0101'0101'0101'0101;
    constexpr uint64_t gatherHighBits = 0x0002'0408'1020'4081;
    uint64_t bits = 0;
    for (int first = 0; first < wordBits; first += 8) {
        const uint64_t margins = (0x7f + limit) * inEachByte - qFromLittleEndian<quint64>(bytes + first);
        bits |= (margins & 0x80 * inEachByte) * gatherHighBits >> 56 << first;
    }
    return bits;
}

/// `buckets` is whole words long, which lets the compiler count many at once.
int countBelow(std::span<const uint8_t> buckets, uint8_t limit)
{
    int below = 0;
    for (size_t first = 0; first < buckets.size(); first += wordBits) {
        uint8_t inWord = 0;
        for (size_t bit = 0; bit < wordBits; ++bit)
            inWord += buckets[first + bit] < limit ? 1 : 0;
        below += inWord;
    }
    return below;
}

} // namespace

int rankOf(const Figure& figure, Cell centre)
{
    return distance(centre, figure.cell()) - advantageOfLook[figure.look];
}

ActorSet::Data::Data(std::vector<Actor> given)
    : actors(std::move(given))
    , indexOf(actors.size(), static_cast<int>(actors.size()))
    , blocks(actors.size() / wordBits + 1)
{
    for (size_t index = 0; index < actors.size(); ++index) {
        const auto& [id, figure] = actors[index];
        indexOf.add(id, static_cast<int>(index));
        Block& block = blocks[index / wordBits];
        block.x[index % wordBits] = figure.x;
        block.y[index % wordBits] = figure.y;
        block.bucketAtCentre[index % wordBits] = rankOffset - advantageOfLook[figure.look];
    }
}

ActorSet::ActorSet()
{
    static const ActorSet none{std::vector<Actor>()};
    m_data = none.m_data;
}

ActorSet::ActorSet(std::vector<Actor> actors) : m_data(std::make_shared<const Data>(std::move(actors))) {}

ActorSet::Bits ActorSet::choose(int count, Cell centre, EntityId self, std::span<const int> incumbents) const
{
    const std::vector<Block>& blocks = m_data->blocks;
    const int selfIndex = indexOf(self);
    Bits chosen(std::ssize(blocks));
    if (size() - (selfIndex < size() ? 1 : 0) <= count) {
        std::ranges::fill(chosen, UINT64_MAX);
        chosen.back() = (uint64_t{1} << size() % wordBits) - 1;
        chosen[selfIndex / wordBits] &= ~(uint64_t{1} << selfIndex % wordBits);
        return chosen;
    }

    QVarLengthArray<uint8_t, 2048> storage(2 * chosen.size() * wordBits);
    const std::span<uint8_t> buckets = std::span(storage).first(storage.size() / 2);
    const std::span<uint8_t> advantages = std::span(storage).last(storage.size() / 2);
    std::ranges::fill(advantages, 0);
    for (const int index : incumbents)
        advantages[index] = incumbentAdvantage;
    const auto x = static_cast<uint8_t>(centre.x);
    const auto y = static_cast<uint8_t>(centre.y);
    for (size_t first = 0; const Block& block : blocks) {
        Column column;
        for (size_t bit = 0; bit < wordBits; ++bit) {
            const uint8_t bucket = cappedGap(block.x[bit], x) + cappedGap(block.y[bit], y) +
                                   block.bucketAtCentre[bit] - advantages[first + bit];
            column[bit] = bucket < rankBuckets ? bucket : rankBuckets - 1;
        }
        std::ranges::copy(column, &buckets[first]);
        first += wordBits;
    }
    std::ranges::fill(buckets.subspan(size()), rankBuckets);
    buckets[selfIndex] = rankBuckets;

    // Only those in the bucket where the slots run out need comparing.
    uint8_t last = 0;
    for (uint8_t stride = rankBuckets / 2; stride > 0; stride /= 2)
        last += countBelow(buckets, last + stride) <= count ? stride : 0;
    QVarLengthArray<std::pair<int64_t, int>, 256> rivals;
    for (int first = 0; first < std::ssize(buckets); first += wordBits) {
        const uint64_t below = bitsBelow(&buckets[first], last);
        chosen[first / wordBits] = below;
        forEachBit(bitsBelow(&buckets[first], last + 1) ^ below, first, [&](int index) {
            const auto& [id, figure] = all()[index];
            rivals.emplace_back((rankOf(figure, centre) - advantages[index]) * (int64_t{1} << 32) + id, index);
        });
    }
    const int left = count - countBelow(buckets, last);
    std::ranges::nth_element(rivals, rivals.begin() + left, {}, &std::pair<int64_t, int>::first);
    for (const auto& [claim, index] : std::span(rivals).first(left))
        chosen[index / wordBits] |= uint64_t{1} << index % wordBits;
    return chosen;
}

} // namespace kz::stream
