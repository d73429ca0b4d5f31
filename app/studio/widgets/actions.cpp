#include "app/studio/widgets/actions.h"

#include "app/studio/widgets/icons.h"

#include <QAbstractSpinBox>
#include <QApplication>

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
    // Neither a shortcut nor a tool button takes the focus, so a number just typed would not yet count.
    QObject::connect(action, &QAction::triggered, owner, [] {
        if (auto* field = qobject_cast<QAbstractSpinBox*>(QApplication::focusWidget()))
            field->interpretText();
    });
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

QString plainToolTip(const QString& text)
{
    constexpr int longestUnwrapped = 60;
    const bool wraps = text.size() > longestUnwrapped && !text.contains('\n');
    if (text.isEmpty())
        return {};
    return QString("<p style='white-space:%1'>%2</p>").arg(wraps ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

} // namespace kz
