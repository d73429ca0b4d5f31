#include "app/studio/watch/panels/roster_panel.h"

#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/panels/tables.h"

#include <QtWidgets>

namespace kz {

RosterPanel::RosterPanel(GameModel& model, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_table(makeTable("watch.roster", "Roster"))
    , m_refresh(this, 250, [this] { refresh(); })
{
    m_sorted.setSourceModel(&m_roster);
    m_sorted.setSortRole(Roster::sortRole);
    m_sorted.setSortCaseSensitivity(Qt::CaseInsensitive);
    m_table->setModel(&m_sorted);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(Roster::KillsColumn, Qt::DescendingOrder);
    // The arrow would cover a narrow column's title, so the title is underlined instead.
    QHeaderView* header = m_table->horizontalHeader();
    header->setStyleSheet(header->styleSheet() + "QHeaderView::up-arrow, QHeaderView::down-arrow "
                                                 "{ width: 0; height: 0; image: none; }");
    m_roster.markSorted(Roster::KillsColumn);
    connect(header, &QHeaderView::sortIndicatorChanged, &m_roster, &Roster::markSorted);
    header->setSectionResizeMode(Roster::NameColumn, QHeaderView::Stretch);
    for (const int column : {Roster::KillsColumn, Roster::DeathsColumn, Roster::StreakColumn})
        sizeColumn(m_table, column, "9999");
    sizeColumn(m_table, Roster::PingColumn, "999 ms");
    sizeColumn(m_table, Roster::BytesColumn, "999.9 kB");
    sizeColumn(m_table, Roster::ProtocolColumn, "spectator");
    sizeColumn(m_table, Roster::TeamColumn, "Yellow");
    for (int place = 1; const int column :
                        {Roster::TeamColumn, Roster::PointsColumn, Roster::LivesColumn, Roster::HoldsColumn})
        header->moveSection(header->visualIndex(column), place++);
    sizeColumn(m_table, Roster::PointsColumn, "9999");
    sizeColumn(m_table, Roster::LivesColumn, "99");
    m_table->setColumnWidth(Roster::HoldsColumn, 8 + 18 * Roster::mostHoldingsShown);
    chooseColumns();
    showWhenEmpty(m_table, "Players and spectators are listed here once you host or watch a game.");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_table);

    connect(&model, &GameModel::changed, this, [this] { m_refresh.request(); });
    connect(&model, &GameModel::selectionChanged, this, &RosterPanel::showSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RosterPanel::picked);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (const auto player = memberAt(index).player)
            emit followRequested(*player);
    });
}

const Roster::Member& RosterPanel::memberAt(const QModelIndex& index) const
{
    return m_roster.member(m_sorted.mapToSource(index).row());
}

void RosterPanel::chooseColumns()
{
    const bool isGame = m_model.looks().isGame();
    const World none;
    const World& world = isGame ? *m_model.view().world : none;
    const bool carries = std::ranges::any_of(
        world.items, [](const ItemType& item) { return item.carry > 0 || !item.team.isEmpty(); });
    std::array<bool, Roster::ColumnCount> wanted{};
    wanted.fill(true);
    wanted[Roster::TeamColumn] = world.teams.size() > 1;
    wanted[Roster::PointsColumn] = isGame;
    wanted[Roster::LivesColumn] = world.match && world.player.lives > 0;
    wanted[Roster::HoldsColumn] = carries;

    // The game's columns come first. Of the others, those that leave the names no space give way.
    int spare = m_table->viewport()->width() - fontMetrics().horizontalAdvance('0') * 12;
    const bool sortedByPoints = m_table->horizontalHeader()->sortIndicatorSection() == Roster::PointsColumn;
    for (const int column :
         {Roster::PointsColumn, Roster::TeamColumn, Roster::LivesColumn, Roster::HoldsColumn,
          Roster::KillsColumn, Roster::DeathsColumn, Roster::PingColumn, Roster::ProtocolColumn,
          Roster::BytesColumn, Roster::StreakColumn}) {
        if (!m_table->isColumnHidden(column))
            m_widths[column] = m_table->columnWidth(column);
        spare -= wanted[column] ? m_widths[column] : 0;
        m_table->setColumnHidden(column, !wanted[column] || (spare < 0 && column < Roster::TeamColumn));
    }
    if (std::exchange(m_showsGame, isGame) != isGame && isGame != sortedByPoints)
        m_table->sortByColumn(isGame ? Roster::PointsColumn : Roster::KillsColumn, Qt::DescendingOrder);
}

void RosterPanel::resizeEvent(QResizeEvent*)
{
    m_refresh.request();
}

void RosterPanel::refresh()
{
    const QScopedValueRollback guard(m_refreshing, true);
    m_roster.show(m_model.view(), m_model.looks());
    chooseColumns();
    showSelection();
}

void RosterPanel::showSelection()
{
    const QScopedValueRollback guard(m_refreshing, true);
    QItemSelection wanted;
    for (int row = 0; row < m_roster.rowCount(); ++row) {
        const Roster::Member& member = m_roster.member(row);
        if (member.client ? member.client->id == m_model.selectedClient()
                          : member.player == m_model.selectedEntity()) {
            const QModelIndex index = m_sorted.mapFromSource(m_roster.index(row, 0));
            wanted = {index, index};
        }
    }
    m_table->selectionModel()->select(wanted,
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void RosterPanel::picked()
{
    if (m_refreshing)
        return;
    const QModelIndexList rows = m_table->selectionModel()->selectedRows();
    const Roster::Member member = rows.isEmpty() ? Roster::Member() : memberAt(rows.first());
    if (member.client)
        m_model.selectClient(member.client->id);
    else
        m_model.selectEntity(member.player);
}

} // namespace kz
