#include "app/studio/balance/balance_workspace.h"

#include "app/studio/balance/exact/odds_page.h"
#include "app/studio/balance/measured/live_page.h"
#include "app/studio/balance/measured/playtest_page.h"
#include "app/studio/balance/tuning_form.h"
#include "app/studio/plot/plot.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/icons.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr std::array<ActionSpec, 3> pageActions{{
    {"balance.odds", "Exact &Odds", "Alt+1", "Show the odds of single fights, worked out exactly."},
    {"balance.playtest", "Play&test", "Alt+2", "Show how the world plays when bots try it."},
    {"balance.live", "&Live", "Alt+3", "Show the hosted game's fights beside their predicted rates."},
}};

} // namespace

BalanceWorkspace::BalanceWorkspace(WorldDocument& document, QWidget* parent)
    : Workspace("Balance", parent)
    , m_tuning(new Tuning(document, this))
    , m_pages(new QTabWidget)
    , m_live(new LivePage(*m_tuning))
{
    setWindowIcon(themedIcon("balance"));
    auto* playtest = new PlaytestPage(*m_tuning);
    m_pages->addTab(new OddsPage(*m_tuning), "Exact odds");
    m_pages->addTab(playtest, "Playtest");
    m_pages->addTab(m_live, "Live");
    m_pages->tabBar()->setAccessibleName("Balance page");
    setCentralWidget(m_pages);
    addDock("Tuning", new TuningForm(*m_tuning), Qt::LeftDockWidgetArea);
    fillMenu();

    connect(playtest, &PlaytestPage::heatMapsChanged, this, &BalanceWorkspace::heatMapsChanged);
    connect(playtest, &PlaytestPage::runAsked, this,
            [this, playtest] { m_pages->setCurrentWidget(playtest); });
    connect(m_live, &LivePage::countChanged, this, [this](qint64 fights) {
        m_pages->setTabText(m_pages->indexOf(m_live),
                            fights > 0 ? QString("Live (%L1)").arg(fights) : "Live");
    });
}

void BalanceWorkspace::setHosting(bool hosting)
{
    m_live->setHosting(hosting);
}

void BalanceWorkspace::addHostedEvents(const World& world, std::span<const Event> events)
{
    m_live->addEvents(world, events);
}

void BalanceWorkspace::fillMenu()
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
