#include "app/studio/watch/lazy_refresh.h"

#include <QEvent>
#include <QWidget>

namespace kz {

bool isOnScreen(const QWidget* widget)
{
    return widget->isVisible() && !widget->window()->isMinimized();
}

LazyRefresh::LazyRefresh(QWidget* widget, int intervalMs, std::function<void()> refresh)
    : m_widget(widget)
    , m_refresh(std::move(refresh))
    , m_intervalMs(intervalMs)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &LazyRefresh::run);
    widget->installEventFilter(this);
}

void LazyRefresh::request()
{
    m_stale = true;
    if (!m_timer.isActive() && isOnScreen(m_widget))
        m_timer.start(0);
}

void LazyRefresh::run()
{
    if (!isOnScreen(m_widget) || !std::exchange(m_stale, false))
        return;
    m_timer.start(m_intervalMs);
    m_refresh();
}

bool LazyRefresh::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Show && m_stale)
        m_timer.start(0);
    return false;
}

} // namespace kz
