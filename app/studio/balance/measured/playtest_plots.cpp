#include "app/studio/balance/measured/playtest_plots.h"

#include "app/studio/widgets/theme.h"
#include "engine/world/words.h"

namespace kz {
namespace {

constexpr const char* howToFill = "A finished playtest shows here.";

/// Returns the age by which nine lives in ten have ended.
double showLifetimes(QCPGraph* graph, const SharedRun& run, int style)
{
    graph->data()->clear();
    if (!run || run->result.styles[style].played == 0)
        return 0;
    double usual = 0;
    graph->addData(0, 100);
    for (const Lifetimes::Point& point : run->result.styles[style].lifetimes.curve()) {
        if (std::prev(graph->data()->constEnd())->value > 10)
            usual = point.seconds;
        graph->addData(point.seconds, 100 * point.alive);
    }
    return usual;
}

} // namespace

QString botKindTitle(const World& world, int kind)
{
    return capitalised(botKindName(world, kind));
}

LifetimePlot::LifetimePlot(const Playtester& playtester)
    : DataPlot("Lifetimes", "Time since spawning (s)", "Alive (%)")
    , m_playtester(playtester)
{
    setPercentRange(yAxis);
    showLegend();
    for (int style = 0; style < botStyleCount; ++style) {
        m_pinned[style] = addGraph();
        m_latest[style] = addGraph();
        for (QCPGraph* curve : {m_pinned[style], m_latest[style]})
            curve->setLineStyle(QCPGraph::lsStepLeft);
    }
    addPainter("grid", [this](QPainter& painter) {
        QRectF early = axisRect()->rect();
        early.setRight(std::min(early.right(), xAxis->coordToPixel(secondsOf(spawnDeathWindow))));
        painter.fillRect(early, withAlpha(currentTheme().error, 30));
    });
    connect(&playtester, &Playtester::runsChanged, this, &DataPlot::invalidate);
}

void LifetimePlot::refill()
{
    const SharedRun& latest = m_playtester.latest();
    const SharedRun pinned = m_playtester.compared();
    double longest = 10;
    for (int style = 0; style < botStyleCount; ++style) {
        longest = std::max({longest, showLifetimes(m_latest[style], latest, style),
                            showLifetimes(m_pinned[style], pinned, style)});
        m_latest[style]->setName(latest ? botKindTitle(*latest->world, style) : QString());
        m_pinned[style]->setName(pinned ? botKindTitle(*pinned->world, style) + ", pinned" : QString());
        const QColor colour = currentTheme().series(style);
        m_latest[style]->setPen(QPen(colour, 2));
        m_pinned[style]->setPen(withAlpha(colour, 130));
        m_pinned[style]->setVisible(!m_pinned[style]->data()->isEmpty());
        setShown(m_latest[style], !m_latest[style]->data()->isEmpty());
    }
    xAxis->setRange(0, longest);
    xAxis->setLabel(pinned ? "Time since spawning (s); thin lines are pinned" : "Time since spawning (s)");
    setPlaceholder(latest ? "" : howToFill);
}

KillMatrix::KillMatrix(const Playtester& playtester)
    : MatrixPlot("Who kills whom", "Kills by", "Victim")
    , m_playtester(playtester)
{
    connect(&playtester, &Playtester::runsChanged, this, &DataPlot::invalidate);
}

void KillMatrix::refill()
{
    const SharedRun& run = m_playtester.latest();
    if (!run || run->result.kills.empty()) {
        setPlaceholder(run ? "Nobody fought. Add bots, or spawn mobs in Edit." : howToFill);
        setCells({}, {}, {});
        return;
    }
    setPlaceholder({});
    std::map<Contender, size_t> places;
    for (const auto& [pair, count] : run->result.kills)
        places.insert({{pair.first, 0}, {pair.second, 0}});
    QStringList names;
    for (auto& [contender, place] : places) {
        place = names.size();
        names << contenderName(*run->world, contender);
    }
    std::vector<double> counts(places.size() * places.size());
    for (const auto& [pair, count] : run->result.kills)
        counts[places[pair.first] * places.size() + places[pair.second]] = static_cast<double>(count);
    m_most = std::ranges::max(counts);
    setCells(names, names, std::move(counts));
}

QColor KillMatrix::colourOf(double value) const
{
    constexpr double strongest = 0.65;
    return shadeOf(currentTheme().error, strongest * std::sqrt(value / m_most));
}

QString KillMatrix::textOf(double value) const
{
    constexpr double longestInFull = 9999;
    if (value > longestInFull)
        return QString::number(value / 1000, 'f', 0) + 'k';
    return value > 0 ? QString::number(value) : QString();
}

QString KillMatrix::describe(int row, int column) const
{
    return QString("Kills of %1 by %2: %3")
        .arg(columnName(column), rowName(row), QString::number(valueAt(row, column), 'f', 0));
}

} // namespace kz
