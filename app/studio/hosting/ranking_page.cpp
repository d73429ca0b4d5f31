#include "app/studio/hosting/ranking_page.h"

#include "app/studio/widgets/export_file.h"
#include "engine/host/scores/score_keeper.h"

#include <QtWidgets>

namespace kz {

RankingPage::RankingPage(QString folder, QWidget* parent)
    : QWidget(parent)
    , m_folder(std::move(folder))
    , m_view(new QTableWidget)
    , m_hint(new QLabel)
{
    const QStringList headings{"Name", "Rating", "Kills", "Deaths", "Best streak"};
    m_table << QVariant(headings).toList();
    m_view->setObjectName("ranking.table");
    m_view->setAccessibleName("Ranking");
    m_view->setColumnCount(static_cast<int>(headings.size()));
    m_view->setHorizontalHeaderLabels(headings);
    for (int column = 0; column < headings.size(); ++column)
        m_view->horizontalHeaderItem(column)->setTextAlignment(
            (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    m_view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_view->verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->setSelectionMode(QAbstractItemView::NoSelection);
    m_view->setTabKeyNavigation(false);
    m_view->setShowGrid(false);
    m_view->setAlternatingRowColors(true);
    m_hint->setProperty("role", "hint");
    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setWordWrap(true);

    auto* save = new QPushButton("&Export CSV…");
    save->setAutoDefault(false);
    save->setToolTip("Save the ranking for a spreadsheet.");
    connect(save, &QPushButton::clicked, this,
            [this] { exportFile(this, "Ranking", "csv", toCsv(m_table)); });
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_hint, 1);
    foot->addWidget(save);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_view);
    column->addLayout(foot);
}

RankingPage::~RankingPage() = default;

void RankingPage::showEvent(QShowEvent* /*event*/)
{
    showRanking({});
    m_scores = std::make_unique<ScoreKeeper>(m_folder);
    connect(m_scores.get(), &ScoreKeeper::rankingChanged, this, &RankingPage::showRanking);
    connect(m_scores.get(), &ScoreKeeper::failed, m_hint, &QLabel::setText);
    m_scores->start();
}

void RankingPage::hideEvent(QHideEvent* /*event*/)
{
    m_scores.reset();
}

void RankingPage::showRanking(const Ranking& ranking)
{
    m_table.resize(1);
    m_view->setRowCount(static_cast<int>(ranking.size()));
    for (int row = 0; row < m_view->rowCount(); ++row) {
        const Standing& each = ranking[row];
        m_table << QVariantList{each.name, qRound(each.rating), each.kills, each.deaths, each.bestStreak};
        for (int column = 0; column < m_view->columnCount(); ++column) {
            auto* item = m_view->horizontalHeaderItem(column)->clone();
            item->setData(Qt::DisplayRole, m_table.last()[column]);
            m_view->setItem(row, column, item);
        }
    }
    m_hint->setText(ranking.empty()
                        ? "Nobody is ranked yet. Host a game (F5), and whoever fights appears here."
                        : "Only fights between players change a rating. Names are not accounts: "
                          "anyone may play under any name.");
}

} // namespace kz
