#include "app/studio/shell/window_frame.h"

#include "app/studio/document/world_document.h"
#include "app/studio/shell/about.h"
#include "app/studio/shell/key_fallback.h"
#include "app/studio/shell/manual_window.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/banner.h"
#include "app/studio/widgets/theme.h"
#include "app/studio/widgets/workspace.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr int noticeMs = 6000;
constexpr int leastWorkspaceHeight = 400;
constexpr QSize preferredSize{1366, 768};

/// In the order of ThemeChoice. The ids are what the settings store.
constexpr std::array<ActionSpec, 3> themeActions{{
    {"theme.system", "Follow the &System", "", "Be light or dark as the desktop is."},
    {"theme.light", "&Light", "", "Use the light theme."},
    {"theme.dark", "&Dark", "", "Use the dark theme."},
}};

} // namespace

WindowFrame::WindowFrame(WorldDocument& document)
    : m_pages(new QStackedWidget)
    , m_banner(new Banner)
    , m_topBar(addToolBar("Workspaces"))
    , m_switcherEnd(m_topBar->addSeparator())
    , m_switches(new QActionGroup(this))
    , m_status(new QLabel)
    , m_fileMenu(menuBar()->addMenu("&File"))
    , m_editMenu(menuBar()->addMenu("&Edit"))
    , m_viewMenu(menuBar()->addMenu("&View"))
    , m_helpMenu(menuBar()->addMenu("&Help"))
    , m_panelsMenu(new QMenu("&Panels", this))
    , m_themeMenu(makeThemeMenu())
    , m_resetLayout(makeAction(
          this,
          {"view.reset-layout", "&Reset Layout", "", "Put this workspace's panels back as they first were."},
          [this] { currentWorkspace()->resetLayout(); }))
    , m_quit(makeAction(this, {"file.quit", "&Quit", "Ctrl+Q", "Close the Studio."}, [this] { close(); }))
{
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);
    setCentralWidget(centre);
    // The banner takes its space from the workspace, and never makes the window outgrow a small screen.
    centre->setMinimumHeight(leastWorkspaceHeight);
    m_pages->setMinimumHeight(1);

    m_topBar->setMovable(false);
    m_topBar->setIconSize({18, 18});
    m_topBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_topBar->toggleViewAction()->setVisible(false);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setContentsMargins(16, 0, 8, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(m_status);

    new KeyFallback(this);
    m_editMenu->addActions(makeHistoryActions(this, document.undoStack()));
    connect(document.undoStack(), &QUndoStack::indexChanged, this, [this, last = 0](int index) mutable {
        if (std::exchange(last, index) != index)
            dropOldNotice();
    });
    connect(&document, &WorldDocument::wasReset, this, &WindowFrame::dropOldNotice);
    m_helpMenu->addAction(makeAction(this,
                                     {"help.manual", "&Manual", "Shift+F1",
                                      "Read how to make, tune, host and play a game. It needs no network."},
                                     [this] { showManual(this); }));
    m_helpMenu->addAction(makeAction(
        this, {"help.shortcuts", "&Keyboard Shortcuts", "F1", "List the keys that work in this workspace."},
        [this] { showShortcuts(this); }));
    m_helpMenu->addAction(makeAction(
        this, {"help.about", "&About KillZone Studio", "", "Show the version, the licence and the credits."},
        [this] { showAbout(this); }));

    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        resize(preferredSize);
}

void WindowFrame::showOnScreen()
{
    // The title bar and the borders need space too.
    const QSize space = screen()->availableSize() - QSize(16, 48);
    if (size().boundedTo(space) != size()) {
        resize(size().boundedTo(space));
        setWindowState(Qt::WindowMaximized);
    }
    show();
}

QMenu* WindowFrame::makeThemeMenu()
{
    auto* menu = new QMenu("&Theme", this);
    auto* group = new QActionGroup(menu);
    const auto applyChosen = [group] {
        applyTheme(static_cast<ThemeChoice>(group->actions().indexOf(group->checkedAction())));
    };
    const QString stored = QSettings().value("window/theme").toString();
    for (const ActionSpec& spec : themeActions) {
        QAction* action = group->addAction(makeAction(this, spec, [applyChosen, id = spec.id] {
            QSettings().setValue("window/theme", id);
            applyChosen();
        }));
        action->setCheckable(true);
        action->setChecked(!group->checkedAction() || stored == spec.id);
    }
    menu->addActions(group->actions());
    applyChosen();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, applyChosen);
