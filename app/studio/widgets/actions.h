#pragma once

#include <QAction>

#include <functional>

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

/// A tooltip that shows `text` as it is, whatever markup it holds.
QString plainToolTip(const QString& text);

} // namespace kz
