#include "app/studio/balance/panel.h"

#include "app/studio/plot/plot.h"
#include "app/studio/widgets/export_file.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

namespace kz {

Panel::Panel(const std::vector<View>& views, QWidget* parent) : QFrame(parent), m_header(new QHBoxLayout)
{
    auto* pages = new QStackedWidget;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 4);
    column->setSpacing(0);
    column->addLayout(m_header);
    column->addWidget(pages, 1);
    m_header->setSpacing(2);
    connect(pages, &QStackedWidget::currentChanged, this, &Panel::viewShown);

    if (views.size() > 1) {
        m_tabs = new QTabBar;
        m_tabs->setExpanding(false);
        m_tabs->setAccessibleName("Plot");
        m_header->addWidget(m_tabs);
        connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    } else {
        auto* title = new QLabel(views.front().title);
        title->setProperty("role", "heading");
        title->setContentsMargins(6, 5, 6, 5);
        m_header->addWidget(title);
    }
    auto* controlRow = new QHBoxLayout;
    controlRow->setSpacing(4);
    controlRow->addStretch();
    m_header->addLayout(controlRow);
    for (const View& view : views) {
        const int index = pages->addWidget(view.content);
        QList<QWidget*> controls = view.controls;
        if (auto* plot = qobject_cast<Plot*>(view.content))
            controls << exportButton(
                *plot, [plot] { plot->exportPng(); }, [plot] { plot->exportCsv(); });
        for (QWidget* control : controls) {
            controlRow->addWidget(control);
            control->setVisible(index == 0);
            connect(pages, &QStackedWidget::currentChanged, control,
                    [control, index](int current) { control->setVisible(current == index); });
        }
        if (m_tabs)
            m_tabs->addTab(view.title);
    }
}

void Panel::setViewOffered(int view, bool offered)
{
    if (m_tabs->isTabVisible(view) == offered)
        return;
    m_tabs->setTabVisible(view, offered);
    if (offered && view == 0)
        m_tabs->setCurrentIndex(0);
    m_tabs->updateGeometry();
}

QSize Panel::minimumSizeHint() const
{
    constexpr int narrowest = 170;
    return {narrowest, QFrame::minimumSizeHint().height()};
}

bool Panel::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        const int controls = m_header->itemAt(1)->sizeHint().width();
        const int wanted = m_header->itemAt(0)->sizeHint().width() + m_header->spacing() + controls;
        // A hidden layout does not know its own width.
        const int room = rect().marginsRemoved(layout()->contentsMargins()).width();
        // A lone button is not worth a line.
        const bool wraps = wanted > room && controls > 3 * fontMetrics().height();
        m_header->setDirection(wraps ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    }
    return QFrame::event(event);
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

FittingChoice::FittingChoice(const QString& name, const QString& help)
{
    setAccessibleName(name);
    setToolTip(help);
    connect(this, &QComboBox::currentTextChanged, this, &QWidget::updateGeometry);
}

void FittingChoice::showPopup()
{
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
    QComboBox::showPopup();
}

QSize FittingChoice::sizeFor(int textWidth) const
{
    constexpr int slack = 6;
    QStyleOptionComboBox option;
    initStyleOption(&option);
    return {style()->sizeFromContents(QStyle::CT_ComboBox, &option, {textWidth + slack, 0}, this).width(),
            QComboBox::minimumSizeHint().height()};
}

void setChoices(QComboBox& box, const QStringList& texts)
{
    int index = 0;
    if (texts.size() == box.count() &&
        std::ranges::all_of(texts, [&](const QString& text) { return box.itemText(index++) == text; }))
        return;
    const QSignalBlocker quiet(box);
    const int chosen = std::max<int>(0, texts.indexOf(box.currentText()));
    box.clear();
    box.addItems(texts);
    box.setCurrentIndex(chosen);
    box.updateGeometry();
}

QLabel* formHeading(const QString& text)
{
    auto* heading = new QLabel(text);
    heading->setTextFormat(Qt::PlainText);
    heading->setProperty("role", "heading");
    heading->setContentsMargins(0, 6, 0, 0);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return heading;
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

void exportPicture(QWidget& widget, const QString& title)
{
    QBuffer png;
    widget.grab().save(&png, "PNG");
    exportFile(&widget, title, "png", png.data());
}

} // namespace kz
