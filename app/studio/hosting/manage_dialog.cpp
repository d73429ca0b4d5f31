#include "app/studio/hosting/manage_dialog.h"

#include "app/studio/hosting/guests_page.h"
#include "app/studio/hosting/internet_page.h"
#include "app/studio/hosting/matches_page.h"
#include "app/studio/hosting/page_parts.h"
#include "app/studio/hosting/ranking_page.h"
#include "app/studio/hosting/rooms_page.h"
#include "app/studio/hosting/standings_page.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {

ManageDialog::ManageDialog(HostedGame& game, QAction* toggle, QWidget* parent)
    : QDialog(parent)
    , m_tabs(new QTabWidget)
    , m_standings(new StandingsPage(game))
    , m_opener(makeAction(parent,
                          {"host.manage", "&Manage", "",
                           "Rooms, matches, standings, guests, the ranking and the Internet.", "guests"},
                          [this] { showPage(static_cast<Page>(m_tabs->currentIndex())); }))
{
    setObjectName("manage.dialog");
    setWindowTitle("Manage the Game");
    resize(840, 460);
    m_tabs->tabBar()->setAccessibleName("What to manage");
    auto* matches = new MatchesPage(game);
    connect(matches, &MatchesPage::watchWanted, this, &ManageDialog::watchWanted);

    // In the order of Page.
    const std::array<std::pair<ActionSpec, QWidget*>, 6> pages{{
        {{"host.rooms", "&Rooms…", "", "Host several worlds at once or in turn, and fill them with bots."},
         new RoomsPage(game)},
        {{"host.matches", "&Matches…", "", "Start, end, skip and record matches, and pick the teams."},
         matches},
        {{"host.standings", "&Standings…", "", "What this evening's matches add up to."}, m_standings},
        {{"host.guests", "&Guests…", "", "Kick, ban, announce, cap the players and refuse spectators."},
         new GuestsPage(game)},
        {{"host.ranking", "Ra&nking…", "", "The scores that last from one evening to the next."},
         new RankingPage(game)},
        {{"host.outreach", "&Internet…", "", "The router, the public address, the Lobby and proxies."},
         new InternetPage(game)},
    }};
    auto* menu = new QMenu(parent);
    for (const auto& [spec, page] : pages) {
        const auto index = static_cast<Page>(m_tabs->addTab(page, QString(spec.label).remove(u'…')));
        m_tabs->setTabToolTip(index, spec.help);
        menu->addAction(makeAction(parent, spec, [this, index] { showPage(index); }));
    }
    m_opener->setMenu(menu);

    QPushButton* closer = pageButton("manage.close", "Close", "Close this window. The game goes on.");
    connect(closer, &QPushButton::clicked, this, &QDialog::reject);
    QToolButton* hoster = buttonFor(toggle, Qt::ToolButtonTextBesideIcon);
    hoster->setObjectName("manage.host");
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(6, 0, 11, 0);
    foot->addWidget(hoster);
    foot->addStretch();
    foot->addWidget(closer);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(0);
    column->addWidget(m_tabs);
    column->addLayout(foot);
}

void ManageDialog::showPage(Page page)
{
    m_tabs->setCurrentIndex(page);
    show();
    raise();
    activateWindow();
}

bool ManageDialog::isShowing(Page page) const
{
    return isVisible() && m_tabs->currentIndex() == page;
}

} // namespace kz
