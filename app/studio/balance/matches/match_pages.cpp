#include "app/studio/balance/matches/match_pages.h"

#include "app/studio/balance/findings_view.h"
#include "app/studio/balance/matches/match_charts.h"
#include "app/studio/balance/matches/match_plots.h"
#include "app/studio/balance/panel.h"
#include "app/studio/document/world_document.h"

#include <QtWidgets>

namespace kz {
namespace {

QString nameIn(MatchPages::Source source, const char* name)
{
    return (source == MatchPages::Source::Live ? "Live " : "Playtest ") + QString(name);
}

BarChart chartOfPair(const ReportPair& reports, BarChart (*chartOf)(const MatchReport&))
{
    if (!reports.shown && !reports.other)
        return {};
    BarChart chart = chartOf(reports.shown ? *reports.shown : *reports.other);
    chart.barName = reports.shown ? reports.shownName : reports.otherName;
    return reports.shown && reports.other ? chart.beside(chartOf(*reports.other), reports.otherName) : chart;
}

/// The other report's chief figures, in one sentence.
Finding summaryOf(const MatchReport& report, const QString& name)
{
    const MatchVerdict& verdict = report.verdict;
    QStringList figures{"half are over in " + durationText(verdict.medianSeconds.value)};
    for (size_t side = 0; side < verdict.sides.size() && !report.world->teams.empty(); ++side)
        figures << verdict.sides[side].name + " won " + shareText(verdict.sides[side].share.value);
    if (verdict.noWinner > 0 && !isCooperative(*report.world))
        figures << shareText(verdict.noWinnerShare.value) + " had no winner";
    return {name + QString(", from %L1 matches: ").arg(verdict.matches) + figures.join("; ") + '.'};
}

Finding findingOnStarts(const MatchVerdict& verdict)
{
    const auto uneven =
        std::ranges::count_if(verdict.places, [](const auto& place) { return place.edge != Edge::None; });
    if (uneven == 0)
        return {"No starting place wins more or less often than chance explains.", Finding::Tone::Good};
    return {QString("Chance does not explain the wins from %1 of the %2 starting places.")
                .arg(uneven)
                .arg(verdict.places.size()),
            Finding::Tone::Warning};
}

} // namespace

MatchPages::MatchPages(const WorldDocument& document, Source source)
    : m_document(document)
    , m_verdict(new FindingsView(nameIn(source, "verdict")))
    , m_funnelFindings(new FindingsView(nameIn(source, "funnel")))
    , m_leadFindings(new FindingsView(nameIn(source, "lead")))
    , m_startsFindings(new FindingsView(nameIn(source, "starts")))
    , m_wins(new BarPlot(nameIn(source, "winners")))
    , m_lengths(new LengthPlot(nameIn(source, "lengths")))
    , m_funnel(new BarPlot(nameIn(source, "funnel")))
    , m_lead(new LeadPlot(nameIn(source, "lead"), source == Source::Playtest))
    , m_starts(new BarPlot(nameIn(source, "starts")))
{
    tabBar()->setAccessibleName(nameIn(source, "question"));
    addPage("Verdict", "Who wins, how long it takes, and whether it is fair",
            answerPage(m_verdict,
                       {new Panel({{"Who wins", m_wins}}), new Panel({{"How long it takes", m_lengths}})}),
            Offer::WithMatches);
    addPage("Funnel", "How far parties get, when, and with what health",
            answerPage(m_funnelFindings, {new Panel({{"How far parties get", m_funnel}})}),
            Offer::InCooperation);
    addPage("Lead", "Whether an early lead decides a match",
            answerPage(m_leadFindings, {new Panel({{"The lead in each match", m_lead}})}), Offer::InContests);
    addPage("Starts", "Whether a starting place gives an edge",
            answerPage(m_startsFindings, {new Panel({{"Wins by starting place", m_starts}})}),
            Offer::WithStarts);
    connect(m_lead, &LeadPlot::matchClicked, this, &MatchPages::matchClicked);
    connect(&document, &WorldDocument::changed, this, &MatchPages::offerPages);
}

void MatchPages::addPage(const QString& title, const QString& help, QWidget* page, Offer offer)
{
    m_offers.push_back(offer);
    setTabToolTip(addTab(page, title), help);
    offerPages();
}

void MatchPages::setReports(const ReportPair& reports, const Findings& preface)
{
    const SharedReport& shown = reports.shown;
    Findings verdict = preface;
    if (shown)
        std::ranges::copy(shown->verdict.findings, std::back_inserter(verdict));
    if (reports.other)
        verdict.push_back(summaryOf(*reports.other, reports.otherName));
    m_verdict->setFindings(verdict);
    m_funnelFindings->setFindings(shown ? shown->funnel.findings : preface);
    m_leadFindings->setFindings(shown ? shown->lead.findings : preface);
    m_startsFindings->setFindings(shown ? Findings{findingOnStarts(shown->verdict)} : preface);
    m_wins->setChart(chartOfPair(reports, winsChart));
    m_funnel->setChart(chartOfPair(reports, funnelChart));
    m_starts->setChart(chartOfPair(reports, startsChart));
    m_lengths->setReports(reports);
    m_lead->setReports(reports);
    m_hasStarts = shown && shown->verdict.places.size() > 1;
    offerPages();
}

bool MatchPages::isOffered(Offer offer) const
{
    const World& world = m_document.world();
    switch (offer) {
    case Offer::Always: return true;
    case Offer::WithMatches: return world.match.has_value();
    case Offer::InContests: return world.match && !isCooperative(world);
    case Offer::InCooperation: return world.match && isCooperative(world);
    case Offer::WithThings: return world.match && !(world.items.empty() && world.weapons.empty());
    case Offer::WithStarts: return world.match && m_hasStarts;
    }
    return false;
}

void MatchPages::offerPages()
{
    const QWidget* before = isTabVisible(0) ? currentWidget() : nullptr;
    std::vector<int> offered;
    for (int page = 0; page < count(); ++page) {
        const bool wanted = isOffered(m_offers[page]);
        if (wanted)
            offered.push_back(page);
        if (wanted != isTabVisible(page))
            setTabVisible(page, wanted);
    }
    tabBar()->setVisible(offered.size() > 1);
    if (!offered.empty())
        setCurrentIndex(before && isTabVisible(indexOf(before)) ? indexOf(before) : offered.front());
}

QWidget* answerPage(FindingsView* findings, const QList<QWidget*>& panels)
{
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(findings);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (QWidget* panel : panels)
        row->addWidget(panel, 1);
    column->addLayout(row, 1);
    return column->parentWidget();
}

} // namespace kz
