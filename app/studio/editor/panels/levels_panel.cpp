#include "app/studio/editor/panels/levels_panel.h"

#include "app/studio/document/new_world.h"
#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/world_edits.h"
#include "app/studio/editor/panels/level_dialogs.h"
#include "app/studio/editor/panels/level_overview.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/widgets/actions.h"

#include <QtWidgets>

namespace kz {

LevelsPanel::LevelsPanel(EditSession& session, QMenu* menu) : m_session(session)
{
    auto* overview = new LevelOverview(session);
    const auto action = [&](const ActionSpec& spec, const std::function<void()>& handler) {
        QAction* made = makeAction(this, spec, handler);
        menu->addAction(made);
        return made;
    };
    QAction* add = action(
        {"level.add", "&Add Level", "Ctrl+Shift+N", "Add an empty level the size of an Atari screen.", "add"},
        [this] { m_session.addLevel("Add level", walledFloor(pageWidth, pageHeight)); });
    QAction* generate = action(
        {"level.generate", "&Generate…", "Ctrl+Shift+G", "Start from a cave, rooms or a maze.", "generate"},
        [this] { (new GenerateDialog(m_session, this))->open(); });
    QAction* duplicate = action(
        {"level.duplicate", "D&uplicate Level", "", "Copy this level with its spawns and portals.", "copy"},
        [this] {
            const int index = m_session.levelIndex();
            m_session.document().edit("Duplicate level", [&](World& world) { duplicateLevel(world, index); });
            m_session.setLevel(index + 1);
        });
    action({"level.rename", "Re&name Level", "F2", "Portals that lead here follow the new name."},
           [this, overview] {
               showPanel(this);
               overview->editItem(overview->currentItem());
           });
    QAction* resizeAction =
        action({"level.resize", "&Resize…", "", "Change this level's width and height.", "resize"},
               [this] { (new ResizeDialog(m_session, this))->open(); });
    QAction* erase = action(
        {"level.delete", "&Delete Level", "", "Delete this level and the portals that lead to it.", "delete"},
        [this] { remove(); });
    menu->addSeparator();
    QAction* up =
        action({"level.up", "Move U&p", "Ctrl+Shift+Up", "Put this level earlier in the list.", "up"},
               [this] { shift(-1); });
    QAction* down =
        action({"level.down", "Move Do&wn", "Ctrl+Shift+Down", "Put this level later in the list.", "down"},
               [this] { shift(1); });
    overview->addActions(menu->actions());
    overview->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* previous =
        action({"level.previous", "Pre&vious Level", "PgUp", "Go to the level before this one."},
               [this] { m_session.setLevel(m_session.levelIndex() - 1); });
    QAction* next = action({"level.next", "Ne&xt Level", "PgDown", "Go to the level after this one."},
                           [this] { m_session.setLevel(m_session.levelIndex() + 1); });

    QVBoxLayout* column = tightColumn(this);
    column->addWidget(overview);
    column->addWidget(buttonRow({add, generate, duplicate, resizeAction, erase}));

    const auto refresh = [=, this] {
        const auto count = std::ssize(m_session.world().levels);
        for (QAction* grows : {add, duplicate})
            grows->setEnabled(count < maxLevels);
        for (QAction* earlier : {up, previous})
            earlier->setEnabled(m_session.levelIndex() > 0);
        for (QAction* later : {down, next})
            later->setEnabled(m_session.levelIndex() < count - 1);
        erase->setEnabled(count > 1);
    };
    connect(&session, &EditSession::changed, this, refresh);
    refresh();
}

void LevelsPanel::remove()
{
    const QString name = m_session.level().name;
    m_session.document().edit("Delete level " + name,
                              [this](World& world) { removeLevel(world, m_session.levelIndex()); });
    emit m_session.notice(
        QString("Deleted %1 and any portals that led to it. Undo brings them back.").arg(name));
}

void LevelsPanel::shift(int offset)
{
    const int from = m_session.levelIndex();
    m_session.document().edit("Reorder levels", [&](World& world) { moveLevel(world, from, from + offset); });
}

} // namespace kz
