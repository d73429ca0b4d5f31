#pragma once

#include "engine/sim/entity.h"

namespace kz {

/// When each entity next has something to do, so that a tick need not read the thousands that have nothing.
class Alarms {
public:
    void wakeAll(EntityId count) { m_times.assign(count, 0); }
    /// The id may be a new one.
    void wake(EntityId id)
    {
        m_times.resize(std::max<size_t>(m_times.size(), id + 1));
        m_times[id] = 0;
        m_anyWoken = true;
    }
    void set(EntityId id, GameTime time) { m_times[id] = time; }

    /// Calls `visit` in order with each id from `from` up to but not including `to` that is due when its turn
    /// comes. It calls `foresee` with an id a little earlier.
    template <typename Foresee, typename Visit>
    void forEachDue(EntityId from, EntityId to, GameTime now, const Foresee& foresee, const Visit& visit)
    {
        std::array<EntityId, 128> due{};
        while (from < to) {
            // Listed without a branch, since the processor cannot guess who is due.
            size_t count = 0;
            for (const EntityId end = std::min<EntityId>(to, from + due.size()); from < end; ++from) {
                due[count] = from;
                count += m_times[from] <= now ? 1 : 0;
            }
            for (size_t index = 0; index < count; ++index)
                foresee(due[index]);
            m_anyWoken = false;
            for (size_t index = 0; index < count && !m_anyWoken; ++index) {
                visit(due[index]);
                from = m_anyWoken ? due[index] + 1 : from;
            }
        }
    }

private:
    std::vector<GameTime> m_times;
    bool m_anyWoken = false; ///< The list of those who are due is out of date.
};

} // namespace kz
