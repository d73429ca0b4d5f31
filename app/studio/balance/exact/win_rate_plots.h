#pragma once

#include "app/studio/balance/plots/matrix_plot.h"
#include "app/studio/balance/plots/row_plot.h"

namespace kz {

/// A player's exact chance against each opponent. Dragging the end of a bar solves that mob's bonus, and
/// dragging the green pin above it sets the mob's target.
class WinRatePlot : public RowPlot {
    Q_OBJECT

public:
    explicit WinRatePlot(Tuning& tuning);

    QString hoverText(QPointF point) const override;
    Table table() const override;

protected:
    void refill() override;
    Qt::CursorShape cursorAt(QPointF point) const override;
    void pressed(QPointF point) override;
    void dragged(QPointF point) override;
    void released() override;

private:
    struct Rates {
        double onFloor; ///< The same whoever attacks.
        double intoCover;
        double fromCover;
        std::optional<double> saved;
    };

    enum class Handle : uint8_t { None, Rate, Target };

    Rates ratesIn(int row) const;
    QPointF pinOf(int row) const;
    Handle handleAt(QPointF point) const;
    void paintHandles(QPainter& painter) const;

    QCPBars* m_saved;
    QCPBars* m_rival; ///< Against another player, which has no target.
    QCPBars* m_within;
    QCPBars* m_outside;
    QCPGraph* m_intoCover;
    QCPGraph* m_fromCover;
    std::vector<double> m_barEnds;
    Handle m_held = Handle::None;
};

/// The attacker's chance in every pairing.
class PairingMatrix : public MatrixPlot {
    Q_OBJECT

public:
    explicit PairingMatrix(Tuning& tuning);

    Table table() const override;

protected:
    void refill() override;
    QColor colourOf(double value) const override;
    QString textOf(double value) const override { return QString::number(value, 'f', 1); }
    QString describe(int row, int column) const override;

private:
    const Tuning& m_tuning;
};

/// From warm for a sure loss, through the plot's own colour, to cool for a sure win.
QColor chanceColour(double chance);

} // namespace kz
