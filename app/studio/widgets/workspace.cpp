#include "app/studio/widgets/workspace.h"

#include "app/studio/widgets/dock_title.h"

#include <QDockWidget>
#include <QLayout>
#include <QMenu>
#include <QSettings>

namespace kz {

Workspace::Workspace(const QString& title, QWidget* parent) : QMainWindow(parent)
{
    setWindowFlags(Qt::Widget);
    setWindowTitle(title);
    setObjectName(title);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
}

QMenu* Workspace::addMenu(const QString& title)
{
    return m_menus.emplace_back(new QMenu(title, this));
}

QDockWidget* Workspace::addDock(const QString& title, QWidget* content, Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(title);
    // A floating dock would stay on screen over the other workspaces.
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(new DockTitle(dock));
    dock->setWidget(content);
    dock->toggleViewAction()->setStatusTip(QString("Show or hide the %1 panel.").arg(title));
    addDockWidget(area, dock);
    return m_docks.emplace_back(dock);
}

void Workspace::saveLayout() const
{
    if (m_isLaidOut)
        QSettings().setValue(settingsKey(), saveState());
}

void Workspace::resetLayout()
{
    restoreState(m_defaultLayout);
    layout()->activate();
    sizeDocks();
}

void Workspace::showEvent(QShowEvent* event)
{
    QMainWindow::showEvent(event);
    if (std::exchange(m_isLaidOut, true))
        return;
    if (m_defaultLayout.isEmpty())
        m_defaultLayout = saveState();
    sizeDocks();
    restoreLayout();
    constexpr int mostSettlingMs = 2000;
    m_settling.setRemainingTime(mostSettlingMs);
}

void Workspace::hideEvent(QHideEvent* event)
{
    QMainWindow::hideEvent(event);
    // While it is hidden it will not hear of the window's real size, so it starts again when next shown.
    if (isSettling())
        m_isLaidOut = false;
}

void Workspace::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    if (isSettling())
        QMetaObject::invokeMethod(this, &Workspace::restoreLayout, Qt::QueuedConnection);
}

/// A desktop maximises a window only after showing it, and docks that were fitted to the smaller size would
/// be saved so.
bool Workspace::isSettling() const
{
    return !m_settling.hasExpired() && window()->isMaximized();
}

void Workspace::restoreLayout()
{
    if (restoreState(QSettings().value(settingsKey()).toByteArray()))
        layoutRestored();
    else
        sizeDocks();
}

QString Workspace::settingsKey() const
{
    return "layout/" + objectName();
}

} // namespace kz
