#pragma once

#include "app/studio/balance/plots/data_plot.h"
#include "app/studio/balance/tuning.h"

namespace kz {

/// A player's win rates, with a row for each opponent, over the target band. A click chooses the opponent.
/// Rows that do not fit are scrolled to with the wheel. Series take yAxis as their key: the row's number.
class RowPlot : public DataPlot {
    Q_OBJECT

public:
    RowPlot(Tuning& tuning, const QString& title);

protected:
    /// Call from refill(). `figures` stand to the right of the rows, which are those of fighterTypes().
    void layOutRows(const QStringList& figures);
    std::optional<int> rowAt(QPointF point) const;
    static FighterType opponentIn(int row) { return row > 0 ? FighterType(row - 1) : FighterType(); }
    int chosenRow() const { return m_tuning.pairing().opponent.value_or(-1) + 1; }
    Tuning& tuning() const { return m_tuning; }

    Qt::CursorShape cursorAt(QPointF point) const override;
    void pressed(QPointF point) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void paintBackdrop(QPainter& painter) const;

    Tuning& m_tuning;
    int m_rows = 0;
    double m_firstRow = 0;
    int m_revealedRow = 0;
};

/// Shades the band along an axis that runs in percent.
void drawBand(QPainter& painter, const QCPAxis* axis, const TargetBand& band);

} // namespace kz
