#include "app/studio/widgets/focus.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr const char* typedInProperty = "isTypedIn";

} // namespace

bool isTyping()
{
    const QWidget* focused = QApplication::focusWidget();
    if (const auto* box = qobject_cast<const QComboBox*>(focused))
        return box->isEditable();
    return focused && (focused->inherits("QLineEdit") || focused->inherits("QAbstractSpinBox") ||
                       focused->property(typedInProperty).toBool());
}

void markAsTypedIn(QWidget* widget)
{
    widget->setProperty(typedInProperty, true);
}

QMainWindow* workspaceOf(const QWidget* widget)
{
    while (!widget->isWindow()) {
        if (auto* workspace = qobject_cast<QMainWindow*>(widget->parentWidget()))
            return workspace;
        widget = widget->parentWidget();
    }
    return nullptr;
}

void giveKeyboardBack(QWidget* widget)
{
    const QMainWindow* workspace = workspaceOf(widget);
    if (workspace && workspace->centralWidget())
        workspace->centralWidget()->setFocus();
    else
        widget->clearFocus();
}

} // namespace kz
