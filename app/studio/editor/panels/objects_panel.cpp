#include "app/studio/editor/panels/objects_panel.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/markers.h"
#include "app/studio/editor/panels/object_forms.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {

ObjectsPanel::ObjectsPanel(EditSession& session)
    : m_session(session)
    , m_list(new QListWidget)
    , m_hint(hintLabel())
{
    m_list->setAccessibleName("Spawns and portals");
    m_list->setIconSize({20, 20});
    m_list->setUniformItemSizes(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(44);
    m_hint->setText("Nothing spawns here yet. Choose a mob or an item, then click the map.");
    m_hint->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_hint);

    auto* content = new QWidget;
    tightColumn(this)->addWidget(scrolling(content));
    QVBoxLayout* column = tightColumn(content);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->addWidget(m_list, 1);
    column->addWidget(new SpawnForm(session));
    column->addWidget(new PortalForm(session));

    // Not currentRowChanged, which also fires when the list merely gains the focus.
    connect(m_list, &QListWidget::itemSelectionChanged, this, &ObjectsPanel::choose);
    connect(&session, &EditSession::changed, this, &ObjectsPanel::refresh);
    refresh();
}

std::vector<ObjectsPanel::Row> ObjectsPanel::rows() const
{
    const Level& level = m_session.level();
    std::vector<Row> all;
    for (const SpawnLook& look : spawnLooks(m_session.world(), level)) {
        const Spawn& spawn = level.spawns[all.size()];
        QString text = look.name;
        if (spawn.count != 1 && !spawn.isForPlayers())
            text += " ×" + QString::number(spawn.count);
        text +=
            spawn.area ? QString(" at %1, %2").arg(spawn.area->x).arg(spawn.area->y) : QString(", anywhere");
        all.push_back({text, look.appearance});
    }
    for (const Portal& portal : level.portals)
        all.push_back({"Portal to " + portal.to, appearanceOfPortal(m_session.world())});
    return all;
}

void ObjectsPanel::refresh()
{
    const QSignalBlocker quiet(m_list);
    const std::vector<Row> before = std::exchange(m_shown, rows());
    setRowCount(m_list, static_cast<int>(m_shown.size()));
    for (int index = 0; index < m_list->count(); ++index) {
        const Row& row = m_shown[index];
        if (index < std::ssize(before) && before[index] == row)
            continue;
        m_list->item(index)->setText(row.text);
        m_list->item(index)->setIcon(spriteIcon(row.appearance));
    }
    m_hint->setVisible(m_shown.empty());
    showChosen();
}

void ObjectsPanel::showChosen()
{
    const int spawns = static_cast<int>(m_session.level().spawns.size());
    QItemSelection wanted;
    for (const ObjectRef object : m_session.group().objects) {
        const int row = object.index + (object.kind == ObjectRef::Kind::Portal ? spawns : 0);
        const QModelIndex index = m_list->model()->index(row, 0);
        // Neighbours share a range, since Qt is slow with thousands.
        const bool extends = !wanted.isEmpty() && wanted.last().bottom() == row - 1;
        wanted.select(extends ? QModelIndex(wanted.takeLast().topLeft()) : index, index);
    }
    QItemSelectionModel* marks = m_list->selectionModel();
    if (!wanted.isEmpty() && !marks->isSelected(wanted.front().topLeft()))
        marks->setCurrentIndex(wanted.front().topLeft(), QItemSelectionModel::NoUpdate);
    marks->select(wanted, QItemSelectionModel::ClearAndSelect);
}

void ObjectsPanel::choose()
{
    const Level& level = m_session.level();
    const int spawns = static_cast<int>(level.spawns.size());
    ObjectGroup chosen;
    int row = 0;
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes()) {
        row = index.row();
        chosen.objects.push_back(row < spawns ? ObjectRef{ObjectRef::Kind::Spawn, row}
                                              : ObjectRef{ObjectRef::Kind::Portal, row - spawns});
    }
    if (chosen.isEmpty())
        return m_session.setObject({});
    m_session.setGroup(chosen);
    if (m_session.tool() != ToolKind::Route)
        m_session.setTool(ToolKind::Objects);
    if (m_session.object())
        m_session.reveal(m_session.levelIndex(),
                         row < spawns ? spawnMarkers(level)[row] : level.portals[row - spawns].at);
}

} // namespace kz
