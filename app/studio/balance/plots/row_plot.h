#pragma once

#include "app/studio/balance/plots/list_plot.h"
#include "app/studio/balance/tuning.h"

namespace kz {

/// A player's win rates, with a row for each opponent, over its target band. A click chooses the opponent.
class RowPlot : public ListPlot {
    Q_OBJECT

public:
    RowPlot(Tuning& tuning, const QString& title);

protected:
    /// Call from refill(). `figures` stand to the right of the rows, which are those of fighterTypes().
    void layOutOpponents(const QStringList& figures);
    /// Never a row whose mob has gone since it was drawn.
    std::optional<int> opponentRowAt(QPointF point) const;
    static FighterType opponentIn(int row) { return row > 0 ? FighterType(row - 1) : FighterType(); }
    int chosenRow() const { return m_tuning.pairing().opponent.value_or(-1) + 1; }
    Tuning& tuning() const { return m_tuning; }

    Qt::CursorShape cursorAt(QPointF point) const override;
    void pressed(QPointF point) override;

private:
    void paintBackdrop(QPainter& painter) const;

    Tuning& m_tuning;
};

/// Shades the band across `area`, along an axis that runs in percent.
void drawBand(QPainter& painter, const QCPAxis* axis, const TargetBand& band, const QRectF& area);

} // namespace kz
