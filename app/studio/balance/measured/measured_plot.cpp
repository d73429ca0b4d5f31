#include "app/studio/balance/measured/measured_plot.h"

#include "app/studio/widgets/theme.h"

namespace kz {
namespace {

/// "212 of 300 won: 70.7% (95% interval 65.3% to 75.5%)". There must have been a fight.
QString tallyText(const Tally& tally)
{
    return QString("%1 of %2 won: ").arg(tally.won).arg(tally.count) + percentText(tally.rate(), 1) +
           " (95% interval " + percentText(tally.interval().low, 1) + " to " +
           percentText(tally.interval().high, 1) + ')';
}

} // namespace

MeasuredPlot::MeasuredPlot(Tuning& tuning, const QString& title)
    : RowPlot(tuning, title)
    , m_pinned(addMarkers("Pinned", yAxis, xAxis))
    , m_intervals(new QCPErrorBars(yAxis, xAxis))
    , m_exact(addMarkers("Exact", yAxis, xAxis))
    , m_measured(addMarkers("Measured", yAxis, xAxis))
{
    m_intervals->setName("95% interval");
    m_intervals->setDataPlottable(m_measured);
    m_intervals->setSymbolGap(0);
    m_intervals->setWhiskerWidth(7);
    setShown(m_measured, true);
    setShown(m_intervals, true);
    setShown(m_exact, true);
}

void MeasuredPlot::setFights(FightLedger fights, FightLedger pinned)
{
    m_fights = std::move(fights);
    m_pinnedFights = std::move(pinned);
    invalidate();
}

double MeasuredPlot::exactIn(int row) const
{
    const Tally tally = m_fights.playerAgainst(nameIn(row));
    return tally.count > 0 ? tally.expectedRate() : winChance(tuning().world(), {{}, opponentIn(row)});
}

void MeasuredPlot::refill()
{
    for (const QCPGraph* markers : {m_pinned, m_exact, m_measured})
        markers->data()->clear();
    m_intervals->data()->clear();
    QStringList figures;
    for (int row = 0; row <= std::ssize(tuning().world().mobs); ++row) {
        const Tally tally = m_fights.playerAgainst(nameIn(row));
        m_exact->addData(row, 100 * exactIn(row));
        if (const Tally before = m_pinnedFights.playerAgainst(nameIn(row)); before.count > 0)
            m_pinned->addData(row, 100 * before.rate());
        if (tally.count == 0) {
            figures << "no fights";
            continue;
        }
        m_measured->addData(row, 100 * tally.rate());
        m_intervals->addData(100 * (tally.rate() - tally.interval().low),
                             100 * (tally.interval().high - tally.rate()));
        figures << percentText(tally.rate(), 1) + " of " + QString::number(tally.count);
    }
    layOutOpponents(figures);

    const Theme& theme = currentTheme();
    m_pinned->setScatterStyle({QCPScatterStyle::ssSquare, ghostPen(), withAlpha(theme.mutedText, 90), 7});
    m_intervals->setPen(QPen(theme.accent, 2));
    m_exact->setScatterStyle({QCPScatterStyle::ssDiamond, QPen(theme.text, 1.2), Qt::NoBrush, 13});
    m_measured->setScatterStyle({QCPScatterStyle::ssCircle, theme.accent, theme.accent, 6});
    setShown(m_pinned, !m_pinned->data()->isEmpty());
}

QString MeasuredPlot::hoverText(QPointF point) const
{
    const auto row = opponentRowAt(point);
    if (!row)
        return {};
    const Tally tally = m_fights.playerAgainst(nameIn(*row));
    QStringList lines{*row > 0 ? "A player against " + nameIn(*row) : "An attacking player against another"};
    if (tally.count > 0)
        lines << tallyText(tally)
              << "Exact, with the wounds and cover of those fights: " + percentText(exactIn(*row));
    lines << "Exact, at full health on floor: " +
                 percentText(winChance(tuning().world(), {{}, opponentIn(*row)}));
    if (const Tally before = m_pinnedFights.playerAgainst(nameIn(*row)); before.count > 0)
        lines << "Pinned: " + tallyText(before);
    return lines.join('\n');
}

Table MeasuredPlot::table() const
{
    Table rows{QVariantList{"A player against", "Fights", "Won", "Measured (%)", "95% low (%)",
                            "95% high (%)", "Exact (%)", "Pinned (%)"}};
    const auto percent = [](const Tally& tally) { return tally.count > 0 ? 100 * tally.rate() : qQNaN(); };
    for (int row = 0; row <= std::ssize(tuning().world().mobs); ++row) {
        const Tally tally = m_fights.playerAgainst(nameIn(row));
        rows.push_back({nameIn(row), qint64{tally.count}, qint64{tally.won}, percent(tally),
                        100 * tally.interval().low, 100 * tally.interval().high, 100 * exactIn(row),
                        percent(m_pinnedFights.playerAgainst(nameIn(row)))});
    }
    return rows;
}

} // namespace kz
