#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace kz {

/// Shows a blank level and the bundled worlds, and waits for a choice: a bundled world's path, or an empty
/// one for the blank. Cancel gives `nullopt`.
std::optional<QString> askWorldToStartFrom(QWidget* parent);

} // namespace kz
