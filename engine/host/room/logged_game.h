#pragma once

#include "engine/sim/game.h"
#include "engine/wire/spectator/lockstep.h"

namespace kz {

/// A game whose every input is logged in order, for followers and recordings, and meets fresh randomness.
class LoggedGame {
public:
    LoggedGame(const SharedWorld& world, std::optional<uint64_t> seed);

    const Game& game() const { return m_game; }

    Outcome apply(const Input& input);
    void tick();
    /// What has happened since this was last called. Valid until the game next changes.
    std::span<const Event> takeNewEvents();
    /// Ends the beat, and hands over its inputs and events, which may now be published.
    std::pair<spectator::Beat, std::vector<Event>> finishBeat();

private:
    void reseedOnce();

    std::optional<uint64_t> m_seed;
    Game m_game;
    spectator::Beat m_beat;
    size_t m_eventsTaken = 0;
};

} // namespace kz
