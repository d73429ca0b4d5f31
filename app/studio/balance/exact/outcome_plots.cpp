#include "app/studio/balance/exact/outcome_plots.h"

#include "app/studio/widgets/theme.h"

namespace kz {

OutcomePlot::OutcomePlot(const Tuning& tuning, const QString& title, const QString& xLabel, Source source)
    : DataPlot(title, xLabel, "Chance (%)")
    , m_tuning(tuning)
    , m_source(std::move(source))
    , m_saved(new QCPBars(xAxis, yAxis))
    , m_wins(new QCPBars(xAxis, yAxis))
    , m_losses(new QCPBars(xAxis, yAxis))
{
    setPercentRange(yAxis);
    addPainter("axes", [this](QPainter& painter) { paintFigures(painter); });
    connect(&tuning, &Tuning::changed, this, &DataPlot::invalidate);
}

void OutcomePlot::refill()
{
    std::map<int, Column> byKey;
    for (const auto& [key, outcome] : m_source(m_tuning.world(), m_tuning.pairing()))
        byKey[key].outcome = outcome;
    const auto before = m_tuning.inSaved(m_tuning.pairing());
    if (before) {
        for (const auto& [key, outcome] : m_source(m_tuning.saved(), *before))
            byKey.try_emplace(key, Column{{outcome.name, 0, outcome.isWin}}).first->second.savedChance =
                outcome.chance;
    }

    m_columns.clear();
    for (QCPBars* bars : {m_saved, m_wins, m_losses})
        bars->data()->clear();
    bool edited = false;
    double tallest = 0;
    int widest = 0;
    const QFontMetrics metrics(xAxis->tickLabelFont());
    for (const auto& [key, column] : byKey) {
        const auto place = static_cast<double>(m_columns.size());
        (column.outcome.isWin ? m_wins : m_losses)->addData(place, 100 * column.outcome.chance);
        m_saved->addData(place, 100 * column.savedChance);
        edited = edited || column.savedChance != column.outcome.chance;
        tallest = std::max({tallest, column.savedChance, column.outcome.chance});
        widest = std::max(widest, metrics.horizontalAdvance(column.outcome.name));
        m_columns.push_back(column);
    }

    const int count = static_cast<int>(m_columns.size());
    const int stride = 1 + count * (widest + 6) / std::max(1, width() - 4 * metrics.height());
    QMap<double, QString> ticks;
    for (int place = 0; place < count; place += stride)
        ticks[place] = m_columns[place].outcome.name;
    setTickNames(xAxis, ticks);
    xAxis->setRange(-0.6, count - 0.4);
    // In steps, so that the scale holds still while bars grow; with space for the figures on top.
    yAxis->setRange(0, tallest <= 0.5 ? 56 : 112);

    const Theme& theme = currentTheme();
    for (QCPBars* bars : {m_wins, m_losses}) {
        bars->setWidth(0.6);
        bars->setPen(Qt::NoPen);
    }
    m_wins->setBrush(theme.accent);
    m_losses->setBrush(blended(theme.surface, theme.error, 0.8));
    m_saved->setWidth(0.82);
    m_saved->setPen(ghostPen());
    m_saved->setBrush(withAlpha(theme.mutedText, 40));
    m_saved->setVisible(before && edited);
}

void OutcomePlot::paintFigures(QPainter& painter) const
{
    const double space = axisRect()->width() / xAxis->range().size();
    const QFontMetrics metrics = painter.fontMetrics();
    if (space < metrics.horizontalAdvance("100"))
        return;
    const int decimals = space >= metrics.horizontalAdvance("100.0") ? 1 : 0;
    painter.setPen(currentTheme().text);
    for (int place = 0; place < std::ssize(m_columns); ++place) {
        const Column& column = m_columns[place];
        const QPointF top = m_wins->coordsToPixels(place, 100 * column.outcome.chance);
        const QString text = QString::number(100 * column.outcome.chance, 'f', decimals);
        if (column.outcome.chance > 0)
            painter.drawText(top - QPointF(metrics.horizontalAdvance(text) / 2.0, 4), text);
    }
}

QString OutcomePlot::hoverText(QPointF point) const
{
    const int place = qRound(xAxis->pixelToCoord(point.x()));
    if (place < 0 || place >= std::ssize(m_columns))
        return {};
    const Column& column = m_columns[place];
    return xAxis->label() + ": " + column.outcome.name + "\nChance: " + percentText(column.outcome.chance) +
           (m_saved->visible() ? "\nSaved: " + percentText(column.savedChance) : QString());
}

Table OutcomePlot::table() const
{
    Table rows{QVariantList{xAxis->label(), yAxis->label(), "Saved (%)"}};
    const bool wasSaved = m_tuning.inSaved(m_tuning.pairing()).has_value();
    for (const Column& column : m_columns)
        rows.push_back({column.outcome.name, 100 * column.outcome.chance,
                        wasSaved ? 100 * column.savedChance : qQNaN()});
    return rows;
}

std::map<int, OutcomePlot::Outcome> scoreOutcomes(const World& world, const Pairing& pairing)
{
    const int rounds = world.rules.rounds;
    const std::vector<double> chances = scoreChances(world, pairing);
    std::map<int, OutcomePlot::Outcome> outcomes;
    // By margin, so that a saved fight of another length lines up with this one.
    for (int won = 0; won <= rounds; ++won)
        outcomes[rounds - 2 * won] = {QString("%1–%2").arg(won).arg(rounds - won), chances[won],
                                      2 * won > rounds};
    return outcomes;
}

std::map<int, OutcomePlot::Outcome> healthOutcomes(const World& world, const Pairing& pairing)
{
    std::map<int, OutcomePlot::Outcome> outcomes;
    for (const auto& [health, chance] : healthChances(world, pairing))
        outcomes[-health] = {health > 0 ? QString::number(health) : "dead", chance, health > 0};
    return outcomes;
}

std::map<int, OutcomePlot::Outcome> survivalOutcomes(const World& world, const Pairing& pairing, int fights)
{
    const std::vector<double> chances = survivalChances(world, pairing, fights);
    std::map<int, OutcomePlot::Outcome> outcomes;
    for (int fight = 1; fight <= fights; ++fight)
        outcomes[fight] = {QString::number(fight), chances[fight - 1]};
    return outcomes;
}

} // namespace kz
