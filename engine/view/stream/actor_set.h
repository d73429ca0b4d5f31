#pragma once

#include "engine/view/stream/numbers_by_key.h"
#include "engine/wire/stream/picture.h"

#include <memory>
#include <span>

namespace kz::stream {

/// An actor's id is an entity's, or one of these plus a place in the state's items or shots.
inline constexpr EntityId firstItemActor = 1 << 20;
inline constexpr EntityId firstShotActor = 2 << 20;

struct Actor {
    EntityId id = 0;
    Figure figure;
};

/// Ranks are in cells of distance from the player, and the lowest matters most.
inline constexpr int attackerAdvantage = 12;
/// Added to a rank, this puts all but the rarest within the buckets of bucket_sort.h.
inline constexpr int rankOffset = 48;
int rankOf(const Figure& figure, Cell centre);

/// Calls `visit` with the place of each byte that has the value.
template <typename Visit>
void forEachEqual(std::span<const uint8_t> bytes, uint8_t value, const Visit& visit)
{
    const QByteArrayView all(bytes.data(), std::ssize(bytes));
    const auto wanted = static_cast<char>(value);
    for (qsizetype at = all.indexOf(wanted); at >= 0; at = all.indexOf(wanted, at + 1))
        visit(static_cast<int>(at));
}

/// Who and what is in a view, laid out so that each of hundreds of players can quickly pick those who matter
/// most to them. It never changes, and copies share it.
class ActorSet {
public:
    static constexpr int blockSize = 64;
    enum Mark : uint8_t { PassedOver, Newcomer, Incumbent };
    /// A Mark for each actor, and then at least one PassedOver.
    using Marks = QVarLengthArray<uint8_t, 2048>;

    ActorSet();
    explicit ActorSet(std::vector<Actor> actors);

    const std::vector<Actor>& all() const { return m_data->actors; }
    int size() const { return static_cast<int>(all().size()); }
    /// size() if it is not here.
    int indexOf(EntityId id) const { return m_data->indexOf[id]; }
    bool contains(EntityId id) const { return indexOf(id) < size(); }

    /// The `count` who most deserve a slot, `self` apart. `incumbents` are indexOf() those who have one.
    Marks choose(int count, Cell centre, EntityId self, std::span<const int> incumbents) const;

private:
    using Column = std::array<uint8_t, blockSize>;
    /// Some actors, field by field, so that the compiler ranks many at once.
    struct Block {
        Column x{};
        Column y{};
        Column bucketAtCentre{};
    };

    struct Data {
        explicit Data(std::vector<Actor> given);

        std::vector<Actor> actors;
        NumbersByKey indexOf;
        std::vector<Block> blocks;
    };

    std::shared_ptr<const Data> m_data;
};

} // namespace kz::stream
