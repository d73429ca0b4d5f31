#pragma once

#include "engine/world/world.h"

#include <QJsonObject>

namespace kz::web {

/// What the page tells a newcomer of a world: its name, what it is about, and what each thing in it is.
QJsonObject guideJson(const World& world);

} // namespace kz::web
