#pragma once

#include "engine/sim/game.h"
#include "engine/wire/spectator/sections.h"

namespace kz::spectator {

/// One turn of the host's clock: the inputs in their order, and then a tick unless the game is paused.
struct Beat {
    std::vector<Input> inputs;
    bool ticked = false;
};

/// A payload with the whole state after a beat. The next beat starts with fresh randomness, so it foretells
/// nothing.
QByteArray encodeSnapshot(const GameState& state, bool paused, const std::vector<ClientInfo>& clients);

/// A payload for a beat that is over and has left `state`.
QByteArray encodeBeat(const Beat& beat, const GameState& state, bool paused,
                      const std::vector<ClientInfo>& clientsBefore, const std::vector<ClientInfo>& clients);

/// Follows a game by running its inputs through a simulation of its own.
class Follower {
public:
    enum class Result : uint8_t {
        InStep,
        Waiting,  ///< For a snapshot.
        Diverged, ///< The checksum or the tick differs, or the frame is malformed. Ask for a snapshot.
    };

    /// `view` changes only when the result is InStep.
    Result apply(GameView& view, QByteArrayView payload, Fields* fields = nullptr);
    /// Null unless the last result was InStep.
    const GameState* state() const { return m_game ? &m_game->state() : nullptr; }

private:
    std::optional<Game> m_game;
    std::vector<ClientInfo> m_clients;
};

} // namespace kz::spectator
