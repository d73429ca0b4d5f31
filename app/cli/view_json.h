#pragma once

#include "engine/wire/game_view.h"

#include <QJsonObject>

namespace kz::cli {

/// One line of `watch --json`.
QJsonObject frameJson(const GameView& view, qint64 bytes);

} // namespace kz::cli
