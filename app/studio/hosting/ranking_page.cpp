#include "app/studio/hosting/ranking_page.h"

#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/page_parts.h"
#include "app/studio/widgets/export_file.h"
#include "app/studio/widgets/small_widgets.h"
#include "engine/host/host.h"
#include "engine/host/scores/score_keeper.h"

#include <QtWidgets>

namespace kz {

RankingPage::RankingPage(HostedGame& game, QWidget* parent)
    : QWidget(parent)
    , m_game(game)
    , m_view(described(new SheetView(0, 0), "ranking.table", "Ranking", ""))
    , m_hint(hintLabel())
    , m_remove(pageButton("ranking.remove", "Remo&ve Name…",
                          "Forget the selected name's scores, here and in the evening's standings."))
    , m_newSeason(pageButton("ranking.new-season", "Ne&w Season…", "Start the ranking afresh for everyone."))
{
    m_view->verticalHeader()->show();
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    QPushButton* save = pageButton("ranking.export", "&Export CSV…", "Save the ranking for a spreadsheet.");
    connect(save, &QPushButton::clicked, this,
            [this] { exportFile(this, "Ranking", "csv", toCsv(m_view->sheet())); });
    connect(m_view, &SheetView::itemSelectionChanged, this, &RankingPage::enableButtons);
    connect(m_remove, &QPushButton::clicked, this, &RankingPage::removeSelected);
    connect(m_newSeason, &QPushButton::clicked, this, &RankingPage::startNewSeason);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_remove);
    buttons->addWidget(m_newSeason);
    buttons->addStretch();
    buttons->addWidget(save);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_view);
    column->addWidget(m_hint);
    column->addLayout(buttons);
}

RankingPage::~RankingPage() = default;

void RankingPage::showEvent(QShowEvent* /*event*/)
{
    showRanking({});
    m_scores = std::make_unique<ScoreKeeper>(defaultDataFolder());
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
    Table sheet{{"Name", "Rating", "Kills", "Deaths", "Best streak", "Matches won"}};
    for (const Standing& each : ranking)
        sheet << QVariantList{each.name,   qRound(each.rating), each.kills,
                              each.deaths, each.bestStreak,     each.wins};
    m_view->showSheet(sheet);
    QStringList ranks;
    for (const int rank : ranksOf(ranking))
        ranks << QString::number(rank);
    m_view->setVerticalHeaderLabels(ranks);
    m_hint->setText(ranking.empty()
                        ? "Nobody is ranked yet. Host a game (F5), and any person who fights appears here."
                        : "Only fights between people change a rating. Names are not accounts: "
                          "anyone may play under any name.");
    enableButtons();
}

// While a game runs, its host does these, so that they come after the fights that it has yet to write.
void RankingPage::removeSelected()
{
    const QString name = m_view->selectedKeys().value(0);
    if (!isConfirmed(
            this,
            QString("Remove \"%1\" from the ranking and from this evening's standings? This cannot be "
                    "undone. Whoever plays under the name again starts afresh.")
                .arg(name),
            "Remove"))
        return;
    m_game.removeName(name);
    if (!m_game.isRunning() && m_scores)
        m_scores->remove(name);
}

void RankingPage::startNewSeason()
{
    if (!isConfirmed(
            this,
            "Start a new season? Everyone's rating and counts start afresh. The old ones are kept in "
            "the scores' file, but are not shown again, so export them first if you want them.",
            "New Season"))
        return;
    if (m_game.isRunning())
        m_game.host().post(&Host::startNewSeason);
    else if (m_scores)
        m_scores->endSeason();
}

void RankingPage::enableButtons()
{
    m_remove->setEnabled(!m_view->selectedKeys().isEmpty());
    m_newSeason->setEnabled(m_view->rowCount() > 0);
}

} // namespace kz
