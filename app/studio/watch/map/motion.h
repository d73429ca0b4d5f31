#pragma once

#include "app/studio/watch/map/shot_motion.h"

#include <QPointF>

#include <deque>

namespace kz {

/// What the map adds between frames: entities glide to their cells, and deaths flash. Times are milliseconds
/// on any steady clock.
class Motion {
public:
    static constexpr int glideMs = 120;
    static constexpr int flashMs = 700;

    struct Flash {
        int level = 0;
        Cell attacker;
        Cell cell;
        qint64 start = 0;
        bool fatal = true; ///< Else a hit, which is slighter.
    };

    /// Everything is where the view has it at once.
    void reset(const GameView& view);
    /// `predicted` is left where move() put it.
    void follow(const GameView& view, qint64 now, std::optional<EntityId> predicted = {});
    /// A step or two is a glide; anything further is a leap.
    void move(EntityId id, int level, Cell cell, qint64 now);

    /// The top left corner of a living entity, in cells.
    QPointF position(EntityId id, qint64 now) const;
    const std::deque<Flash>& flashes() const { return m_flashes; }
    ShotMotion& shots() { return m_shots; }
    const ShotMotion& shots() const { return m_shots; }
    bool isBusy(int level, qint64 now) const
    {
        return now < m_busyUntil[level] || m_shots.isBusy(level, now);
    }

private:
    struct Glide {
        int level = -1; ///< -1 while the entity is not alive.
        Cell to;
        QPointF from;
        qint64 start = 0;
    };

    void keepBusy(int level, qint64 until) { m_busyUntil[level] = std::max(m_busyUntil[level], until); }

    std::vector<Glide> m_glides;
    std::deque<Flash> m_flashes;
    ShotMotion m_shots;
    std::array<qint64, maxLevels> m_busyUntil{};
};

} // namespace kz
