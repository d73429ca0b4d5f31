#pragma once

#include <QAction>

#include <functional>

class QUndoStack;

namespace kz {

/// All that is said about an action, in one place.
struct ActionSpec {
    const char* id;            ///< Its object name, by which tests find it: "edit.copy".
    const char* label;         ///< With its & mnemonic.
    const char* shortcut = ""; ///< "Ctrl+G", or several: "Ctrl+Y; Ctrl+Shift+Z".
    const char* help = "";     ///< A sentence for the tooltip and the status bar.
    const char* icon = "";     ///< A name in resources/icons/icons.txt.
};

/// An action of `owner`, whose shortcut works while `owner` is shown. Put it in a menu too.
QAction* makeAction(QWidget* owner, const ActionSpec& spec, const std::function<void()>& handler);
QAction* makeToggle(QWidget* owner, const ActionSpec& spec, bool checked,
                    const std::function<void(bool)>& handler);
/// A toggle that starts as the last run left it. `handler` is called only when it changes.
QAction* makeRememberedToggle(QWidget* owner, const ActionSpec& spec, const QString& settingsKey,
                              bool checkedAtFirst, const std::function<void(bool)>& handler);
/// Undo and Redo, each named after its step.
QList<QAction*> makeHistoryActions(QWidget* owner, QUndoStack* stack);

/// Makes the field that has the keyboard hand over what has been typed in it, as it would on losing the
/// focus. Every action from makeAction() does this first, since no shortcut or tool button takes the focus.
void finishTyping();

/// A tooltip that shows `text` as it is, whatever markup it holds.
QString plainToolTip(const QString& text);

} // namespace kz
