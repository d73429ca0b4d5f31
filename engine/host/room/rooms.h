#pragma once

#include "engine/host/public_address.h"
#include "engine/host/room/early_end.h"
#include "engine/host/room/filler.h"
#include "engine/host/room/match_recorder.h"
#include "engine/host/room/room.h"
#include "engine/host/room/rotation.h"

#include <deque>

namespace kz {

enum class MatchCommand : uint8_t { Start, Restart, End, Skip };

/// A room, with what keeps it going when nobody attends to it.
struct HostedRoom {
    HostedRoom(const RoomPlan& plan, std::optional<uint64_t> seed);

    RoomSummary summary() const;
    /// Why it would mean nothing now, in a sentence. Empty if it can be done.
    QString objectionTo(MatchCommand command) const;
    /// It takes effect on the room's next beat.
    void obey(MatchCommand command);

    Room room;
    Rotation rotation;
    Filler filler;
    EarlyEnd earlyEnd;
    MatchRecorder recorder;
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
    /// Empty for a lone room with the usual name, which nobody need name.
    QStringList namesToTell() const;

    const PublicAddress& publicAddress() const { return m_publicAddress; }
    void setPublicAddress(const PublicAddress& address) { m_publicAddress = address; }

private:
    std::deque<HostedRoom> m_all;
    PublicAddress m_publicAddress;
};

} // namespace kz
