#include "app/studio/balance/measured/live_page.h"

#include "app/studio/balance/matches/match_pages.h"
#include "app/studio/balance/measured/measured_plot.h"
#include "app/studio/balance/measured/playtester.h"
#include "app/studio/balance/measured/trend_plot.h"
#include "app/studio/balance/panel.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/small_widgets.h"
#include "engine/wire/game_view.h"

#include <QtWidgets>

namespace kz {

LivePage::LivePage(Tuning& tuning, Playtester& playtester)
    : m_playtester(playtester)
    , m_clear(makeAction(this,
                         {"live.clear", "Count Live Results &Afresh", "",
                          "Forget the hosted game's matches and fights so far.", "delete"},
                         [this] { startAfresh(); }))
    , m_state(new QLabel)
    , m_pages(new MatchPages(tuning.document(), MatchPages::Source::Live))
    , m_rates(new MeasuredPlot(tuning, "Live win rates"))
    , m_trend(new TrendPlot(tuning))
{
    m_clear->setIconText("Count afresh");
    m_state->setProperty("role", "hint");
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_state->setIndent(6);
    auto* row = new QHBoxLayout;
    row->addWidget(m_state, 1);
    row->addWidget(buttonFor(m_clear, Qt::ToolButtonTextBesideIcon));

    auto* fights = new QVBoxLayout(new QWidget);
    fights->setContentsMargins(0, 4, 0, 0);
    fights->setSpacing(6);
    fights->addWidget(new Panel({{"Real fights beside the predicted rate", m_rates}}), 5);
    fights->addWidget(new Panel({{"As fights gather", m_trend}}), 4);
    m_pages->addPage("Fights", "Real fights beside their exact odds", fights->parentWidget(),
                     MatchPages::Offer::Always);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(m_pages, 1);
    connect(&tuning.document(), &WorldDocument::wasReset, this, [this] {
        startAfresh();
        if (isVisible())
            predict();
    });
    connect(&playtester, &Playtester::runsChanged, this, &LivePage::showMatches);
    startAfresh();
}

void LivePage::setHosting(bool hosting)
{
    if (!std::exchange(m_hosting, hosting) && hosting)
        startAfresh();
    showFights();
}

void LivePage::see(const GameView& view)
{
    const SharedWorld before = std::exchange(m_world, view.world);
    const bool edited = before && before != m_world && *before != *m_world;
    if (edited) {
        m_fights.forgetChanged(*before, *m_world);
        m_trend->follow(m_fights);
        m_watcher = {};
        m_report.reset();
    }
    const bool ended = m_world->match && m_watcher.see(view);
    if (ended)
        m_report = std::make_shared<MatchReport>(MatchReport{m_world, m_watcher.matches()});
    for (const Event& happening : view.events)
        m_fights.add(*m_world, happening);
    if (edited || ended)
        showMatches();
    if (edited || !view.events.empty())
        showFights();
}

void LivePage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    predict();
}

void LivePage::predict()
{
    if (m_playtester.settings().wholeMatches)
        m_playtester.startOnce();
}

void LivePage::startAfresh()
{
    m_fights = {};
    m_watcher = {};
    m_report.reset();
    showMatches();
    showFights();
}

void LivePage::showMatches()
{
    const SharedRun& run = m_playtester.latest();
    m_pages->setReports({m_report, run ? run->report : nullptr, "Real",
                         run ? QString("Predicted by %1 bots").arg(run->result.bots) : QString()},
                        m_report ? Findings()
                                 : Findings{{"No real match has been played from start to end yet."}});
}

void LivePage::showFights()
{
    const bool hasMatches = m_playtester.settings().wholeMatches;
    m_rates->setFights(m_fights);
    m_trend->follow(m_fights);
    m_clear->setEnabled(m_fights.count() > 0 || m_report);
    if (m_hosting) {
        m_state->setText(QString("Each change reaches the game on its next tick. ") +
                         (hasMatches ? "Matches are then counted afresh."
                                     : "Fights whose odds it alters are counted afresh."));
    } else {
        m_state->setText(QString("Host this world (F5) and add bots: their %1 gather here.")
                             .arg(hasMatches ? "matches" : "fights"));
    }
    emit countChanged(hasMatches ? std::ssize(m_watcher.matches()) : m_fights.count());
}

} // namespace kz
