#include "app/studio/balance/measured/playtest_summary.h"

#include "app/studio/balance/measured/playtest_plots.h"
#include "app/studio/document/world_document.h"

#include <QHeaderView>

namespace kz {
namespace {

struct Statistic {
    const char* heading;
    const char* help;
    QString (*text)(const BotRecord&);
};

const std::array<Statistic, 4> statistics{{
    {"Median\nlife", "The age that half of the lives reach, unless more than half survive the game",
     [](const BotRecord& record) {
         const auto median = record.lifetimes.medianSeconds();
         return median ? QString::number(*median, 'f', 1) + " s" : QString("survives");
     }},
    {"Kills\n/ min", "Kills a minute, for each bot",
     [](const BotRecord& record) { return QString::number(record.perMinute(record.kills), 'f', 1); }},
    {"Deaths\n/ min", "Deaths a minute, for each bot",
     [](const BotRecord& record) { return QString::number(record.perMinute(record.deaths), 'f', 1); }},
    {"Spawn\ndeaths", "The share of deaths that come within 3 seconds of spawning",
     [](const BotRecord& record) { return QString::number(100 * record.spawnDeathShare(), 'f', 0) + '%'; }},
}};

/// Row 0 is all of the bots.
QString cellText(const SharedRun& run, int row, const Statistic& statistic)
{
    if (!run)
        return "–";
    const BotRecord record = row == 0 ? run->result.allBots() : run->result.styles[row - 1];
    return record.played > 0 ? statistic.text(record) : "–";
}

} // namespace

PlaytestSummary::PlaytestSummary(const Playtester& playtester)
    : QTableWidget(1 + botStyleCount, statistics.size())
    , m_playtester(playtester)
{
    setAccessibleName("Playtest summary");
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setCornerButtonEnabled(false);
    setStyleSheet("QTableCornerButton::section { background: palette(base); border: none; }"
                  "QHeaderView::section { border: none; }");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    for (int row = 0; row < rowCount(); ++row)
        setVerticalHeaderItem(row, new QTableWidgetItem("All bots"));
    for (int column = 0; column < columnCount(); ++column) {
        setHorizontalHeaderItem(column, new QTableWidgetItem(statistics[column].heading));
        horizontalHeaderItem(column)->setToolTip(statistics[column].help);
        for (int row = 0; row < rowCount(); ++row) {
            setItem(row, column, new QTableWidgetItem);
            item(row, column)->setTextAlignment(Qt::AlignCenter);
        }
    }
    connect(&playtester, &Playtester::runsChanged, this, &PlaytestSummary::refresh);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &PlaytestSummary::refresh);
    refresh();
}

QSize PlaytestSummary::sizeHint() const
{
    return {QTableWidget::sizeHint().width(),
            horizontalHeader()->sizeHint().height() + verticalHeader()->length()};
}

void PlaytestSummary::refresh()
{
    const SharedRun& latest = m_playtester.latest();
    const SharedRun pinned = m_playtester.compared();
    for (int kind = 0; kind < botStyleCount; ++kind)
        verticalHeaderItem(1 + kind)->setText(
            botKindTitle(latest ? *latest->world : m_playtester.document().world(), kind));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const QString now = cellText(latest, row, statistics[column]);
            const QString both = cellText(pinned, row, statistics[column]) + " → " + now;
            const bool bothFit = fontMetrics().horizontalAdvance(both + "  ") <= columnWidth(column);
            item(row, column)->setText(pinned && bothFit ? both : now);
            item(row, column)->setToolTip(pinned ? "Pinned → latest: " + both : QString());
        }
    }
}

} // namespace kz
