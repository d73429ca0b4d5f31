#pragma once

#include "engine/sim/event.h"
#include "engine/sim/game_state.h"
#include "engine/wire/protocol.h"

namespace kz {

/// Counts up with each connection to a host, and is never reused.
using ClientId = uint32_t;

/// What spectators are told of a connection. Never its address or its token.
struct ClientInfo {
    ClientId id = 0;
    QString name;
    Protocol protocol = Protocol::Unknown;
    std::optional<EntityId> player;
    int budget = 0; ///< A stream player's bytes an update; otherwise 0.
    std::optional<int> pingMs;
    int64_t bytesIn = 0; ///< The host's totals.
    int64_t bytesOut = 0;

    bool operator==(const ClientInfo&) const = default;
};

/// One moment of a game as a spectator knows it, whether from deltas or from following in lockstep.
/// Each body's level, type, cell and target are valid in `world` and `bodies`, so long as it is alive.
struct GameView : PublicState {
    SharedWorld world;
    Tick tick = 0;
    bool paused = false;
    std::vector<Body> bodies; ///< By EntityId. Some are vacant, and some are dead.
    QString notice;
    std::vector<Event> events;       ///< Since the frame before.
    std::vector<ClientInfo> clients; ///< By id.

    /// Takes all but `paused`, the events and the clients.
    void show(const GameState& state);
};

} // namespace kz
