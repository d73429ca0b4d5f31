#pragma once

#include <QDeadlineTimer>
#include <QIcon>
#include <QMainWindow>

namespace kz {

/// One of the window's pages: a central widget, docks that move and are remembered, and menus of its own.
/// It also works as a window by itself, as in tests.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    /// `title` is shown in the switcher, and keys the remembered layout.
    explicit Workspace(const QString& title, QWidget* parent = nullptr);

    /// For the switcher. It is not the window icon, which the workspace's dialogs would inherit.
    const QIcon& icon() const { return m_icon; }
    /// Shown in the menu bar while this workspace is. The entries of one titled "&File", "&Edit" or "&View"
    /// join the window's menu of that name.
    const QList<QMenu*>& menus() const { return m_menus; }
    const QList<QDockWidget*>& docks() const { return m_docks; }

    void saveLayout() const;
    void resetLayout();

signals:
    /// Plain text for the right of the status bar, such as the cell under the pointer.
    void statusChanged(const QString& text);
    /// Plain text for the left of the status bar, for a few seconds.
    void notice(const QString& text);
    /// What the last notice advised no longer applies.
    void noticeOutdated();

protected:
    void setIcon(const QIcon& icon) { m_icon = icon; }
    QMenu* addMenu(const QString& title);
    /// `title` also keys its remembered place.
    QDockWidget* addDock(const QString& title, QWidget* content, Qt::DockWidgetArea area);
    /// Gives the docks their default sizes with resizeDocks(), once the workspace has its own.
    virtual void sizeDocks() {}
    /// The docks are now as the last run left them.
    virtual void layoutRestored() {}

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString settingsKey() const;
    bool isSettling() const;
    void restoreLayout();

    QIcon m_icon;
    QList<QMenu*> m_menus;
    QList<QDockWidget*> m_docks;
    QByteArray m_defaultLayout; ///< Empty until first shown.
    bool m_isLaidOut = false;
    QDeadlineTimer m_settling;
};

} // namespace kz
