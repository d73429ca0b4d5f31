#include "app/studio/balance/measured/trend_plot.h"

#include "app/studio/widgets/theme.h"

namespace kz {
namespace {

/// The newest point is always kept, and older ones a hundredth apart, so a long game takes little memory.
void extend(std::vector<Tally>& history, const Tally& tally)
{
    constexpr int64_t spacing = 100;
    if (!history.empty() && history.back().count == tally.count)
        return;
    if (const size_t size = history.size();
        size >= 2 && history.back().count - history[size - 2].count <= tally.count / spacing)
        history.pop_back();
    history.push_back(tally);
}

} // namespace

TrendPlot::TrendPlot(const Tuning& tuning)
    : DataPlot("Live win rate as fights gather", {}, "Wins (%)")
    , m_tuning(tuning)
    , m_low(addGraph())
    , m_high(addGraph())
    , m_exact(addGraph())
    , m_measured(addGraph())
{
    setWholeTicks(xAxis);
    setPercentRange(yAxis);
    showLegend();
    m_low->setName("95% interval, low");
    m_high->setName("95% interval");
    m_high->setChannelFillGraph(m_low);
    m_exact->setName("Exact");
    m_measured->setName("Measured");
    for (QCPGraph* series : {m_measured, m_high, m_exact})
        setShown(series, true);
    connect(&tuning, &Tuning::changed, this, &DataPlot::invalidate);
}

void TrendPlot::follow(const FightLedger& fights)
{
    std::erase_if(m_histories, [&](const auto& entry) {
        return fights.playerAgainst(entry.first).count < entry.second.back().count;
    });
    for (const auto& entry : fights.tallies()) {
        const auto& [attacker, defender] = entry.first;
        const QString& opponent = attacker == playerTypeName ? defender : attacker;
        extend(m_histories[opponent], fights.playerAgainst(opponent));
    }
    invalidate();
}

void TrendPlot::refill()
{
    const QString opponent = typeName(m_tuning.world(), m_tuning.pairing().opponent);
    for (const QCPGraph* series : {m_low, m_high, m_exact, m_measured})
        series->data()->clear();
    double fights = 0;
    if (const auto history = m_histories.find(opponent); history != m_histories.end()) {
        for (const Tally& tally : history->second) {
            fights = static_cast<double>(tally.count);
            m_low->addData(fights, 100 * tally.interval().low);
            m_high->addData(fights, 100 * tally.interval().high);
            m_exact->addData(fights, 100 * tally.expectedRate());
            m_measured->addData(fights, 100 * tally.rate());
        }
    }
    constexpr double fewest = 10;
    xAxis->setRange(0, std::max(fewest, fights * 1.02));
    xAxis->setLabel("Fights against " + opponent);
    setPlaceholder(fights > 0
                       ? QString()
                       : "No fights against " + opponent + " yet. Click a row above to follow another.");

    const Theme& theme = currentTheme();
    m_low->setPen(Qt::NoPen);
    m_high->setPen(Qt::NoPen);
    m_high->setBrush(withAlpha(theme.accent, 50));
    m_exact->setPen(QPen(theme.text, 1, Qt::DashLine));
    m_measured->setPen(QPen(theme.accent, 2));
    m_measured->setScatterStyle(
        {fights <= 3 * fewest ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 5});
}

} // namespace kz
