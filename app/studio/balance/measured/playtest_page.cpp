#include "app/studio/balance/measured/playtest_page.h"

#include "app/studio/balance/matches/match_list.h"
#include "app/studio/balance/matches/match_pages.h"
#include "app/studio/balance/matches/replayer.h"
#include "app/studio/balance/matches/study_view.h"
#include "app/studio/balance/measured/heat_view.h"
#include "app/studio/balance/measured/measured_plot.h"
#include "app/studio/balance/measured/playtest_fields.h"
#include "app/studio/balance/measured/playtest_map.h"
#include "app/studio/balance/measured/playtest_plots.h"
#include "app/studio/balance/measured/playtest_summary.h"
#include "app/studio/balance/panel.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

namespace kz {

PlaytestPage::PlaytestPage(Tuning& tuning, Playtester& playtester, Replayer& replayer)
    : m_playtester(playtester)
    , m_run(makeAction(
          this,
          {"playtest.run", "&Run Playtest", "Ctrl+R", "Let bots play this world in the background.", "play"},
          [this] {
              m_playtester.start();
              emit runAsked();
          }))
    , m_cancel(makeAction(this,
                          {"playtest.cancel", "&Cancel Playtest", "Ctrl+.",
                           "Stop the playtest and keep the last results.", "stop"},
                          [this] { m_playtester.cancel(); }))
    , m_pin(makeToggle(
          this,
          {"playtest.pin", "&Pin This Run", "", "Keep these results, to compare the next runs with.", "pin"},
          false, [this](bool pin) { m_playtester.setPinned(pin); }))
    , m_state(new QLabel)
    , m_pages(new MatchPages(tuning.document(), MatchPages::Source::Playtest))
    , m_heat(new HeatView(playtester, replayer))
    , m_lifetimes(new Panel({{"Lifetimes", new LifetimePlot(playtester)}}))
    , m_deathsPage(new QVBoxLayout(new QWidget))
    , m_fightsLeft(new QVBoxLayout)
    , m_fightsRight(new QVBoxLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    column->setSpacing(2);
    column->addWidget(makeControls());

    m_state->setObjectName("playtest-state");
    m_state->setTextFormat(Qt::RichText);
    m_state->setProperty("role", "hint");
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_state->setIndent(6);
    auto* state = new QHBoxLayout;
    state->addWidget(m_state, 1);
    state->addWidget(progressBarFor(playtester.job(), "Playtest progress"));
    state->addWidget(progressBarFor(replayer.job(), "Replay progress"));
    column->addLayout(state);
    column->addWidget(m_pages, 1);
    addPages(tuning, replayer);

    connect(&m_heat->map(), &PlaytestMap::heatMapsChanged, this, &PlaytestPage::heatMapsChanged);
    connect(m_pages, &MatchPages::matchClicked, &replayer, &Replayer::replayMatch);
    connect(&playtester, &Playtester::stateChanged, this, &PlaytestPage::showState);
    connect(&playtester, &Playtester::runsChanged, this, &PlaytestPage::showReports);
    connect(&tuning.document(), &WorldDocument::changed, this, &PlaytestPage::placeHeatMap);
    connect(&tuning.document(), &WorldDocument::wasReset, this, [this] {
        if (isVisible())
            m_playtester.startOnce();
    });
    placeHeatMap();
    showReports();
    showState();
}

QWidget* PlaytestPage::makeControls()
{
    QAction* rerun = makeToggle(this,
                                {"playtest.rerun", "Rerun After &Edits", "",
                                 "Playtest again by itself, shortly after each edit.", "redo"},
                                true, [this](bool rerunning) { m_playtester.setRerunning(rerunning); });
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const auto& [action, label] : {std::pair(m_run, "Run"), std::pair(m_cancel, "Cancel"),
                                        std::pair(m_pin, "Pin"), std::pair(rerun, "Rerun after edits")}) {
        action->setIconText(label);
        m_buttons << buttonFor(action);
        row->addWidget(m_buttons.last());
    }
    row->addStretch();
    row->addWidget(new PlaytestFields(m_playtester));
    // Its buttons lose their words in a narrow window, which they must not hold wide.
    row->parentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return row->parentWidget();
}

