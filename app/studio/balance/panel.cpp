#include "app/studio/balance/panel.h"

#include "app/studio/plot/plot.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

namespace kz {

Panel::Panel(const std::vector<View>& views, QWidget* parent) : QFrame(parent)
{
    auto* header = new QHBoxLayout;
    auto* pages = new QStackedWidget;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 4);
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(pages, 1);
    header->setSpacing(4);

    QTabBar* tabs = nullptr;
    if (views.size() > 1) {
        tabs = new QTabBar;
        tabs->setUsesScrollButtons(false);
        tabs->setAccessibleName("Plot");
        header->addWidget(tabs);
    } else {
        auto* title = new QLabel(views.front().title);
        title->setProperty("role", "heading");
        title->setContentsMargins(6, 5, 6, 5);
        header->addWidget(title);
    }
    header->addStretch();
    for (const View& view : views) {
        const int index = pages->addWidget(view.content);
        QList<QWidget*> controls = view.controls;
        if (auto* plot = qobject_cast<Plot*>(view.content))
            controls << exportButton(
                *plot, [plot] { plot->exportPng(); }, [plot] { plot->exportCsv(); });
        for (QWidget* control : controls) {
            header->addWidget(control);
            control->setVisible(index == 0);
            connect(pages, &QStackedWidget::currentChanged, control,
                    [control, index](int current) { control->setVisible(current == index); });
        }
        if (tabs)
            tabs->addTab(view.title);
    }
    if (tabs)
        connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
}

void Panel::paintEvent(QPaintEvent*)
{
    constexpr double radius = 6;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blended(currentTheme().window, currentTheme().line, 0.7));
    painter.setBrush(currentTheme().surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

QWidget* exportButton(const QWidget& subject, const std::function<void()>& asPng,
                      const std::function<void()>& asCsv)
{
    auto* button = new QToolButton;
    button->setIcon(themedIcon("export"));
    button->setAccessibleName("Export " + subject.accessibleName());
    button->setToolTip("Export this plot as PNG or CSV");
    QObject::connect(button, &QToolButton::clicked, &subject, [button, asPng, asCsv] {
        QMenu menu;
        menu.addAction("Export as &PNG…", asPng);
        menu.addAction("Export as &CSV…", asCsv);
        menu.exec(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

} // namespace kz
