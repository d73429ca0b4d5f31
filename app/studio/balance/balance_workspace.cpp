#include "app/studio/balance/balance_workspace.h"

#include "app/studio/balance/exact/odds_page.h"
#include "app/studio/balance/game_form.h"
#include "app/studio/balance/measured/live_page.h"
#include "app/studio/balance/measured/playtest_page.h"
#include "app/studio/balance/search/influence_view.h"
#include "app/studio/balance/search/search_view.h"
#include "app/studio/balance/tuning_form.h"
#include "app/studio/plot/plot.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/icons.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr std::array<ActionSpec, 4> pageActions{{
    {"balance.odds", "Exact &Odds", "Alt+1", "Show the odds of single fights, worked out exactly."},
    {"balance.playtest", "Play&test", "Alt+2", "Show how the world plays when bots try it."},
    {"balance.live", "&Live", "Alt+3",
     "Show the hosted game's matches and fights beside the predicted ones."},
    {"balance.tune", "&What to Change", "Alt+4",
     "Find which numbers matter, and ask for the result that you want."},
}};

} // namespace

BalanceWorkspace::BalanceWorkspace(WorldDocument& document, QWidget* parent)
    : Workspace("Balance", parent)
    , m_tuning(new Tuning(document, this))
    , m_playtester(new Playtester(document, this))
    , m_pages(new QTabWidget)
    , m_live(new LivePage(*m_tuning, *m_playtester))
{
    setIcon(themedIcon("balance"));
    auto* replayer = new Replayer(*m_playtester, this);
    auto* playtest = new PlaytestPage(*m_tuning, *m_playtester, *replayer);
    auto* form = new TuningForm(*m_tuning);
    m_pages->addTab(new OddsPage(*m_tuning), "Exact odds");
    m_pages->addTab(playtest, "Playtest");
    m_pages->addTab(m_live, "Live");
    addSearchPage(document);
    m_pages->tabBar()->setAccessibleName("Balance page");
    setCentralWidget(m_pages);
    addForms(form);
    fillMenu(*form);

    const auto offerSearch = [this] {
        const bool offered = m_tuning->world().format() > 1;
        findChild<QAction*>(pageActions.back().id)->setEnabled(offered);
        if (m_pages->isTabVisible(m_pages->count() - 1) != offered)
            m_pages->setTabVisible(m_pages->count() - 1, offered);
    };
    offerSearch();
    connect(&document, &WorldDocument::changed, this, offerSearch);
    connect(replayer, &Replayer::ready, this, &BalanceWorkspace::replayReady);
    connect(replayer, &Replayer::failed, this, &Workspace::notice);
    connect(playtest, &PlaytestPage::heatMapsChanged, this, &BalanceWorkspace::heatMapsChanged);
    connect(playtest, &PlaytestPage::runAsked, this,
            [this, playtest] { m_pages->setCurrentWidget(playtest); });
    connect(m_live, &LivePage::countChanged, this, [this](qint64 count) {
        m_pages->setTabText(m_pages->indexOf(m_live), count > 0 ? QString("Live (%L1)").arg(count) : "Live");
    });
}

void BalanceWorkspace::setHosting(bool hosting)
{
    m_live->setHosting(hosting);
}

void BalanceWorkspace::seeHostedFrame(const GameView& view)
{
    m_live->see(view);
}

void BalanceWorkspace::addForms(QWidget* fightForm)
{
    auto* forms = new QStackedWidget;
    forms->addWidget(fightForm);
    forms->addWidget(new GameForm(m_tuning->document()));
    addDock("Tuning", forms, Qt::LeftDockWidgetArea);
    // Beyond the exact odds, the pages of a world with a match are about whole matches.
    const auto chooseForm = [this, forms] {
        forms->setCurrentIndex(m_pages->currentIndex() > 0 && m_tuning->world().match ? 1 : 0);
    };
    connect(m_pages, &QTabWidget::currentChanged, forms, chooseForm);
    connect(&m_tuning->document(), &WorldDocument::changed, forms, chooseForm);
}

void BalanceWorkspace::addSearchPage(WorldDocument& document)
{
    auto* search = new SearchView(document, *m_playtester);
    auto* influences = new InfluenceView(*m_playtester);
    auto* views = new QTabWidget;
    views->tabBar()->setAccessibleName("What to change");
    views->addTab(search, "Ask for a result");
    views->addTab(influences, "What matters");
    auto* page = new QWidget;
    page->addActions(influences->actions() + search->actions());
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 0, 6, 6);
    column->addWidget(views);
    m_pages->addTab(page, "What to change");

    const auto bringUp = [this, page, views](QWidget* view) {
        m_pages->setCurrentWidget(page);
        views->setCurrentWidget(view);
    };
    connect(search, &SearchView::asked, this, [=] { bringUp(search); });
    connect(influences, &InfluenceView::asked, this, [=] { bringUp(influences); });
    connect(influences, &InfluenceView::tunableChosen, this, [=](const QString& key) {
        bringUp(search);
        search->allow(key);
    });
}

void BalanceWorkspace::fillMenu(const QWidget& form)
{
    QMenu* menu = addMenu("&Balance");
    for (int page = 0; page < m_pages->count(); ++page) {
        menu->addAction(
            makeAction(this, pageActions.at(page), [this, page] { m_pages->setCurrentIndex(page); }));
        m_pages->setTabToolTip(page, menu->actions().constLast()->toolTip());
    }
    menu->addSeparator();
    menu->addAction(makeAction(this, {"balance.next", "&Next Opponent", "Ctrl+]", "Tune the next mob."},
                               [this] { turnOpponent(1); }));
    menu->addAction(makeAction(this,
                               {"balance.previous", "Pre&vious Opponent", "Ctrl+[", "Tune the mob before."},
                               [this] { turnOpponent(-1); }));
    menu->addActions(form.actions());
    for (int page = 0; page < m_pages->count(); ++page) {
        menu->addSeparator();
        menu->addActions(m_pages->widget(page)->actions());
        addActions(m_pages->widget(page)->actions());
    }
    menu->addSeparator();

    QMenu* exports = menu->addMenu("E&xport Plot");
    connect(exports, &QMenu::aboutToShow, this, [this, exports] {
        exports->clear();
        for (Plot* plot : m_pages->findChildren<Plot*>()) {
            if (!plot->isVisible())
                continue;
            exports->addSeparator();
            exports->addAction(plot->accessibleName() + " as PNG…", plot, &Plot::exportPng)
                ->setStatusTip("Save the plot as a picture.");
            exports->addAction(plot->accessibleName() + " as CSV…", plot, &Plot::exportCsv)
                ->setStatusTip("Save the plot's numbers.");
        }
    });
}

void BalanceWorkspace::turnOpponent(int steps)
{
    const std::vector<FighterType> types = fighterTypes(m_tuning->world());
    const auto place = std::ranges::find(types, m_tuning->pairing().opponent) - types.begin();
    m_tuning->setOpponent(types[(place + steps + std::ssize(types)) % std::ssize(types)]);
}

void BalanceWorkspace::sizeDocks()
{
    constexpr int formWidth = 330;
    resizeDocks(docks(), {formWidth}, Qt::Horizontal);
}

} // namespace kz
