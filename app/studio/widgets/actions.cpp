#include "app/studio/widgets/actions.h"

#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/small_widgets.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>
#include <QPointer>
#include <QSettings>
#include <QUndoStack>

namespace kz {
namespace {

QAction* describedAction(QWidget* owner, const ActionSpec& spec)
{
    auto* action = new QAction(spec.label, owner);
    action->setObjectName(spec.id);
    action->setStatusTip(spec.help);
    if (*spec.icon)
        action->setIcon(themedIcon(spec.icon));
    // A button takes its accessible name from the icon text.
    QString heading = "<b>" + action->iconText().remove(u'…').toHtmlEscaped() + "</b>";
    if (*spec.shortcut) {
        action->setShortcuts(QKeySequence::listFromString(spec.shortcut));
        heading += "&nbsp;&nbsp;" + action->shortcut().toString(QKeySequence::NativeText).toHtmlEscaped();
    }
    action->setToolTip(heading + "<br>" + action->statusTip().toHtmlEscaped());
    owner->addAction(action);
    return action;
}

} // namespace

QAction* makeAction(QWidget* owner, const ActionSpec& spec, const std::function<void()>& handler)
{
    QAction* action = describedAction(owner, spec);
    QObject::connect(action, &QAction::triggered, owner, &finishTyping);
    QObject::connect(action, &QAction::triggered, owner, handler);
    return action;
}

QAction* makeToggle(QWidget* owner, const ActionSpec& spec, bool checked,
                    const std::function<void(bool)>& handler)
{
    QAction* action = describedAction(owner, spec);
    action->setCheckable(true);
    action->setChecked(checked);
    QObject::connect(action, &QAction::toggled, owner, handler);
    return action;
}

QAction* makeRememberedToggle(QWidget* owner, const ActionSpec& spec, const QString& settingsKey,
                              bool checkedAtFirst, const std::function<void(bool)>& handler)
{
    return makeToggle(owner, spec, QSettings().value(settingsKey, checkedAtFirst).toBool(),
                      [settingsKey, handler](bool checked) {
                          QSettings().setValue(settingsKey, checked);
                          handler(checked);
                      });
}

QList<QAction*> makeHistoryActions(QWidget* owner, QUndoStack* stack)
{
    QAction* undo =
        makeAction(owner, {"edit.undo", "&Undo", "Ctrl+Z", "Take back the last change to the world.", "undo"},
                   [stack] { stack->undo(); });
    QAction* redo =
        makeAction(owner, {"edit.redo", "&Redo", "Ctrl+Shift+Z; Ctrl+Y", "Make the change again.", "redo"},
                   [stack] { stack->redo(); });
    const auto refresh = [stack, undo, redo] {
        undo->setEnabled(stack->canUndo());
        redo->setEnabled(stack->canRedo());
        undo->setText(("&Undo " + withoutMnemonics(stack->undoText())).trimmed());
        redo->setText(("&Redo " + withoutMnemonics(stack->redoText())).trimmed());
    };
    QObject::connect(stack, &QUndoStack::indexChanged, undo, refresh);
    refresh();
    return {undo, redo};
}

void finishTyping()
{
    QWidget* focused = QApplication::focusWidget();
    if (auto* number = qobject_cast<QAbstractSpinBox*>(focused)) {
        number->interpretText();
    } else if (const QPointer line = qobject_cast<QLineEdit*>(focused); line && line->isModified()) {
        line->clearFocus();
        if (line)
            line->setFocus();
    }
}

QString plainToolTip(const QString& text)
{
    constexpr int longestUnwrapped = 60;
    const bool wraps = text.size() > longestUnwrapped && !text.contains('\n');
    if (text.isEmpty())
        return {};
    return QString("<p style='white-space:%1'>%2</p>").arg(wraps ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

} // namespace kz
