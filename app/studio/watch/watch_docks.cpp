#include "app/studio/watch/watch_docks.h"

#include "app/studio/widgets/workspace.h"

#include <QDockWidget>

namespace kz {

void WatchDocks::arrange() const
{
    constexpr int laptopHeight = 620;
    constexpr int roomyHeight = 760;
    if (workspace.window()->height() < laptopHeight)
        return stack();
    const bool isRoomy = workspace.window()->height() >= roomyHeight;
    if (isRoomy)
        workspace.resizeDocks({log, wire}, {workspace.width() / 2, workspace.width() / 2}, Qt::Horizontal);
    else
        lengthenSide();
    int side = std::min(workspace.fontMetrics().horizontalAdvance('0') * 52, workspace.width() * 3 / 10);
    const int sideHeight = isRoomy ? workspace.height() * 68 / 100 : workspace.height();
    workspace.resizeDocks({log}, {std::clamp(workspace.height() * 30 / 100, 170, 300)}, Qt::Vertical);
    // A panel above the roster takes only what it asks for.
    for (QDockWidget* dock : workspace.docks()) {
        if (workspace.dockWidgetArea(dock) == Qt::RightDockWidgetArea && dock != roster && dock != frame) {
            dock->widget()->updateGeometry(); // What it asks for may depend on the window.
            const int wanted = dock->sizeHint().height();
            side = std::max(side, dock->widget()->sizeHint().width());
            workspace.resizeDocks({dock, roster}, {wanted, std::max(1, sideHeight - wanted)}, Qt::Vertical);
        }
    }
    workspace.resizeDocks({roster}, {side}, Qt::Horizontal);
}

void WatchDocks::makeRoomFor(QDockWidget* dock) const
{
    const QSize lacking = dock->widget()->sizeHint() - dock->widget()->size();
    if (lacking.width() > 0)
        workspace.resizeDocks({dock}, {dock->width() + lacking.width()}, Qt::Horizontal);
    if (lacking.height() <= 0)
        return;
    // A side that has the whole height cannot grow, so the roster gives up the space.
    if (workspace.corner(Qt::BottomRightCorner) == Qt::RightDockWidgetArea && dock != roster)
        workspace.resizeDocks({roster}, {std::max(1, roster->height() - lacking.height())}, Qt::Vertical);
    workspace.resizeDocks({dock}, {dock->height() + lacking.height()}, Qt::Vertical);
}

void WatchDocks::closeFrame() const
{
    // Qt keeps the tabs that are behind out of the window.
    const bool wasInFront = !frame->isHidden() && frame->geometry().right() >= 0;
    const QList<QDockWidget*> others = workspace.tabifiedDockWidgets(frame);
    frame->hide();
    if (wasInFront && (others.contains(log) || others.contains(roster)))
        (others.contains(log) ? log : roster)->raise();
}

void WatchDocks::stack() const
{
    for (QDockWidget* dock : workspace.docks()) {
        if (dock != roster)
            workspace.tabifyDockWidget(roster, dock);
    }
    roster->raise();
    workspace.resizeDocks({roster}, {workspace.width() * 2 / 5}, Qt::Horizontal);
}

void WatchDocks::lengthenSide() const
{
    workspace.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    workspace.tabifyDockWidget(roster, frame); // A frame must not cover the plot that it was picked in.
    workspace.tabifyDockWidget(log, wire);
    log->raise();
}

} // namespace kz
