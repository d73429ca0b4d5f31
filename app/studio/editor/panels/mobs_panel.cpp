#include "app/studio/editor/panels/mobs_panel.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/world_edits.h"
#include "app/studio/editor/panels/mob_form.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/icons.h"

#include <QtWidgets>

namespace kz {

MobsPanel::MobsPanel(EditSession& session, QMenu* menu) : m_session(session), m_list(new QListWidget)
{
    auto* form = new MobForm(session);
    QMenu* presets = menu->addMenu(themedIcon("add"), "&Add Mob Type");
    presets->menuAction()->setToolTip("Add a mob type, starting from one of the six behaviours.");
    for (size_t index = 0; index < allBehaviours.size(); ++index) {
        const BehaviourInfo& info = allBehaviours[index];
        const MobType preset = mobPreset(static_cast<Behaviour>(index));
        const QByteArray id = QByteArray("mob.add-") + info.name;
        const QByteArray label = preset.name.toUtf8() + " (" + info.name + ')';
        QAction* action =
            makeAction(this, {id, label, "", info.help}, [this, preset] { add("Add", preset); });
        action->setIcon(spriteIcon(appearanceOfGlyph(info.glyph, info.colour)));
        presets->addAction(action);
    }
    QAction* duplicate = makeAction(
        this, {"mob.duplicate", "D&uplicate Mob Type", "", "Add a mob type like this one.", "copy"},
        [this] { add("Duplicate", *m_session.mob()); });
    QAction* rename = makeAction(
        this, {"mob.rename", "Re&name Mob Type", "", "Its spawns follow the new name."}, [this, form] {
            showPanel(this);
            form->startRenaming();
        });
    QAction* erase = makeAction(
        this, {"mob.delete", "&Delete Mob Type", "", "Delete this mob type and its spawns.", "delete"},
        [this] { remove(); });
    menu->addActions({duplicate, rename, erase});

    m_list->setAccessibleName("Mob types");
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({32, 32});
    const QSize tile(fontMetrics().horizontalAdvance("Skeleton") + 4, fontMetrics().height() + 42);
    m_list->setGridSize(tile);
    m_list->setFixedHeight(2 * tile.height() + 8);
    m_list->addActions(menu->actions());
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    QToolBar* buttons = buttonRow({presets->menuAction(), duplicate, erase});
    qobject_cast<QToolButton*>(buttons->widgetForAction(presets->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);

    QVBoxLayout* column = tightColumn(this);
    column->addWidget(m_list);
    column->addWidget(buttons);
    column->addWidget(scrolling(form), 1);

    const auto enable = [=, this] {
        const bool canAdd = m_session.world().mobs.size() < maxMobTypes;
        for (QAction* preset : presets->actions())
            preset->setEnabled(canAdd);
        duplicate->setEnabled(canAdd && m_session.mob());
        rename->setEnabled(m_session.mob());
        erase->setEnabled(m_session.mob());
        refresh();
    };
    connect(m_list, &QListWidget::currentRowChanged, this, &MobsPanel::choose);
    connect(m_list, &QListWidget::itemPressed, this, [this] { choose(m_list->currentRow()); });
    connect(&session, &EditSession::changed, this, enable);
    enable();
}

void MobsPanel::refresh()
{
    const World& world = m_session.world();
    std::vector<SpawnLook> looks{{"Player", appearanceOfPlayer(world)}};
    for (int mob = 0; mob < std::ssize(world.mobs); ++mob)
        looks.push_back({world.mobs[mob].name, appearanceOfMob(world, mob)});

    const QSignalBlocker quiet(m_list);
    if (looks != m_shown) {
        setRowCount(m_list, static_cast<int>(looks.size()));
        for (int row = 0; row < m_list->count(); ++row) {
            QListWidgetItem* item = m_list->item(row);
            item->setText(looks[row].name);
            item->setToolTip(
                plainToolTip(looks[row].name + "\nClick, then click the map to place its spawn."));
            item->setIcon(spriteIcon(looks[row].appearance));
            item->setSizeHint(m_list->gridSize());
        }
        m_shown = std::move(looks);
    }
    if (const int row = m_session.mobIndex() ? *m_session.mobIndex() + 1 : 0; row != m_list->currentRow())
        m_list->setCurrentRow(row);
}

void MobsPanel::choose(int row)
{
    if (row < 0)
        return;
    m_session.pickThing(row == 0 ? ThingRef() : ThingRef{ThingKind::Mob, row - 1});
    emit m_session.notice(
        QString("Click the map to place a %1 spawn, or drag out its area.").arg(m_shown[row].name));
}

void MobsPanel::add(const QString& verb, MobType mob)
{
    const QString step = verb + ' ' + mob.name;
    mob.name = freeName(m_session.world(), NameKind::Mob, mob.name);
    m_session.document().edit(step, [&](World& world) { world.mobs.push_back(mob); });
    choose(m_list->count() - 1);
}

void MobsPanel::remove()
{
    const QString name = m_session.mob()->name;
    m_session.document().edit("Delete " + name,
                              [this](World& world) { removeMob(world, *m_session.mobIndex()); });
    emit m_session.notice(QString("Deleted %1 and its spawns. Undo brings them back.").arg(name));
}

} // namespace kz
