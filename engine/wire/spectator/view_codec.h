#pragma once

#include "engine/wire/spectator/sections.h"

namespace kz::spectator {

/// A payload that turns `before` into `after`.
QByteArray encodeDelta(const GameView& before, const GameView& after);
/// A payload that needs no earlier one.
QByteArray encodeKeyframe(const GameView& view);

/// The details refer to bodies, so a reader that leaves those out must leave these out too.
enum class Reading : uint8_t { Everything, NoDetails };

/// Applies a keyframe or a delta. False if it is malformed or leaves nonsense; the view is then empty until a
/// keyframe.
bool applyFrame(GameView& view, QByteArrayView payload, Fields* fields = nullptr,
                Reading reading = Reading::Everything);

} // namespace kz::spectator
