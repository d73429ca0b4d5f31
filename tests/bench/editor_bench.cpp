#include "app/studio/editor/canvas/edit_canvas.h"
#include "app/studio/editor/edit_workspace.h"
#include "app/studio/editor/panels/problems_panel.h"
#include "app/studio/widgets/theme.h"
#include "engine/world/formats/world_file.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"

#include <QtWidgets>

#include <benchmark/benchmark.h>

// Each iteration is a real mouse event and all that follows from it in a 1920x1080 Edit workspace, repaints
// included.

namespace kz {
namespace {

class Rig {
public:
    explicit Rig(World world) : m_document(std::move(world)), m_workspace(m_document)
    {
        applyTheme(ThemeChoice::Dark);
        m_workspace.resize(1920, 1080);
        m_workspace.show();
        canvas().setGridVisible(true);
        canvas().setPagesVisible(true);
        awaitChecks();
        awaitRoutes();
    }

    EditCanvas& canvas() { return m_workspace.canvas(); }
    EditSession& session() { return m_workspace.session(); }

    void mouse(QEvent::Type type, Qt::MouseButton button, QPointF fromMiddle)
    {
        const QPointF point = canvas().rect().center() + fromMiddle;
        QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
        QCoreApplication::sendEvent(&canvas(), &event);
        QCoreApplication::processEvents();
    }

    void awaitRoutes()
    {
        while (!canvas().hasAllRoutes())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    }

    void awaitChecks()
    {
        while (!m_workspace.findChild<ProblemsPanel*>()->isCurrent())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    }

private:
    WorldDocument m_document;
    EditWorkspace m_workspace;
};

World wilds()
{
    return loadWorld(":/worlds/wilds.kzworld").world.value();
}

/// 300 patrols, each with as many points as a route may have, strewn over all of the level's ground.
World wildsWithRoutes()
{
    World world = wilds();
    Level& level = world.levels[0];
    std::vector<Cell> ground;
    forEachCell(level.terrain.bounds(), [&](Cell cell) {
        if (level.terrain.admits(Walker::Mob, cell))
            ground.push_back(cell);
    });
    QRandomGenerator random(6809);
    world.mobs.push_back({.name = "Sentry", .behaviour = Behaviour::Patrol});
    for (int count = 0; count < 300; ++count) {
        std::vector<Cell> route(maxRouteLength);
        std::ranges::generate(route, [&] { return ground[random.bounded(static_cast<int>(ground.size()))]; });
        level.spawns.push_back({.what = "Sentry", .area = Area::around(route[0], 0), .route = route});
    }
    return world;
}

void panInCircles(Rig& rig, benchmark::State& state)
{
    rig.mouse(QEvent::MouseButtonPress, Qt::MiddleButton, {});
    double angle = 0;
    for ([[maybe_unused]] auto step : state) {
        angle += 0.3;
        rig.mouse(QEvent::MouseMove, Qt::MiddleButton, QPointF(std::cos(angle), std::sin(angle)) * 100);
    }
}

/// The argument is a cell's side in pixels.
void editorPan(benchmark::State& state)
{
    Rig rig(wilds());
    rig.canvas().setCellSize(static_cast<double>(state.range()));
    panInCircles(rig, state);
}

void editorStroke(benchmark::State& state)
{
    Rig rig(wilds());
    rig.canvas().setCellSize(static_cast<double>(state.range()));
    rig.mouse(QEvent::MouseButtonPress, Qt::LeftButton, {});
    int count = 0;
    for ([[maybe_unused]] auto step : state) {
        // There and back in two terrains, so that every move changes cells.
        const bool out = ++count % 2 == 1;
        rig.session().changeBrush(
            [out](Brush& brush) { brush.tile = out ? Terrain::Water : Terrain::Cover; });
        rig.mouse(QEvent::MouseMove, Qt::LeftButton, out ? QPointF(120, 100) : QPointF());
    }
}

void editorFillAndCheck(benchmark::State& state)
{
    World world = wilds();
    world.levels[0].terrain = TerrainGrid(maxLevelSide, maxLevelSide);
    Rig rig(world);
    rig.session().setTool(ToolKind::Fill);
    for ([[maybe_unused]] auto step : state) {
        rig.session().pickTile(rig.session().level().terrain.at({}) == Terrain::Floor ? Terrain::Cover
                                                                                      : Terrain::Floor);
        rig.mouse(QEvent::MouseButtonPress, Qt::LeftButton, {});
        rig.mouse(QEvent::MouseButtonRelease, Qt::LeftButton, {});
        rig.awaitChecks();
    }
}

/// All the floor is selected, which is as ragged as a selection gets.
void editorPanWithSelection(benchmark::State& state)
{
    Rig rig(wilds());
    rig.canvas().setCellSize(static_cast<double>(state.range()));
    const TerrainGrid& terrain = rig.session().level().terrain;
    CellSet floor(terrain.bounds());
    forEachCell(terrain.bounds(), [&](Cell cell) {
        if (terrain.at(cell) == Terrain::Floor)
            floor.insert(cell);
    });
    rig.session().setSelection(floor);
    panInCircles(rig, state);
}

/// From the file's bytes to the painted level. The ways between the points are found afterwards.
void editorOpenRoutes(benchmark::State& state)
{
    const QByteArray bytes = writeWorld(wildsWithRoutes());
    Rig rig(wilds());
    for ([[maybe_unused]] auto step : state) {
        rig.session().document().reset(readWorld(bytes).world.value());
        rig.canvas().repaint();
        state.PauseTiming();
        rig.session().document().reset(wilds());
        rig.awaitChecks();
        state.ResumeTiming();
    }
}

/// Until every way between the points has been found, in the background, and drawn.
void editorTraceRoutes(benchmark::State& state)
{
    const World routed = wildsWithRoutes();
    Rig rig(wilds());
    for ([[maybe_unused]] auto step : state) {
        rig.session().document().reset(routed);
        rig.awaitRoutes();
        state.PauseTiming();
        rig.session().document().reset(wilds());
        rig.awaitChecks();
        state.ResumeTiming();
    }
}

void editorPanWithRoutes(benchmark::State& state)
{
    Rig rig(wildsWithRoutes());
    rig.canvas().setCellSize(static_cast<double>(state.range()));
    panInCircles(rig, state);
}

BENCHMARK(editorTraceRoutes)
    ->Iterations(1)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(editorOpenRoutes)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editorPanWithRoutes)->Arg(3)->Arg(8)->Arg(16)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK(editorPanWithSelection)
    ->Arg(1)
    ->Arg(3)
    ->Arg(6)
    ->Arg(8)
    ->Arg(16)
    ->Arg(96)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(editorPan)->Arg(1)->Arg(3)->Arg(6)->Arg(16)->Arg(96)->Unit(benchmark::kMillisecond);
BENCHMARK(editorStroke)->Arg(1)->Arg(3)->Arg(6)->Arg(16)->Arg(96)->Unit(benchmark::kMillisecond);
BENCHMARK(editorFillAndCheck)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace kz
