#include "app/studio/editor/canvas/edit_canvas.h"
#include "app/studio/editor/edit_workspace.h"
#include "app/studio/editor/panels/problems_panel.h"
#include "app/studio/widgets/theme.h"
#include "engine/world/formats/world_file.h"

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
