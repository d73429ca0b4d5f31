#pragma once

#include "engine/sim/event.h"
#include "engine/wire/stream/picture.h"

#include <QVarLengthArray>

namespace kz::stream {

/// A sound, and who hears it: one player, those who see a cell, or else everyone.
struct Cue {
    Sound sound = Sound::None;
    std::optional<EntityId> listener;
    std::optional<std::pair<int, Cell>> place; ///< A level and a cell.
    std::optional<EntityId> deaf;              ///< A player whose client has made the sound itself.

    bool reaches(EntityId player, const View& view) const;
};

/// The end of a match is Sound::Win, which those who did not win should hear as Sound::Lose.
QVarLengthArray<Cue, 2> cuesOf(const Event& event);

/// `nullopt` for a mob, and for the nobody behind a tile's harm.
std::optional<EntityId> playerOf(const Party& party);

} // namespace kz::stream
