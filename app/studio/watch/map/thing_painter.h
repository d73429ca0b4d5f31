#pragma once

#include "app/studio/watch/map/map_moment.h"

namespace kz {

/// What lies under the bodies: trails, worn tiles, items and laid weapons.
void paintLyingThings(QPainter& painter, const MapMoment& moment);
/// What passes over them: shots in flight, and flames.
void paintFlyingThings(QPainter& painter, const MapMoment& moment);

} // namespace kz
