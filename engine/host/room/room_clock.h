#pragma once

#include "engine/host/room/pace.h"

#include <QElapsedTimer>
#include <QTimer>

#include <functional>
#include <optional>

namespace kz {

/// Calls for a room's beats at a steady rate, without drifting. While it is stopped it costs nothing.
class RoomClock {
public:
    /// `beat` returns the nanoseconds until the next one is due, or nothing to stop the clock. `onPace` is
    /// called when the clock falls behind, and when it keeps time again.
    RoomClock(std::function<std::optional<qint64>()> beat, std::function<void(const Pace&)> onPace);

    /// The first beat comes at once. It does nothing to a clock that is running.
    void start();

private:
    void strike();

    std::function<std::optional<qint64>()> m_beat;
    std::function<void(const Pace&)> m_onPace;
    PaceWatch m_pace;
    QTimer m_timer;
    QElapsedTimer m_elapsed; ///< Invalid while stopped.
    qint64 m_dueNs = 0;
};

} // namespace kz
