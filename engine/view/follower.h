#pragma once

#include "engine/sim/game.h"
#include "engine/view/announcements.h"
#include "engine/wire/spectator/lockstep.h"

namespace kz::spectator {

/// Follows a game by running its inputs through a simulation of its own.
class Follower {
public:
    enum class Result : uint8_t {
        InStep,
        Waiting,  ///< For a snapshot.
        Diverged, ///< The checksum or the tick differs, or the frame is malformed. Ask for a snapshot.
        TooNew,   ///< The game runs under later rules than this program has. No snapshot will help.
    };

    /// `view` changes only when the result is InStep.
    Result apply(GameView& view, QByteArrayView payload);
    /// Null unless the last result was InStep.
    const GameState* state() const { return m_game ? &m_game->state() : nullptr; }
    /// Those of the latest frame that said.
    int rules() const { return m_rules; }

private:
    std::optional<Game> m_game;
    std::vector<ClientInfo> m_clients;
    Announcements m_announcements;
    int m_rules = firstRules;
};

/// "it runs under rules 3, and this release knows them up to 2"
QString describeNewerRules(int rules);

} // namespace kz::spectator