#endif
    return menu;
}

void WindowFrame::addWorkspace(Workspace* workspace)
{
    const int index = m_pages->addWidget(workspace);
    const QByteArray title = workspace->windowTitle().toUtf8();
    const QByteArray id = "workspace." + title.toLower();
    const QByteArray shortcut = "Ctrl+" + QByteArray::number(index + 1);
    const QByteArray help = "Go to the " + title + " workspace.";
    QAction* action = m_switches->addAction(
        makeAction(this, {id, title, shortcut, help}, [this, workspace] { showWorkspace(workspace); }));
    action->setCheckable(true);
    action->setIcon(workspace->icon());
    m_topBar->insertAction(m_switcherEnd, action);

    connect(workspace, &Workspace::statusChanged, this, [this, workspace](const QString& text) {
        m_statuses[workspace] = text;
        if (workspace == currentWorkspace())
            m_status->setText(text);
    });
    connect(workspace, &Workspace::notice, this, &WindowFrame::showNotice);
    connect(workspace, &Workspace::noticeOutdated, this, &WindowFrame::dropOldNotice);
    showWorkspace(currentWorkspace());
}

void WindowFrame::showWorkspace(Workspace* workspace)
{
    if (workspace != currentWorkspace())
        dropOldNotice();
    // In this order, since the workspace that is left may report its status as it hides.
    m_pages->setCurrentWidget(workspace);
    m_status->setText(m_statuses.value(workspace));
    m_switches->actions().at(m_pages->currentIndex())->setChecked(true);
    if (workspace->centralWidget())
        workspace->centralWidget()->setFocus();
    fillMenus();
}

Workspace* WindowFrame::currentWorkspace() const
{
    return qobject_cast<Workspace*>(m_pages->currentWidget());
}

void WindowFrame::showNotice(const QString& text)
{
    statusBar()->showMessage(text, noticeMs);
    m_noticeIsNew = true;
    QTimer::singleShot(0, this, [this] { m_noticeIsNew = false; });
}

void WindowFrame::dropOldNotice()
{
    if (!m_noticeIsNew)
        statusBar()->clearMessage();
}

void WindowFrame::addToTopBar(QWidget* widget)
{
    m_topBar->addWidget(widget);
}

void WindowFrame::addMenu(QMenu* menu)
{
    m_lastingMenus << menu;
    fillMenus();
}

void WindowFrame::fillMenus()
{
    for (const auto& [menu, action] : std::exchange(m_borrowed, {})) {
        menu->removeAction(action);
        if (action->isSeparator() && action->parent() == menu)
            delete action;
    }
    const auto lend = [this](QMenu* menu, const QList<QAction*>& entries) {
        m_borrowed.emplace_back(menu, menu->addSeparator());
        for (QAction* entry : entries) {
            menu->addAction(entry);
            m_borrowed.emplace_back(menu, entry);
        }
    };
    lend(m_viewMenu, m_switches->actions());

    const QList<QMenu*> shared{m_fileMenu, m_editMenu, m_viewMenu};
    QList<QMenu*> inBar = shared;
    m_panelsMenu->clear();
    if (const Workspace* workspace = currentWorkspace()) {
        for (QMenu* menu : workspace->menus()) {
            const auto namesake = std::ranges::find(shared, menu->title(), &QMenu::title);
            if (namesake == shared.end())
                inBar << menu;
            else
                lend(*namesake, menu->actions());
        }
        for (const QDockWidget* dock : workspace->docks())
            m_panelsMenu->addAction(dock->toggleViewAction());
    }
    lend(m_viewMenu, {m_panelsMenu->menuAction(), m_resetLayout, m_themeMenu->menuAction()});
    lend(m_fileMenu, {m_quit});

    menuBar()->clear();
    for (QMenu* menu : inBar + m_lastingMenus + QList{m_helpMenu})
        menuBar()->addMenu(menu);
}

void WindowFrame::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("window/geometry", saveGeometry());
    for (const Workspace* workspace : findChildren<Workspace*>())
        workspace->saveLayout();
    QMainWindow::closeEvent(event);
}

} // namespace kz
