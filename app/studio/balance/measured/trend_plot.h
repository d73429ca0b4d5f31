#pragma once

#include "app/studio/balance/plots/data_plot.h"
#include "app/studio/balance/tuning.h"
#include "engine/balance/fight_ledger.h"

namespace kz {

/// The real win rate against the chosen opponent, and its interval closing on the exact rate as fights add
/// up.
class TrendPlot : public DataPlot {
    Q_OBJECT

public:
    explicit TrendPlot(const Tuning& tuning);

    /// Notes where each opponent's tally stands. One that has shrunk starts again.
    void follow(const FightLedger& fights);

protected:
    void refill() override;

private:
    const Tuning& m_tuning;
    std::map<QString, std::vector<Tally>> m_histories;
    QCPGraph* m_low;
    QCPGraph* m_high;
    QCPGraph* m_exact;
    QCPGraph* m_measured;
};

} // namespace kz
