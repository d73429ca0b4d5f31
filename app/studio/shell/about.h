#pragma once

#include <QIcon>

namespace kz {

QIcon applicationIcon();

/// Opens the version, the licence and the credits.
void showAbout(QWidget* parent);

/// Opens a searchable list of every shortcut of `window`'s actions.
void showShortcuts(QWidget* window);

} // namespace kz
