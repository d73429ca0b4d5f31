#pragma once

class QMainWindow;
class QWidget;

namespace kz {

/// Whether the keyboard is in a field, or in a widget that was given to markAsTypedIn().
bool isTyping();
void markAsTypedIn(QWidget* widget);

/// The workspace or the editor that `widget` is a part of. Null in a dialog or a floating panel.
QMainWindow* workspaceOf(const QWidget* widget);

/// Takes the keyboard from `widget`, and gives it to the map or the canvas in the middle of its workspace.
void giveKeyboardBack(QWidget* widget);

} // namespace kz
