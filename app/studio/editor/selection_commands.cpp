#include "app/studio/editor/selection_commands.h"

#include "app/studio/editor/canvas/edit_canvas.h"
#include "app/studio/editor/model/clipboard.h"
#include "app/studio/editor/model/group_edits.h"
#include "app/studio/editor/pasting.h"
#include "app/studio/widgets/actions.h"

#include <QtWidgets>

namespace kz {
namespace {

using SessionCommand = std::function<void(EditSession&)>;
using SessionTest = bool (*)(const EditSession&);

bool hasGroup(const EditSession& session)
{
    return !session.group().isEmpty();
}

CellSet everyCell(const EditSession& session)
{
    return Stamp(session.level().terrain).cells();
}

void copyGroup(EditSession& session)
{
    const ObjectGroup group = hasGroup(session) ? session.group() : ObjectGroup{{}, everyCell(session)};
    const Clipping clipping = clip(session.world(), session.level(), group);
    copyToClipboard(clipping);
    const QString cells = QString("%1 × %2 cells").arg(clipping.bounds().width).arg(clipping.bounds().height);
    const QString objects = titleOf(session.level(), {group.objects});
    if (group.objects.empty())
        emit session.notice("Copied " + cells + " as text.");
    else
        emit session.notice("Copied " + objects + (group.cells.isEmpty() ? "" : " with " + cells) + '.');
}

/// While a tool paints, a selection only confines it, and the stamp is what turns.
bool turnsGroup(const EditSession& session)
{
    return session.tool() >= ToolKind::Select && hasGroup(session);
}

void turnWhatIsInHand(EditSession& session, Turn turn)
{
    if (session.held())
        session.hold(turned(*session.held(), turn));
    else if (turnsGroup(session))
        turnGroup(session, turn);
    else
        session.changeBrush([turn](Brush& brush) { brush.stamp = brush.stamp->turned(turn); });
}

void selectAll(EditSession& session)
{
    if (session.tool() >= ToolKind::Objects)
        session.setGroup({objectsOn(session.level(), everyCell(session))});
    else
        session.setSelection(everyCell(session));
}

void invertSelection(EditSession& session)
{
    if (session.tool() < ToolKind::Objects)
        return session.setSelection(everyCell(session).without(session.selection()));
    std::vector<ObjectRef> others = objectsOn(session.level(), everyCell(session));
    std::erase_if(others, [&](ObjectRef object) { return session.group().contains(object); });
    session.setGroup({others});
}

struct SelectionActions {
    QWidget* owner;
    EditSession* session;

    QAction* make(const ActionSpec& spec, const SessionCommand& command, SessionTest applies = nullptr) const
    {
        QAction* action = makeAction(owner, spec, [edited = session, command] { command(*edited); });
        if (applies) {
            const auto refresh = [edited = session, action, applies] {
                action->setEnabled(applies(*edited));
            };
            QObject::connect(session, &EditSession::changed, action, refresh);
            refresh();
        }
        return action;
    }

    QAction* pasting(const ActionSpec& spec, PasteAs target, AskLegend ask = AskLegend::IfUnclear) const
    {
        return make(
            spec, [parent = owner, target, ask](EditSession& edited) { paste(edited, parent, target, ask); });
    }

