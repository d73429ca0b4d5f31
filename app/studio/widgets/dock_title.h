#pragma once

#include <QWidget>

class QDockWidget;
class QToolButton;

namespace kz {

/// A dock's title and close button. Under a tab, which names the dock already, it is only a grip to drag.
class DockTitle : public QWidget {
public:
    explicit DockTitle(QDockWidget* dock);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isTabbed() const;

    QDockWidget* m_dock;
    QToolButton* m_close;
};

} // namespace kz
