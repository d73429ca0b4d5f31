#include "app/studio/editor/edit_commands.h"

#include "app/studio/editor/canvas/edit_canvas.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/number_field.h"

#include <QtWidgets>

namespace kz {
namespace {

/// In the order of ToolKind.
// clang-format off
constexpr std::array<ActionSpec, 13> toolActions{{
    {"tool.brush", "&Brush", "B", "Drag to paint. Shift+click draws a line. Right-click picks; right-drag captures a stamp.", "brush"},
    {"tool.eraser", "&Eraser", "E", "Drag to clear cells to floor.", "eraser"},
    {"tool.line", "&Line", "L", "Drag a line. Shift keeps it level or upright.", "line"},
    {"tool.rectangle", "&Rectangle", "P", "Drag a rectangle. Shift makes a square.", "rectangle"},
    {"tool.ellipse", "Elli&pse", "C", "Drag an ellipse. Shift makes a circle.", "ellipse"},
    {"tool.fill", "&Fill", "F", "Click to fill a stretch of one terrain. Shift+click fills the whole selection.", "fill"},
    {"tool.picker", "P&icker", "I", "Click to pick a terrain, or drag to capture a stamp.", "picker"},
    {"tool.select", "Rectangle &Select", "R", "Drag to select. Shift adds and Ctrl subtracts. Drag the selection to move it.", "select"},
    {"tool.wand", "&Wand", "W", "Click to select a stretch of one terrain. Shift adds and Ctrl subtracts.", "wand"},
    {"tool.objects", "Select &Objects", "S", "Drag spawns, routes and portals, or a band round several. Ctrl takes their terrain too.", "pointer"},
    {"tool.spawn", "Place Spaw&n", "M", "Click to place a spawn of the chosen mob, item or players, or drag out its area.", "spawn"},
    {"tool.route", "Draw Rou&te", "T", "Click the points that the chosen spawn's patrol walks. Right-click removes one.", "route"},
    {"tool.portal", "Pl&ace Portal", "O", "Click the entrance, then where it leads on any level. Shift adds a portal back.", "portal"},
}};
// clang-format on

/// Keeps an action or a widget in step with the session, starting now.
void follow(EditSession* session, QObject* context, const std::function<void()>& refresh)
{
    QObject::connect(session, &EditSession::changed, context, refresh);
    refresh();
}

} // namespace

void EditCommands::addTools(QMenu* menu, QToolBar* bar) const
{
    auto* group = new QActionGroup(owner);
    for (size_t index = 0; index < toolActions.size(); ++index) {
        const auto kind = static_cast<ToolKind>(index);
        if (kind == ToolKind::Select || kind == ToolKind::Objects)
            bar->addAction(menu->addSeparator());
        QAction* action = group->addAction(makeAction(owner, toolActions[index], [*this, kind, index] {
            session->setTool(kind);
            emit session->notice(toolActions[index].help);
        }));
        action->setCheckable(true);
        menu->addAction(action);
        bar->addAction(action);
    }
    follow(session, group,
           [*this, group] { group->actions().at(static_cast<int>(session->tool()))->setChecked(true); });
}

void EditCommands::addTerrains(QMenu* menu) const
{
    for (const TerrainInfo& info : allTerrains) {
        const QByteArray id = "terrain." + QByteArray(info.name).toLower();
        const QByteArray key = QByteArray::number(static_cast<int>(info.terrain) + 1);
        QAction* action = makeAction(owner, {id, info.name, key, info.help},
                                     [*this, &info] { session->pickTile(info.terrain); });
        action->setIcon(spriteIcon(appearanceOfTerrain(info.terrain)));
        action->setCheckable(true);
        menu->addAction(action);
        follow(session, action, [*this, action, &info] {
            action->setChecked(!session->brush().stamp && session->brush().tile == info.terrain);
        });
    }
}

void EditCommands::addBrushOptions(QMenu* menu, QToolBar* bar) const
{
    const auto setSize = [*this](int size) {
        session->changeBrush([size](Brush& brush) { brush.size = std::clamp(size, 1, Brush::largest); });
    };
    auto* field = new NumberField(1, Brush::largest);
    field->setAccessibleName("Brush size");
    field->setToolTip("The brush's width in cells. [ and ] change it.");
    QObject::connect(field, &NumberField::valueChanged, owner,
                     [setSize](double size) { setSize(qRound(size)); });
    follow(session, field, [*this, field] { field->showValue(session->brush().size); });
    menu->addSeparator();
    field->setPrefix("Size ");
    field->setFixedWidth(field->fontMetrics().horizontalAdvance("Size 00") + 30);
    bar->addWidget(field);
    menu->addAction(makeAction(owner,
                               {"brush.larger", "&Larger Brush", "]", "Widen the brush and the eraser."},
                               [*this, setSize] { setSize(session->brush().size + 1); }));
    menu->addAction(makeAction(owner,
                               {"brush.smaller", "&Smaller Brush", "[", "Narrow the brush and the eraser."},
                               [*this, setSize] { setSize(session->brush().size - 1); }));

    const auto option = [&](const ActionSpec& spec, bool Brush::*flag) {
        QAction* action = makeToggle(owner, spec, false, [*this, flag](bool on) {
            session->changeBrush([&](Brush& brush) { brush.*flag = on; });
        });
        menu->addAction(action);
        bar->addAction(action);
    };
    option({"brush.filled", "&Filled Shapes", "Shift+P", "Draw rectangles and ellipses solid.", "solid"},
           &Brush::filledShapes);
    option({"brush.mirror-x", "&Mirror Left and Right", "Shift+X",
            "Paint on both sides of the level at once.", "mirror-x"},
           &Brush::mirrorX);
    option({"brush.mirror-y", "Mirror &Top and Bottom", "Shift+Y",
            "Paint on both halves of the level at once.", "mirror-y"},
           &Brush::mirrorY);
}

void EditCommands::addView(QMenu* menu, QToolBar* bar) const
{
    const auto remembered = [&](const ActionSpec& spec, const std::function<void(bool)>& apply) {
        QAction* toggle = makeRememberedToggle(owner, spec, QString("edit/") + spec.id, false, apply);
        apply(toggle->isChecked());
        return toggle;
    };
    const QList<QAction*> inBar{
        remembered({"view.grid", "Show &Grid", "Ctrl+G", "Draw lines between the cells.", "grid"},
                   [*this](bool on) { canvas->setGridVisible(on); }),
        remembered({"view.screens", "Show &Atari Screens", "A",
                    "Outline the 40×20 screens that an Atari shows.", "atari"},
                   [*this](bool on) { canvas->setPagesVisible(on); }),
        makeAction(owner, {"view.fit", "&Fit Level in View", "Ctrl+/", "Show the whole level.", "fit"},
                   [*this] { canvas->fit(); })};
    bar->addSeparator();
    bar->addActions(inBar);
    menu->addActions(inBar);
    menu->addActions({
        makeAction(owner,
                   {"view.zoom-in", "Zoom &In",
                    "Ctrl++; Ctrl+=", "Enlarge the map. Ctrl+wheel zooms at the pointer.", "zoom-in"},
                   [*this] { canvas->zoomIn(); }),
        makeAction(owner, {"view.zoom-out", "Zoom &Out", "Ctrl+-", "Shrink the map.", "zoom-out"},
                   [*this] { canvas->zoomOut(); }),
        makeAction(owner, {"view.zoom-reset", "&Normal Size", "Ctrl+0", "Zoom to 100%."},
                   [*this] { canvas->resetZoom(); }),
    });
}

} // namespace kz
