#include "app/studio/widgets/dock_title.h"

#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/theme.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QPainter>
#include <QToolButton>

namespace kz {
namespace {

constexpr int gripHeight = 9;
constexpr int padding = 8;

} // namespace

DockTitle::DockTitle(QDockWidget* dock) : QWidget(dock), m_dock(dock), m_close(new QToolButton(this))
{
    m_close->setIcon(themedIcon("close"));
    m_close->setIconSize({12, 12});
    m_close->setText("Close " + dock->windowTitle());
    m_close->setToolTip("Close this panel. View > Panels opens it again.");
    m_close->setFocusPolicy(Qt::NoFocus);
    connect(m_close, &QToolButton::clicked, dock, &QWidget::close);
    connect(dock, &QWidget::windowTitleChanged, this, qOverload<>(&QWidget::update));
    connect(dock, &QDockWidget::visibilityChanged, this, &QWidget::updateGeometry);
    connect(dock, &QDockWidget::dockLocationChanged, this, &QWidget::updateGeometry);
}

bool DockTitle::isTabbed() const
{
    const auto* owner = qobject_cast<const QMainWindow*>(m_dock->parentWidget());
    return owner && std::ranges::any_of(owner->tabifiedDockWidgets(m_dock),
                                        [](const QDockWidget* other) { return !other->isHidden(); });
}

QSize DockTitle::sizeHint() const
{
    return {6 * padding, isTabbed() ? gripHeight : fontMetrics().height() + padding};
}

void DockTitle::resizeEvent(QResizeEvent*)
{
    m_close->setVisible(height() > gripHeight);
    m_close->setGeometry(width() - height(), 1, height() - 2, height() - 2);
}

void DockTitle::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (height() <= gripHeight) {
        painter.fillRect(width() / 2 - 14, gripHeight / 2, 28, 2, currentTheme().line);
        return;
    }
    const QRect text = rect().adjusted(padding, 0, -height(), 0);
    painter.setPen(currentTheme().mutedText);
    painter.drawText(text, Qt::AlignVCenter,
                     fontMetrics().elidedText(m_dock->windowTitle(), Qt::ElideRight, text.width()));
}

} // namespace kz
