#pragma once

#include <QString>

class QAction;
class QLabel;
class QToolButton;

namespace kz {

/// Quiet, wrapped, plain text. `id` is its object name.
QLabel* hintLabel(const QString& text = {}, const char* id = "");
/// A click leaves the keyboard where it was.
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace kz
