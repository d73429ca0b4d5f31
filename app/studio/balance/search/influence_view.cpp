#include "app/studio/balance/search/influence_view.h"

#include "app/studio/balance/findings_view.h"
#include "app/studio/balance/matches/match_pages.h"
#include "app/studio/balance/panel.h"
#include "app/studio/balance/plots/bar_plot.h"
#include "app/studio/document/world_document.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/number_field.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {
namespace {

BarChart influenceChart(const FigureSensitivity& ranking)
{
    const MatchFigure& figure = ranking.figure;
    const auto onAxis = [&figure](const Estimate& value) {
        return figure.isShare() ? inPercent(value) : value;
    };
    BarChart chart{.axis = figure.label() + (figure.isShare() ? " (%)" : " (s)") + ", now " +
                           figure.text(ranking.now.value),
                   .barName = "Turned up",
                   .standsOutName = "Turned up, beyond chance",
                   .secondName = "Turned down",
                   .extraHeadings = {"Turned up to", "Turned down to"},
                   .base = onAxis(ranking.now).value,
                   .isPercent = false};
    for (const Influence& influence : ranking.influences) {
        const Tunable& tunable = influence.tunable;
        const QString atLow = figure.text(influence.atLow.value);
        const QString atHigh = figure.text(influence.atHigh.value);
        const double scale = tunable.parameter->scale;
        chart.rows.push_back({.name = tunable.label,
                              .bar = onAxis(influence.atHigh),
                              .figure = atLow + " → " + atHigh,
                              .detail = QString("At %1: %2\nAt %3: %4\nClick to let a search change it.")
                                            .arg(tunable.text(influence.lowValue), atLow,
                                                 tunable.text(influence.highValue), atHigh),
                              .standsOut = influence.isClear,
                              .second = onAxis(influence.atLow),
                              .extras = {influence.highValue / scale, influence.lowValue / scale}});
    }
    return chart;
}

} // namespace

InfluenceView::InfluenceView(const Playtester& playtester)
    : m_playtester(playtester)
    , m_job(new BackgroundJob(this))
    , m_rank(makeAction(this,
                        {"tune.rank", "Ran&k What Matters", "",
                         "Turn each number of the world down and up, and see how far that moves the result. "
                         "While it runs, this cancels it.",
                         "play"},
                        [this] { m_job->isBusy() ? m_job->cancel() : rank(); }))
    , m_figure(new FittingChoice("Figure", "The result by which the numbers are ranked"))
    , m_matches(new NumberField(2, maxPlaytestGames))
    , m_findings(new FindingsView("What matters"))
    , m_plot(new BarPlot("What matters"))
{
    constexpr int usualMatches = 40;
    m_matches->setValue(usualMatches);
    m_matches->setAccessibleName("Matches for each value");
    m_matches->setToolTip(
        "How many matches are played with each number turned down, and again with it turned up");
    m_plot->setRowsClickable();
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(buttonFor(m_rank, Qt::ToolButtonTextBesideIcon));
    row->addWidget(progressBarFor(*m_job, "Ranking progress"));
    row->addStretch();
    row->addWidget(new QLabel(m_matches->accessibleName()));
    row->addWidget(m_matches);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(
        answerPage(m_findings, {new Panel({{"How far each number moves the result", m_plot, {m_figure}}})}),
        1);

    connect(m_job, &BackgroundJob::busyChanged, this, &InfluenceView::refresh);
    connect(m_figure, &QComboBox::currentIndexChanged, this, &InfluenceView::refresh);
    connect(m_plot, &BarPlot::rowClicked, this,
            [this](int clicked) { emit tunableChosen(shownRanking()->influences.at(clicked).tunable.key); });
    connect(&playtester.document(), &WorldDocument::changed, this, [this] {
        m_obstacle.clear();
        refresh();
    });
    connect(&playtester.document(), &WorldDocument::wasReset, this, [this] {
        m_rankings.clear();
        m_job->cancel();
        refresh();
    });
    refresh();
}

void InfluenceView::rank()
{
    emit asked();
    PlaytestSettings settings = m_playtester.settings();
    settings.games = m_matches->wholeValue();
    m_job->start([this, settings, world = m_playtester.document().sharedWorld()](
                     PlaytestProgress& progress) -> BackgroundJob::Finish {
        if (const QString obstacle = obstacleToPlay(*world, settings); !obstacle.isEmpty())
            return [this, obstacle] { m_obstacle = obstacle; };
        return [this, world,
                rankings = studySensitivity(world, settings, tunablesOf(*world, Units::Shown),
                                            QThread::idealThreadCount(), progress)] {
            m_obstacle.clear();
            m_ranked = world;
            m_rankings = rankings.value();
        };
    });
}

const FigureSensitivity* InfluenceView::shownRanking() const
{
    const auto found = std::ranges::find(m_rankings, m_figure->currentText(),
                                         [](const FigureSensitivity& one) { return one.figure.label(); });
    return found != m_rankings.end() ? &*found : nullptr;
}

void InfluenceView::refresh()
{
    const World& world = m_playtester.document().world();
    m_rank->setEnabled(world.format() > 1);
    m_rank->setIconText(m_job->isBusy() ? "Cancel" : "Rank");
    m_rank->setIcon(themedIcon(m_job->isBusy() ? "stop" : "play"));
    if (!isVisible())
        return;
    QStringList labels;
    for (const MatchFigure& figure : figuresOf(world))
        labels << figure.label();
    setChoices(*m_figure, labels);

    const FigureSensitivity* ranking = shownRanking();
    Findings findings;
    if (!m_obstacle.isEmpty())
        findings.push_back({m_obstacle, Finding::Tone::Warning});
    else if (m_job->isBusy())
        findings.push_back({"Playing with each number turned down, and then up…"});
    else if (!ranking)
        findings.push_back(
            {QString(
                 "Press Rank, and bots play with each of this world's %1 numbers turned down and then up.")
                 .arg(tunablesOf(world).size())});
    else if (*m_ranked != world)
        findings.push_back({"This ranking is from before your last change.", Finding::Tone::Warning});
    if (ranking)
        std::ranges::copy(ranking->findings, std::back_inserter(findings));
    m_findings->setFindings(findings);
    m_plot->setChart(ranking ? influenceChart(*ranking) : BarChart());
}

void InfluenceView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

} // namespace kz
