#pragma once

#include "engine/sim/event.h"
#include "engine/view/line_format.h"

#include <deque>

namespace kz {

/// What the host has said. Each stays long enough to be read, whatever else happens, and then the next is
/// shown. One that is too long for a client comes a part at a time.
class Announcements {
public:
    void note(const Event& event);
    /// Call it once a beat, paused or not.
    void passBeat(int tickRate);

    bool isShowing() const { return !m_waiting.empty(); }
    /// These need one that is showing.
    QString text() const;
    QByteArray line(stream::LineFormat format) const;

private:
    struct Announcement {
        QString text;
        int64_t lastsUs = 0;
    };

    std::deque<Announcement> m_waiting;
    int64_t m_shownUs = 0;
};

} // namespace kz
