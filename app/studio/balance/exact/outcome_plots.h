#pragma once

#include "app/studio/balance/plots/data_plot.h"
#include "app/studio/balance/tuning.h"

namespace kz {

/// The chances of the ways in which the chosen fight may go, as bars in front of the saved ones.
class OutcomePlot : public DataPlot {
    Q_OBJECT

public:
    struct Outcome {
        QString name;
        double chance = 0;
        bool isWin = true;
    };

    /// The bars for a world, by keys that rise from left to right.
    using Source = std::function<std::map<int, Outcome>(const World&, const Pairing&)>;

    OutcomePlot(const Tuning& tuning, const QString& title, const QString& xLabel, Source source);

    QString hoverText(QPointF point) const override;
    Table table() const override;

protected:
    void refill() override;

private:
    struct Column {
        Outcome outcome;
        double savedChance = 0;
    };

    void paintFigures(QPainter& painter) const;

    const Tuning& m_tuning;
    Source m_source;
    QCPBars* m_saved;
    QCPBars* m_wins;
    QCPBars* m_losses;
    std::vector<Column> m_columns;
};

/// "3–0", "2–1", ...
std::map<int, OutcomePlot::Outcome> scoreOutcomes(const World& world, const Pairing& pairing);
std::map<int, OutcomePlot::Outcome> healthOutcomes(const World& world, const Pairing& pairing);
std::map<int, OutcomePlot::Outcome> survivalOutcomes(const World& world, const Pairing& pairing, int fights);

} // namespace kz
