#include "app/studio/balance/matches/match_list.h"

#include "app/studio/balance/matches/replayer.h"
#include "app/studio/balance/panel.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/export_file.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {

MatchList::MatchList(const Playtester& playtester, Replayer& replayer)
    : m_playtester(playtester)
    , m_list(new QTreeWidget)
{
    m_list->setAccessibleName("Matches");
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->sortByColumn(0, Qt::AscendingOrder);
    m_list->setSortingEnabled(true);
    QAction* watch = makeAction(
        this,
        {"playtest.watch-match", "Watch the Chosen &Match", "", "Replay the chosen match in Watch.", "watch"},
        [this, &replayer] { replayer.replayMatch(m_list->currentItem()->text(0).toInt() - 1); });
    watch->setIconText("Watch");
    watch->setEnabled(false);
    QWidget* exports = exportButton(
        *m_list, [this] { exportPicture(*m_list, "Matches"); },
        [this] { exportFile(this, "Matches", "csv", toCsv(table())); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(
        new Panel({{"Every match", m_list, {buttonFor(watch, Qt::ToolButtonTextBesideIcon), exports}}}));

    connect(m_list, &QTreeWidget::currentItemChanged, watch,
            [watch](const QTreeWidgetItem* item) { watch->setEnabled(item != nullptr); });
    connect(m_list, &QTreeWidget::itemActivated, watch, &QAction::trigger);
    connect(&playtester, &Playtester::runsChanged, this, &MatchList::listMatches);
    listMatches();
}

Table MatchList::table() const
{
    Table rows{{"Match", "Winner", "Length (s)", "Deaths", "Points, best first"}};
    const SharedRun& run = m_playtester.latest();
    for (int index = 0; run && index < std::ssize(run->result.played); ++index) {
        const PlayedMatch& match = run->result.played[index];
        std::vector<int> points;
        points.reserve(match.sides.size());
        for (const PlayedSide& side : match.sides)
            points.push_back(side.scoreAt(match.length).points);
        std::ranges::sort(points, std::greater());
        constexpr size_t mostListed = 8;
        QStringList listed;
        for (const int score : std::span(points).first(std::min(mostListed, points.size())))
            listed << QString::number(score);
        rows.push_back({index + 1,
                        match.winner   ? match.sides[*match.winner].name
                        : match.cutOff ? "Cut off"
                                       : "Nobody",
                        qRound(secondsOf(match.length)), match.deaths, listed.join(", ")});
    }
    return rows;
}

void MatchList::listMatches()
{
    Table rows = table();
    m_list->clear();
    m_list->setHeaderLabels(QVariant(rows.takeFirst()).toStringList());
    QList<QTreeWidgetItem*> items;
    for (const QVariantList& row : std::as_const(rows)) {
        items << new QTreeWidgetItem;
        for (int column = 0; column < row.size(); ++column)
            items.last()->setData(column, Qt::DisplayRole, row[column]);
    }
    m_list->addTopLevelItems(items);
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

} // namespace kz
