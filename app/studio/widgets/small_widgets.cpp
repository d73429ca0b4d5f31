#include "app/studio/widgets/small_widgets.h"

#include <QLabel>
#include <QToolButton>

namespace kz {

QLabel* hintLabel(const QString& text, const char* id)
{
    auto* label = new QLabel(text);
    label->setObjectName(id);
    label->setProperty("role", "hint");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace kz
