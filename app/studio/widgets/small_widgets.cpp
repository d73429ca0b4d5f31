#include "app/studio/widgets/small_widgets.h"

#include <QLabel>
#include <QScreen>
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

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

void resizeOnScreen(QWidget* window, QSize wanted)
{
    constexpr QSize frame{16, 40};
    window->resize(wanted.boundedTo(window->screen()->availableSize() - frame));
}

} // namespace kz
