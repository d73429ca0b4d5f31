#pragma once

#include <QHash>
#include <QMainWindow>

class QActionGroup;
class QLabel;
class QStackedWidget;

namespace kz {

class Banner;
class Workspace;
class WorldDocument;

/// The window round the workspaces: switcher, menus, banner and status bar. It knows none of them by name.
class WindowFrame : public QMainWindow {
    Q_OBJECT

public:
    explicit WindowFrame(WorldDocument& document);

    /// Shows the window, maximised if the screen is too small for it.
    void showOnScreen();

    /// Takes ownership. Its title and window icon go in the switcher, with Ctrl+1, Ctrl+2... in order.
    void addWorkspace(Workspace* workspace);
    void showWorkspace(Workspace* workspace);
    Workspace* currentWorkspace() const;

    /// Puts a widget beside the switcher, where it is always in sight.
    void addToTopBar(QWidget* widget);
    /// Adds a menu that is there in every workspace.
    void addMenu(QMenu* menu);
    /// What is added here comes before Quit.
    QMenu* fileMenu() const { return m_fileMenu; }
    /// For errors that belong to the whole window.
    Banner* banner() const { return m_banner; }
    /// Plain text in the status bar, for a few seconds or until the user edits the world or changes
    /// workspace.
    void showNotice(const QString& text);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QMenu* makeThemeMenu();
    void fillMenus();
    /// Unless it comes from the very action that is being carried out.
    void dropOldNotice();

    QStackedWidget* m_pages;
    Banner* m_banner;
    QToolBar* m_topBar;
    QAction* m_switcherEnd;
    QActionGroup* m_switches;
    QLabel* m_status;
    QHash<const Workspace*, QString> m_statuses;
    bool m_noticeIsNew = false;
    QMenu* m_fileMenu;
    QMenu* m_editMenu;
    QMenu* m_viewMenu;
    QMenu* m_helpMenu;
    QMenu* m_panelsMenu;
    QMenu* m_themeMenu;
    QAction* m_resetLayout;
    QAction* m_quit;
    QList<QMenu*> m_lastingMenus;
    QList<std::pair<QMenu*, QAction*>> m_borrowed; ///< Entries that fillMenus() put in the window's menus.
};

} // namespace kz
