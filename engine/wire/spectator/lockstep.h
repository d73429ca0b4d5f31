#pragma once

#include "engine/sim/input.h"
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

struct LockstepFrame {
    FrameHeader header;
    int rules = firstRules; ///< The rest means nothing if these are later than newestRules.
    bool isWellFormed = false;
    GameState state; ///< Of a snapshot. It may not be sound.
    Beat beat;
    std::optional<uint32_t> checksum;
};

/// Also brings `clients` up to date.
LockstepFrame decodeLockstep(QByteArrayView payload, std::vector<ClientInfo>& clients,
                             Fields* fields = nullptr);

} // namespace kz::spectator
