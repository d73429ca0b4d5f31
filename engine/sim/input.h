#pragma once

#include "engine/sim/entity.h"
#include "engine/sim/rules_version.h"

#include <variant>

namespace kz {
namespace input {

/// Fresh randomness, so that knowing the state so far does not give away the next roll.
struct Reseed {
    uint32_t entropy = 0;
};

struct Join {
    QString name;
};

struct Leave {
    EntityId player = 0;
};

/// A new body for a player, who keeps name and score. See Game::mayRespawn().
struct Respawn {
    EntityId player = 0;
};

struct Move {
    EntityId player = 0;
    Direction direction = Direction::Up;
    /// How many ticks old the player's picture was; no more than 300 ms counts. Without it, only the present
    /// does.
    std::optional<int> rewind;
};

struct Fire {
    EntityId player = 0;
};

struct Edit {
    SharedWorld world;
    int rules = world ? rulesFor(*world) : firstRules; ///< Those that the game goes on under.
};

struct Announce {
    QString text;
};

/// The host's say in a game of format 2.
struct Referee {
    enum Call : uint8_t {
        Start,       ///< Begins a match that is waiting, with whoever is there.
        Restart,     ///< Drops the match without a result, and resets the world.
        End,         ///< Ends it as if its time had run out.
        EvenOutTeams ///< Undoes the effect of transfers.
    };

    Call call = Start;
};

/// From then on, countdowns leave the teams as they are.
struct Transfer {
    EntityId player = 0;
    int team = 0;
};

} // namespace input

/// Whether a player's step ends on its cell. One that meets somebody is an attack, and the attacker stays
/// put.
constexpr bool stepAdvances(Terrain ground, bool occupied)
{
    return canStand(Walker::Player, ground) && (!occupied || ground == Terrain::Sanctuary);
}

/// Everything from outside that can change a game.
using Input = std::variant<input::Reseed, input::Join, input::Leave, input::Respawn, input::Move, input::Edit,
                           input::Announce, input::Fire, input::Referee, input::Transfer>;

} // namespace kz
