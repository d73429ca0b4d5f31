#pragma once

#include <QTimer>

#include <functional>

class QWidget;

namespace kz {

/// False while a widget is hidden, or its window is minimised.
bool isOnScreen(const QWidget* widget);

/// Refreshes a widget soon after it is asked to, but no more than once an interval and never while it is out
/// of sight.
class LazyRefresh : public QObject {
public:
    LazyRefresh(QWidget* widget, int intervalMs, std::function<void()> refresh);

    void request();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void run();

    QWidget* m_widget;
    std::function<void()> m_refresh;
    int m_intervalMs;
    QTimer m_timer;
    bool m_stale = true;
};

} // namespace kz
