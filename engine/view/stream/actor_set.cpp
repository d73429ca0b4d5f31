#include "engine/view/stream/actor_set.h"

#include "engine/view/bucket_sort.h"

namespace kz::stream {
namespace {

constexpr int blockSize = ActorSet::blockSize;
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

/// `buckets` is whole blocks long, which lets the compiler count many at once.
int countBelow(std::span<const uint8_t> buckets, uint8_t limit)
{
    int below = 0;
    for (size_t first = 0; first < buckets.size(); first += blockSize) {
        uint8_t inBlock = 0;
        for (size_t each = 0; each < blockSize; ++each)
            inBlock += buckets[first + each] < limit ? 1 : 0;
        below += inBlock;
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
    , blocks(actors.size() / blockSize + 1)
{
    for (size_t index = 0; index < actors.size(); ++index) {
        const auto& [id, figure] = actors[index];
        indexOf.add(id, static_cast<int>(index));
        Block& block = blocks[index / blockSize];
        block.x[index % blockSize] = figure.x;
        block.y[index % blockSize] = figure.y;
        block.bucketAtCentre[index % blockSize] = rankOffset - advantageOfLook[figure.look];
    }
}

ActorSet::ActorSet()
{
    static const ActorSet none{std::vector<Actor>()};
    m_data = none.m_data;
}

ActorSet::ActorSet(std::vector<Actor> actors) : m_data(std::make_shared<const Data>(std::move(actors))) {}

ActorSet::Marks ActorSet::choose(int count, Cell centre, EntityId self, std::span<const int> incumbents) const
{
    const std::vector<Block>& blocks = m_data->blocks;
    const int selfIndex = indexOf(self);
    Marks chosen(std::ssize(blocks) * blockSize);
    const std::span<uint8_t> marks(chosen);
    std::ranges::fill(marks, Newcomer);
    for (const int index : incumbents)
        marks[index] = Incumbent;
    std::ranges::fill(marks.subspan(size()), PassedOver);
    marks[selfIndex] = PassedOver;
    if (size() - (selfIndex < size() ? 1 : 0) <= count)
        return chosen;

    Marks storage(chosen.size());
    const std::span<uint8_t> buckets(storage);
    const auto advantageOf = [](uint8_t mark) -> uint8_t {
        return mark == Incumbent ? incumbentAdvantage : 0;
    };
    const auto x = static_cast<uint8_t>(centre.x);
    const auto y = static_cast<uint8_t>(centre.y);
    for (size_t first = 0; const Block& block : blocks) {
        Column column;
        for (size_t each = 0; each < blockSize; ++each) {
            const uint8_t bucket = cappedGap(block.x[each], x) + cappedGap(block.y[each], y) +
                                   block.bucketAtCentre[each] - advantageOf(marks[first + each]);
            column[each] = bucket < rankBuckets ? bucket : rankBuckets - 1;
        }
        std::ranges::copy(column, &buckets[first]);
        first += blockSize;
    }
    std::ranges::fill(buckets.subspan(size()), rankBuckets);
    buckets[selfIndex] = rankBuckets;

    // Only those in the bucket where the slots run out need comparing.
    uint8_t last = 0;
    for (uint8_t stride = rankBuckets / 2; stride > 0; stride /= 2)
        last += countBelow(buckets, last + stride) <= count ? stride : 0;
    QVarLengthArray<std::pair<int64_t, int>, 256> rivals;
    forEachEqual(buckets, last, [&](int index) {
        const auto& [id, figure] = all()[index];
        rivals.emplace_back((rankOf(figure, centre) - advantageOf(marks[index])) * (int64_t{1} << 32) + id,
                            index);
    });
    const int left = count - countBelow(buckets, last);
    std::ranges::nth_element(rivals, rivals.begin() + left, {}, &std::pair<int64_t, int>::first);
    for (const auto& [claim, index] : std::span(rivals).first(left))
        buckets[index] = 0;
    for (size_t first = 0; first < marks.size(); first += blockSize) {
        Column column;
        for (size_t each = 0; each < blockSize; ++each)
            column[each] = marks[first + each] & (buckets[first + each] < last ? UINT8_MAX : 0);
        std::ranges::copy(column, &marks[first]);
    }
    return chosen;
}

} // namespace kz::stream
