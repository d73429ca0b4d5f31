#include "app/studio/editor/edit_workspace.h"

#include "app/studio/art/art_editor.h"
#include "app/studio/editor/canvas/edit_canvas.h"
#include "app/studio/editor/edit_commands.h"
#include "app/studio/editor/panels/levels_panel.h"
#include "app/studio/editor/panels/match_panel.h"
#include "app/studio/editor/panels/objects_panel.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/editor/panels/problems_panel.h"
#include "app/studio/editor/panels/things_panel.h"
#include "app/studio/editor/panels/world_panel.h"
#include "app/studio/editor/selection_commands.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/banner.h"
#include "app/studio/widgets/icons.h"

#include <QtWidgets>

namespace kz {

EditWorkspace::EditWorkspace(WorldDocument& document, QWidget* parent)
    : Workspace("Edit", parent)
    , m_session(new EditSession(document, this))
    , m_canvas(new EditCanvas(*m_session))
{
    setIcon(themedIcon("brush"));
    auto* tools = new QToolBar("Tools");
    tools->setObjectName("Tools");
    tools->setMovable(false);
    tools->setIconSize({20, 20});
    tools->toggleViewAction()->setVisible(false);
    addToolBar(Qt::LeftToolBarArea, tools);
    QToolBar* options = makeCentre();

    const EditCommands commands{this, m_session, m_canvas};
    QMenu* editMenu = addMenu("&Edit");
    QMenu* viewMenu = addMenu("&View");
    commands.addTools(addMenu("&Tools"), tools);
    QMenu* brushMenu = addMenu("&Brush");
    commands.addTerrains(brushMenu);
    commands.addBrushOptions(brushMenu, options);
    addSelectionCommands(this, *m_session, *m_canvas, editMenu, options);
    commands.addView(viewMenu, options);
    m_showHeat = makeToggle(
        this,
        {"view.heat", "Show Playtest &Heat Map", "H", "Lay the last playtest from Balance over the level."},
        true, [this](bool) { showHeatMap(); });
    viewMenu->addAction(m_showHeat);
    addPanels(viewMenu);
    ArtEditor::fillMenu(addMenu("&Art"), document, this);

    connect(m_session, &EditSession::notice, this, &Workspace::notice);
    connect(m_session, &EditSession::changed, this,
            [this, inHand = std::pair(m_session->tool(), m_session->thing())]() mutable {
                if (const std::pair now(m_session->tool(), m_session->thing());
                    std::exchange(inHand, now) != now)
                    emit noticeOutdated();
            });
    connect(m_session, &EditSession::levelSwitched, this, &EditWorkspace::showHeatMap);
    connect(m_session, &EditSession::changed, this, [this] {
        if (m_canvas->hasHeatMap() != (heatMap() != nullptr))
            showHeatMap();
    });
    connect(&document, &WorldDocument::wasReset, this, [this] { setHeatMaps({}); });
    connect(m_canvas, &EditCanvas::statusChanged, this,
            [this] { emit statusChanged(m_canvas->statusText()); });
    showHeatMap();
}

EditWorkspace::~EditWorkspace()
{
    // The widgets use the session until they are gone, so it must be the last child.
    m_session->blockSignals(true);
    m_session->setParent(nullptr);
    m_session->setParent(this);
}

QToolBar* EditWorkspace::makeCentre()
{
    auto* options = new QToolBar("Brush");
    options->setIconSize({20, 20});
    auto* banner = new Banner;
    connect(m_session, &EditSession::refused, banner,
            [banner](const QString& cause) { banner->showMessage(Severity::Warning, cause); });
    connect(&m_session->document(), &WorldDocument::changed, banner, &Banner::dismiss);
    // Over the canvas, not above it, so that the map does not jump under the pointer.
    QVBoxLayout* over = tightColumn(m_canvas);
    over->addWidget(banner);
    over->addStretch();
    banner->setAttribute(Qt::WA_NoMousePropagation);
    banner->setCursor(Qt::ArrowCursor);

    auto* centre = new QWidget;
    QVBoxLayout* column = tightColumn(centre);
    column->addWidget(options);
    column->addWidget(m_canvas);
    centre->setFocusProxy(m_canvas);
    setCentralWidget(centre);
    return options;
}

void EditWorkspace::addPanels(QMenu* viewMenu)
{
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_levels = addDock("Levels", new LevelsPanel(*m_session, addMenu("&Level")), Qt::LeftDockWidgetArea);
    m_objects = addDock("Spawns and Portals", new ObjectsPanel(*m_session), Qt::LeftDockWidgetArea);
    m_things = addDock("Things", new ThingsPanel(*m_session, addMenu("Thin&gs")), Qt::RightDockWidgetArea);

    auto* history = new QUndoView(m_session->document().undoStack());
    history->setAccessibleName("History");
    history->setEmptyLabel("As opened");
    history->setUniformItemSizes(true);
    QDockWidget* match = addDock("Match", scrolling(new MatchPanel(*m_session)), Qt::RightDockWidgetArea);
    QDockWidget* rules = addDock("Rules", scrolling(new WorldPanel(*m_session)), Qt::RightDockWidgetArea);
    for (QDockWidget* dock : {match, rules, addDock("History", history, Qt::RightDockWidgetArea)})
        tabifyDockWidget(m_things, dock);
    m_things->raise();

    auto* problems = new ProblemsPanel(*m_session);
    m_problems = addDock("Problems", problems, Qt::BottomDockWidgetArea);
    connect(problems, &ProblemsPanel::problemsChanged, this, [this, problems] {
        const auto count = std::ranges::count_if(
            problems->problems(), [](const Problem& one) { return one.severity != Severity::Note; });
        m_problems->setWindowTitle(count == 0 ? QString("Problems") : QString("Problems (%1)").arg(count));
        m_canvas->setProblems(problems->problems());
    });
    connect(problems, &ProblemsPanel::partWanted, this, [this, match, rules](ParameterGroup group) {
        const bool ofMatch = group == ParameterGroup::Match || group == ParameterGroup::World;
        showPanel((ofMatch ? match : group == ParameterGroup::Rules ? rules : m_things)->widget());
    });
    viewMenu->addAction(problems->notesAction());
    viewMenu->addAction(makeAction(
        this,
        {"view.next-problem", "Go to Ne&xt Problem", "F4", "Show the place of the next problem.", "warning"},
        [problems] { problems->goToNext(); }));
}

void EditWorkspace::sizeDocks()
{
    const int letter = fontMetrics().horizontalAdvance('0');
    resizeDocks({m_levels, m_things},
                {std::min(28 * letter, width() / 5), std::min(37 * letter, width() * 3 / 10)},
                Qt::Horizontal);
    const int problemsHeight = std::max(height() / 7, 6 * fontMetrics().height());
    resizeDocks({m_levels, m_objects, m_problems}, {height() * 2 / 5, height() * 3 / 5, problemsHeight},
                Qt::Vertical);
}

void EditWorkspace::resizeEvent(QResizeEvent* event)
{
    // Smaller icons keep every tool in sight in a low window.
    constexpr int roomyHeight = 470;
    const int side = height() < roomyHeight ? 14 : 20;
    findChild<QToolBar*>("Tools")->setIconSize({side, side});
    Workspace::resizeEvent(event);
}

void EditWorkspace::setHeatMaps(const QHash<QString, HeatMap>& byLevel)
{
    m_heatMaps = byLevel;
    m_heatMaps.removeIf([](const auto& level) { return level.value().peak() == 0; });
    showHeatMap();
}

const HeatMap* EditWorkspace::heatMap() const
{
    const Level& level = m_session->level();
    const auto heat = m_heatMaps.constFind(level.name);
    const bool fits =
        heat != m_heatMaps.constEnd() && level.terrain.bounds() == Area{0, 0, heat->width, heat->height};
    return fits && m_showHeat->isChecked() ? &*heat : nullptr;
}

void EditWorkspace::showHeatMap()
{
    m_showHeat->setEnabled(!m_heatMaps.isEmpty());
    std::optional<HeatMap> shown = heatMap() ? std::optional(*heatMap()) : std::nullopt;
    // It comes unasked after a playtest, so it says how to be rid of it.
    if (shown)
        shown->title +=
            QString(" (%1 hides this)").arg(m_showHeat->shortcut().toString(QKeySequence::NativeText));
    m_canvas->setHeatMap(shown);
}

} // namespace kz
