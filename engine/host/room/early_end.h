#pragma once

#include "engine/sim/entity.h"

namespace kz {

class Room;

/// Ends a match that only bots are still playing, so that the people who are out need not sit through it.
class EarlyEnd {
public:
    /// Long enough for the last of them to see what happened.
    static constexpr GameTime delay = milliseconds(5000);

    /// Call it before the room advances.
    void endIfDue(Room& room);

private:
    std::optional<GameTime> m_leftToBotsSince;
};

} // namespace kz
