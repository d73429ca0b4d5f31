#pragma once

#include "engine/sim/entity.h"

namespace kz {

class Room;

/// Ends a match that only bots are still playing, so that the people who are out need not sit through it.
class EarlyEnd {
public:
    /// Long enough for the last of them to see what happened, and to read the warning.
    static constexpr GameTime delay = milliseconds(6000);

    /// Call it before the room advances.
    void endIfDue(Room& room);

private:
    std::optional<GameTime> m_leftToBotsSince;
    int m_announcedMatch = 0;
};

} // namespace kz
