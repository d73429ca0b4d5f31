#include "app/studio/widgets/banner.h"

#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace kz {

Banner::Banner(QWidget* parent) : QFrame(parent), m_label(new QLabel), m_buttons(new QHBoxLayout)
{
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* closer = new QToolButton;
    closer->setIcon(themedIcon("close"));
    closer->setText("Dismiss");
    closer->setToolTip("Dismiss");
    connect(closer, &QToolButton::clicked, this, &Banner::dismiss);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(38, 5, 6, 5);
    row->addWidget(m_label, 1);
    row->addLayout(m_buttons);
    row->addWidget(closer);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showMessage(Severity severity, const QString& message, const std::vector<Button>& buttons)
{
    dismiss();
    m_severity = severity;
    m_label->setText(message);
    setAccessibleName(message);
    for (const Button& button : buttons) {
        auto* widget = new QPushButton(button.label);
        connect(widget, &QPushButton::clicked, this, [this, handler = button.handler] {
            dismiss();
            if (handler)
                handler();
        });
        m_buttons->addWidget(widget);
    }
    show();
}

void Banner::dismiss()
{
    hide();
    m_label->clear();
    // A button may be in the middle of its own click.
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        QWidget* button = item->widget();
        button->setParent(nullptr);
        button->deleteLater();
    }
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::paintEvent(QPaintEvent*)
{
    const QColor colour = currentTheme().*Theme::colourOf(m_severity);
    QPainter painter(this);
    painter.fillRect(rect(), blended(currentTheme().window, colour, 0.16));
    painter.fillRect(0, 0, 3, height(), colour);
    themedIcon(nameOf(m_severity), colour).paint(&painter, {12, height() / 2 - 9, 18, 18});
}

} // namespace kz
