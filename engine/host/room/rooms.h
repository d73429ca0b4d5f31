#pragma once

#include "engine/host/room/filler.h"
#include "engine/host/room/room.h"
#include "engine/host/room/rotation.h"

#include <deque>

namespace kz {

/// A room, with what keeps it going when nobody attends to it.
struct HostedRoom {
    HostedRoom(const RoomPlan& plan, std::optional<uint64_t> seed);

    RoomSummary summary() const;

    Room room;
    Rotation rotation;
    Filler filler;
};

/// A host's rooms. They last as long as it does.
class Rooms {
public:
    Rooms(const std::vector<RoomPlan>& plans, std::optional<uint64_t> seed);

    std::deque<HostedRoom>& all() { return m_all; }
    Room& first() { return m_all.front().room; }
    /// In any case of letters. An empty name is the first's. Null if there is none.
    HostedRoom* find(const QString& name);
    std::vector<RoomSummary> summaries() const;

private:
    std::deque<HostedRoom> m_all;
};

} // namespace kz