void PlaytestPage::addPages(Tuning& tuning, Replayer& replayer)
{
    using Offer = MatchPages::Offer;
    auto* list = new MatchList(m_playtester, replayer);
    m_deathsPage->setContentsMargins(0, 4, 0, 0);
    m_pages->addPage("Skill", "Whether skill or dice decide a match",
                     new StudyView(m_playtester, "Skill or dice", answerOnSkill), Offer::InContests);
    m_pages->addPage("Worth", "What each item and weapon is worth, and which are never used",
                     new StudyView(m_playtester, "What things are worth", answerOnWorth), Offer::WithThings);
    m_pages->addPage("Deaths", "Where players die, and what kills them", m_deathsPage->parentWidget(),
                     Offer::WithMatches);
    m_pages->addPage("Matches", "Every match, to sort and to watch", list, Offer::WithMatches);
    m_pages->addPage("Fights", "Who wins fights, who kills whom, and how long lives last",
                     makeFightsPage(tuning), Offer::Always);
    addActions(list->actions() + m_heat->actions());
}

QWidget* PlaytestPage::makeFightsPage(Tuning& tuning)
{
    auto* rates = new MeasuredPlot(tuning, "Playtest win rates");
    connect(&m_playtester, &Playtester::runsChanged, rates, [this, rates] {
        const auto fightsOf = [](const SharedRun& run) { return run ? run->result.fights : FightLedger(); };
        rates->setFights(fightsOf(m_playtester.latest()), fightsOf(m_playtester.compared()));
    });

    m_fightsLeft->addWidget(new Panel({{"How the bots fared", new PlaytestSummary(m_playtester)}}));
    auto* pairs = new Panel({{"Win rates", rates}, {"Who kills whom", new KillMatrix(m_playtester)}});
    connect(pairs, &Panel::viewShown, this, [this](int view) {
        m_showsKills = view == 1;
        offerLifetimes();
    });
    m_fightsRight->addWidget(pairs, 3);
    auto* results = new QHBoxLayout(new QWidget);
    results->setContentsMargins(0, 2, 0, 0);
    results->setSpacing(6);
    results->addLayout(m_fightsLeft, 11);
    results->addLayout(m_fightsRight, 9);
    return results->parentWidget();
}

void PlaytestPage::placeHeatMap()
{
    const bool hasMatches = m_playtester.document().world().match.has_value();
    if ((hasMatches ? m_deathsPage : m_fightsLeft)->indexOf(m_heat) >= 0)
        return;
    (hasMatches ? m_deathsPage : m_fightsLeft)->insertWidget(0, m_heat, 1);
    (hasMatches ? m_fightsLeft : m_fightsRight)->insertWidget(hasMatches ? 0 : 1, m_lifetimes, 2);
    offerLifetimes();
}

void PlaytestPage::offerLifetimes()
{
    const bool isLow = height() < 36 * fontMetrics().height();
    m_lifetimes->setHidden(m_showsKills && isLow && m_fightsRight->indexOf(m_lifetimes) >= 0);
}

void PlaytestPage::showReports()
{
    const auto reportOf = [](const SharedRun& run) { return run ? run->report : nullptr; };
    const SharedReport latest = reportOf(m_playtester.latest());
    m_pages->setReports({latest, reportOf(m_playtester.compared()), "Measured", "Pinned"},
                        latest ? Findings() : Findings{{"The answer shows here once bots have played."}});
}

void PlaytestPage::showState()
{
    m_cancel->setEnabled(m_playtester.isBusy());
    m_pin->setEnabled(m_playtester.latest() != nullptr);
    m_pin->setChecked(m_playtester.pinned() != nullptr);
    m_state->setText(stateText());
}

QString PlaytestPage::stateText() const
{
    const auto coloured = [](const QColor& colour, const QString& text) {
        return QString("<font color='%1'>%2</font>").arg(colour.name(), text.toHtmlEscaped());
    };
    const SharedRun& run = m_playtester.latest();
    if (m_playtester.isBusy())
        return run ? "Playing… The results below are the last run's." : "Playing…";
    if (!m_playtester.obstacle().isEmpty())
        return coloured(currentTheme().error, m_playtester.obstacle());
    if (!run)
        return "Press Run to let bots play this world.";
    if (!m_playtester.isCurrent())
        return coloured(currentTheme().warning, "These results are from before your last change. Press Run.");
    return (run->report ? QString("Matches: %L1.").arg(run->result.games)
                        : QString("Fights: %L1.").arg(run->result.fights.count())) +
           QString(" Bots: %1. Game time: %L2 min.")
               .arg(run->result.bots)
               .arg(run->result.ticks / run->world->rules.tickRate / 60) +
           (m_playtester.pinned() == run ? " Pinned: now change something, and compare." : "");
}

void PlaytestPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_playtester.startOnce();
}

void PlaytestPage::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    offerLifetimes();
    const bool hasRoom = width() > 125 * fontMetrics().averageCharWidth();
    for (QToolButton* button : std::as_const(m_buttons))
        button->setToolButtonStyle(hasRoom ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
}

} // namespace kz
