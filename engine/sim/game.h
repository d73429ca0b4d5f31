#pragma once

#include "engine/sim/board.h"
#include "engine/sim/input.h"
#include "engine/sim/minds/path_finder.h"

#include <span>

namespace kz {

class SearchBudget;

struct Outcome {
    /// False if the input changed nothing: a full game, an early step, a player who is dead or unknown.
    bool accepted = false;
    EntityId player = 0; ///< For a Join, the newcomer.
};

/// The running game: a pure function of its world, its seed and the order of apply() and tick().
class Game {
public:
    Game(SharedWorld world, uint64_t seed);
    /// Resumes from a state that isSound().
    explicit Game(GameState state) : m_board(std::move(state)) {}

    Outcome apply(const Input& input);
    /// Mobs act and time passes.
    void tick();

    /// What has happened since the events were last taken.
    std::span<const Event> events() { return m_board.events(); }
    std::vector<Event> takeEvents() { return std::exchange(m_board.events(), {}); }

    const Board& board() const { return m_board; }
    const GameState& state() const { return m_board.state(); }
    const World& world() const { return m_board.world(); }
    const Entity& entity(EntityId id) const { return m_board[id]; }
    bool isFull() const { return m_board.playerCount() >= world().rules.maxPlayers; }
    /// False while `steps_per_second` holds a player back. The caller keeps the step, and offers it again
    /// after a tick.
    bool mayStep(EntityId player) const;
    /// In format 2, only once a player is dead, has a life and has waited `respawn_ms`. In format 1, always.
    bool mayRespawn(EntityId id) const;

private:
    Outcome perform(const input::Reseed& reseed);
    Outcome perform(const input::Join& join);
    Outcome perform(const input::Leave& leave);
    Outcome perform(const input::Respawn& respawn);
    Outcome perform(const input::Move& move);
    Outcome perform(const input::Fire& fire);
    Outcome perform(const input::Edit& edit);
    Outcome perform(const input::Announce& announce);
    Outcome perform(const input::Referee& referee);
    Outcome perform(const input::Transfer& transfer);

    bool isPlayer(EntityId id) const { return id < m_board.size() && m_board[id].isPlayer(); }
    void tickEntities();
    /// Returns when it next has something to do.
    GameTime tickMob(EntityId id, SearchBudget& budget);

    Board m_board;
    PathFinder m_paths;
};

} // namespace kz
