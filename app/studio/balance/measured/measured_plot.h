#pragma once

#include "app/studio/balance/plots/row_plot.h"
#include "engine/balance/fight_ledger.h"

namespace kz {

/// Real win rates with their 95% intervals, beside the exact rates for those same fights.
class MeasuredPlot : public RowPlot {
    Q_OBJECT

public:
    MeasuredPlot(Tuning& tuning, const QString& title);

    void setFights(FightLedger fights, FightLedger pinned = {});

    QString hoverText(QPointF point) const override;
    Table table() const override;

protected:
    void refill() override;

private:
    QString nameIn(int row) const { return typeName(tuning().world(), opponentIn(row)); }
    /// For the fights that there were, or else for one at full health on floor.
    double exactIn(int row) const;

    FightLedger m_fights;
    FightLedger m_pinnedFights;
    QCPGraph* m_pinned;
    QCPErrorBars* m_intervals;
    QCPGraph* m_exact;
    QCPGraph* m_measured;
};

} // namespace kz
