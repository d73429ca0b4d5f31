#pragma once

#include "engine/sim/input.h"

namespace kz {
namespace action {

/// Does nothing. Like any action, it first gets the seat the place or the respawn that its terms promise.
struct Stay {};

struct Step {
    /// What is known of how old the player's picture was.
    struct Lag {
        uint8_t tickSeen = 0; ///< As the client claims.
        int roundTripMs = 0;  ///< The least that the host has measured, which bounds the claim.
    };

    Direction direction = Direction::Up;
    std::optional<Lag> lag;
};

/// One that comes a little before the reload ends is kept until then.
struct Fire {};

/// One that comes too early is kept until the game allows it.
/// It means nothing to one who is alive, for whom it would be a free healing and escape.
struct Respawn {};

} // namespace action

/// What a seated player can ask of its room.
using SeatAction = std::variant<action::Stay, action::Step, action::Fire, action::Respawn>;

enum class ActResult : uint8_t {
    Done,
    Fought,  ///< Done, and the seat's last fight is the one that it started.
    Ignored, ///< It means nothing now, as a step does in a paused game, and is not to be offered again.
    TooSoon  ///< The caller keeps the action, and offers it again after the next beat.
};

} // namespace kz
