#pragma once

#include "engine/sim/entity.h"

namespace kz {

/// Who is where on one level, in square buckets. The order within a bucket is accidental: never let it decide
/// anything.
class SpatialIndex {
public:
    explicit SpatialIndex(const Area& bounds)
        : m_bounds(bounds)
        , m_columns((bounds.width >> shift) + 1)
        , m_buckets(m_columns * ((bounds.height >> shift) + 1))
    {}

    /// Where each id is in its bucket, which makes removal quick however many share a cell. Indexes that
    /// never hold the same id at once may share one.
    using Places = std::vector<uint32_t>;

    void insert(EntityId id, Cell cell, Places& places)
    {
        std::vector<Entry>& bucket = m_buckets[bucketOf(cell)];
        if (id >= places.size())
            places.resize(id + 1);
        places[id] = static_cast<uint32_t>(bucket.size());
        bucket.push_back(entryOf(id, cell));
    }

    void remove(EntityId id, Cell cell, Places& places)
    {
        std::vector<Entry>& bucket = m_buckets[bucketOf(cell)];
        bucket[places[id]] = bucket.back();
        places[bucket.back().id] = places[id];
        bucket.pop_back();
    }

    void move(EntityId id, Cell from, Cell to, Places& places)
    {
        if (bucketOf(from) == bucketOf(to)) {
            m_buckets[bucketOf(to)][places[id]] = entryOf(id, to);
        } else {
            remove(id, from, places);
            insert(id, to, places);
        }
    }

    /// Calls `visit(id, cell)` for each entry in the area.
    template <typename Visitor>
    void forEachIn(const Area& wanted, const Visitor& visit) const
    {
        const Area area = wanted.intersected(m_bounds);
        if (area.isEmpty())
            return;
        for (int row = area.y >> shift; row <= (area.bottom() - 1) >> shift; ++row) {
            for (int column = area.x >> shift; column <= (area.right() - 1) >> shift; ++column) {
                for (const Entry& entry : m_buckets[row * m_columns + column]) {
                    if (const Cell cell{entry.x, entry.y}; area.contains(cell))
                        visit(entry.id, cell);
                }
            }
        }
    }

private:
    struct Entry {
        EntityId id;
        uint8_t x;
        uint8_t y;
    };

    static constexpr int shift = 3;

    static Entry entryOf(EntityId id, Cell cell)
    {
        return {id, static_cast<uint8_t>(cell.x), static_cast<uint8_t>(cell.y)};
    }
    size_t bucketOf(Cell cell) const { return (cell.y >> shift) * m_columns + (cell.x >> shift); }

    Area m_bounds;
    int m_columns;
    std::vector<std::vector<Entry>> m_buckets;
};

} // namespace kz
