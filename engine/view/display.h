#pragma once

#include "engine/wire/game_view.h"
#include "engine/world/art/appearance.h"

/// Frames for a spectator who knows no rules, as the browser page does not. The host picks the drawings, the
/// words and the sounds: see "Display" in docs/spectator-protocol.md.
namespace kz::display {

QByteArray keyframe(const GameView& view);
QByteArray delta(const GameView& before, const GameView& after);

/// The string of a player's Drawing record, in base64.
QString drawingText(const World& world, const Appearance& appearance);

} // namespace kz::display