    void addClipboard(QMenu* menu, QMenu* context) const;
    void addArranging(QMenu* menu, QMenu* context, QToolBar* bar) const;
    void addSelecting(QMenu* menu, QMenu* context, EditCanvas* canvas) const;
};

void SelectionActions::addClipboard(QMenu* menu, QMenu* context) const
{
    const auto cut = [](EditSession& edited) {
        copyGroup(edited);
        deleteGroup(edited, "Cut");
    };
    const QList<QAction*> usual{
        make({"edit.cut", "Cu&t", "Ctrl+X", "Copy what is selected, and delete it.", "cut"}, cut, hasGroup),
        make({"edit.copy", "&Copy", "Ctrl+C",
              "Copy the selected objects and cells, or else the whole level's terrain.", "copy"},
             copyGroup),
        pasting({"edit.paste", "&Paste", "Ctrl+V",
                 "Take up the objects, map or picture on the clipboard, to click into place."},
                PasteAs::Stamp)};
    menu->addActions(usual);
    context->addActions(usual);
    menu->addActions({pasting({"edit.paste-level", "Paste as a New &Level", "Ctrl+Shift+V",
                               "Add each map on the clipboard as a level."},
                              PasteAs::Levels),
                      pasting({"edit.paste-legend", "Paste with a Le&gend…", "Ctrl+Alt+V",
                               "Say what the marks of the map on the clipboard mean, and add it as a level."},
                              PasteAs::Levels, AskLegend::Always)});
    const QList<QAction*> further{
        make({"edit.duplicate", "Duplicat&e", "Ctrl+D", "Put a copy of what is selected beside it."},
             duplicateGroup, hasGroup),
        make(
            {"edit.delete", "&Delete", "Del; Backspace",
             "Delete the selected objects, and clear the selected cells to floor.", "delete"},
            [](EditSession& edited) { deleteGroup(edited, "Delete"); }, hasGroup),
        make(
            {"edit.clear-route", "Clear R&oute", "", "Remove every point of the chosen spawn's route."},
            [](EditSession& edited) {
                edited.editSpawn("Clear route", [](Spawn& spawn) { spawn.route.clear(); });
            },
            [](const EditSession& edited) { return edited.spawn() && !edited.spawn()->route.empty(); })};
    menu->addActions(further);
    context->addActions(further);
}

void SelectionActions::addArranging(QMenu* menu, QMenu* context, QToolBar* bar) const
{
    const auto turn = [this](const ActionSpec& spec, Turn how) {
        return make(
            spec, [how](EditSession& edited) { turnWhatIsInHand(edited, how); },
            [](const EditSession& edited) {
                return edited.held() || turnsGroup(edited) || edited.brush().stamp;
            });
    };
    const auto mirror = [this](const ActionSpec& spec, Turn flip) {
        return make(
            spec, [flip](EditSession& edited) { mirrorGroup(edited, flip); }, hasGroup);
    };
    const QList<QAction*> actions{
        turn({"edit.flip-x", "Flip &Horizontally", "X",
              "Swap the left and right of the stamp or the selection.", "flip-x"},
             Turn::FlipX),
        turn({"edit.flip-y", "Flip &Vertically", "Y", "Turn the stamp or the selection upside down.",
              "flip-y"},
             Turn::FlipY),
        turn({"edit.rotate-right", "Rotate &Right", "Z", "Turn the stamp or the selection clockwise.",
              "rotate"},
             Turn::Right),
        turn(
            {"edit.rotate-left", "Rotate &Left", "Shift+Z", "Turn the stamp or the selection anticlockwise."},
            Turn::Left),
        mirror({"edit.mirror-x", "Mirror to the Other &Side", "Ctrl+M",
                "Put a flipped copy of what is selected across the level's middle, left or right.",
                "mirror-x"},
               Turn::FlipX),
        mirror({"edit.mirror-y", "Mirror to the Other &End", "Ctrl+Shift+M",
                "Put a flipped copy of what is selected across the level's middle, above or below.",
                "mirror-y"},
               Turn::FlipY)};
    QMenu* arrange = menu->addMenu("&Flip and Mirror");
    arrange->addActions(actions);
    context->addSeparator();
    context->addActions(actions);
    bar->addSeparator();
    bar->addActions(actions.first(3));
}

void SelectionActions::addSelecting(QMenu* menu, QMenu* context, EditCanvas* canvas) const
{
    QAction* both =
        make({"edit.with-terrain", "Objects &with Terrain", "Shift+T",
              "Select the terrain under the chosen objects too, or the objects on the selected cells."},
             toggleGroupTerrain, hasGroup);
    both->setCheckable(true);
    QObject::connect(session, &EditSession::changed, both, [edited = session, both] {
        both->setChecked(!edited->group().objects.empty() && !edited->selection().isEmpty());
    });
    const auto cancel = [canvas](EditSession& edited) {
        if (canvas->cancel())
            return;
        if (!hasGroup(edited))
            edited.changeBrush([](Brush& brush) { brush.stamp.reset(); });
        edited.setGroup({});
    };
    menu->addSeparator();
    menu->addActions({
        make({"edit.select-all", "Select &All", "Ctrl+A",
              "Select every cell of the level or, with a tool for objects, every object."},
             selectAll),
        make({"edit.invert", "&Invert Selection", "Ctrl+I",
              "Select the cells or objects that are not selected."},
             invertSelection),
        make({"edit.select-none", "Select &None", "Ctrl+Shift+A", "Select no cells and no objects."},
             [](EditSession& edited) { edited.setGroup({}); }),
        both,
        make({"edit.cancel", "Cancel", "Esc",
              "Take back the drag or paste in progress; else drop the selection; else the stamp."},
             cancel),
    });
    context->addSeparator();
    context->addAction(both);
}

} // namespace

void addSelectionCommands(QWidget* owner, EditSession& session, EditCanvas& canvas, QMenu* menu,
                          QToolBar* bar)
{
    const SelectionActions actions{owner, &session};
    actions.addClipboard(menu, canvas.contextMenu());
    actions.addArranging(menu, canvas.contextMenu(), bar);
    actions.addSelecting(menu, canvas.contextMenu(), &canvas);
}

} // namespace kz
