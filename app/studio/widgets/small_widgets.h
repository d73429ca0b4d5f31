#pragma once

#include <QSize>
#include <QString>

class QAction;
class QLabel;
class QToolButton;
class QWidget;

namespace kz {

/// Quiet, wrapped, plain text. `id` is its object name.
QLabel* hintLabel(const QString& text = {}, const char* id = "");
/// A click leaves the keyboard where it was.
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// For the label of a button or a menu entry, where a lone & would vanish and underline the next letter.
QString withoutMnemonics(QString text);
/// Gives a window that size, or as much of it as fits on its screen with a title bar.
void resizeOnScreen(QWidget* window, QSize wanted);

} // namespace kz
