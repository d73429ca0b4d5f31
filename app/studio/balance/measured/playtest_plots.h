#pragma once

#include "app/studio/balance/measured/playtester.h"
#include "app/studio/balance/plots/matrix_plot.h"

namespace kz {

/// The share of each style's lives that reach each age.
class LifetimePlot : public DataPlot {
    Q_OBJECT

public:
    explicit LifetimePlot(const Playtester& playtester);

protected:
    void refill() override;

private:
    const Playtester& m_playtester;
    std::array<QCPGraph*, botStyleCount> m_pinned{};
    std::array<QCPGraph*, botStyleCount> m_latest{};
};

/// Who kills whom.
class KillMatrix : public MatrixPlot {
    Q_OBJECT

public:
    explicit KillMatrix(const Playtester& playtester);

protected:
    void refill() override;
    QColor colourOf(double value) const override;
    QString textOf(double value) const override;
    QString describe(int row, int column) const override;

private:
    const Playtester& m_playtester;
    double m_most = 1;
};

/// A kind of bot's name as a title, such as "Cautious" or "Expert".
QString botKindTitle(const World& world, int kind);

} // namespace kz
