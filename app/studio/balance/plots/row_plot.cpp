#include "app/studio/balance/plots/row_plot.h"

#include "app/studio/balance/fighter_title.h"
#include "app/studio/widgets/theme.h"

namespace kz {

RowPlot::RowPlot(Tuning& tuning, const QString& title)
    : ListPlot(title, "A player wins (%)", "Against")
    , m_tuning(tuning)
{
    setPercentRange(xAxis);
    addPainter("grid", [this](QPainter& painter) { paintBackdrop(painter); });
    connect(&tuning, &Tuning::changed, this, &DataPlot::invalidate);
}

void RowPlot::layOutOpponents(const QStringList& figures)
{
    QStringList names;
    for (const FighterType opponent : fighterTypes(m_tuning.world()))
        names << fighterTitle(m_tuning.world(), opponent);
    layOutRows(names, figures, chosenRow());
}

std::optional<int> RowPlot::opponentRowAt(QPointF point) const
{
    const auto row = rowAt(point);
    return row && *row <= std::ssize(m_tuning.world().mobs) ? row : std::nullopt;
}

Qt::CursorShape RowPlot::cursorAt(QPointF point) const
{
    return opponentRowAt(point) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

void RowPlot::pressed(QPointF point)
{
    if (const auto row = opponentRowAt(point))
        m_tuning.setOpponent(opponentIn(*row));
}

void RowPlot::paintBackdrop(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int row = 0; row <= std::ssize(m_tuning.world().mobs); ++row) {
        if (!yAxis->range().contains(row))
            continue;
        if (row == chosenRow())
            painter.fillRect(rectOfRow(row), withAlpha(currentTheme().accent, 36));
        if (opponentIn(row))
            drawBand(painter, xAxis, m_tuning.bandFor(opponentIn(row)), rectOfRow(row));
    }
}

void drawBand(QPainter& painter, const QCPAxis* axis, const TargetBand& band, const QRectF& area)
{
    const auto lineAt = [&](double chance) {
        const double pixel = std::round(axis->coordToPixel(100 * chance)) + 0.5;
        return axis->orientation() == Qt::Horizontal ? QLineF(pixel, area.top(), pixel, area.bottom())
                                                     : QLineF(area.left(), pixel, area.right(), pixel);
    };
    const QColor colour = currentTheme().good;
    painter.fillRect(QRectF(lineAt(band.low()).p1(), lineAt(band.high()).p2()).normalized(),
                     withAlpha(colour, 34));
    painter.setPen(withAlpha(colour, 170));
    painter.drawLine(lineAt(band.target));
}

} // namespace kz
