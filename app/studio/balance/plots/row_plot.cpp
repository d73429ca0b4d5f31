#include "app/studio/balance/plots/row_plot.h"

#include "app/studio/widgets/theme.h"

namespace kz {

RowPlot::RowPlot(Tuning& tuning, const QString& title)
    : DataPlot(title, "A player wins (%)", "Against")
    , m_tuning(tuning)
{
    setPercentRange(xAxis);
    yAxis->setRangeReversed(true);
    yAxis2->setRangeReversed(true);
    yAxis2->setVisible(true);
    showLegend();
    addPainter("grid", [this](QPainter& painter) { paintBackdrop(painter); });
    connect(&tuning, &Tuning::changed, this, &DataPlot::invalidate);
}

void RowPlot::layOutRows(const QStringList& figures)
{
    const int line = fontMetrics().height();
    m_rows = static_cast<int>(figures.size());
    const int fitting = std::clamp((height() - 4 * line) / line, 1, m_rows);
    if (std::exchange(m_revealedRow, chosenRow()) != chosenRow())
        m_firstRow = std::clamp<double>(m_firstRow, chosenRow() - fitting + 1, chosenRow());
    m_firstRow = std::clamp<double>(m_firstRow, 0, m_rows - fitting);
    const int first = qRound(m_firstRow);

    QMap<double, QString> names;
    QMap<double, QString> values;
    for (int row = first; row < first + fitting; ++row) {
        names[row] = elided(typeName(m_tuning.world(), opponentIn(row)), width() / 4);
        values[row] = figures[row];
    }
    setTickNames(yAxis, names);
    setTickNames(yAxis2, values);
    yAxis->setLabel(
        fitting < m_rows
            ? QString("Against (%1–%2 of %3; scroll)").arg(first + 1).arg(first + fitting).arg(m_rows)
            : "Against");
    yAxis2->setBasePen(Qt::NoPen);
    for (QCPAxis* axis : {yAxis, yAxis2}) {
        axis->setRange(first - 0.5, first + fitting - 0.5);
        axis->setTickLabelColor(currentTheme().text);
    }
}

std::optional<int> RowPlot::rowAt(QPointF point) const
{
    const double key = yAxis->pixelToCoord(point.y());
    const int row = qRound(key);
    const bool exists = row >= 0 && row < m_rows && row <= std::ssize(m_tuning.world().mobs);
    return exists && yAxis->range().contains(key) ? std::optional(row) : std::nullopt;
}

Qt::CursorShape RowPlot::cursorAt(QPointF point) const
{
    return rowAt(point) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

void RowPlot::pressed(QPointF point)
{
    if (const auto row = rowAt(point))
        m_tuning.setOpponent(opponentIn(*row));
}

void RowPlot::wheelEvent(QWheelEvent* event)
{
    constexpr double anglePerRow = 40;
    m_firstRow -= event->angleDelta().y() / anglePerRow;
    invalidate();
}

void RowPlot::paintBackdrop(QPainter& painter) const
{
    if (yAxis->range().contains(chosenRow())) {
        QRectF row = axisRect()->rect();
        row.setTop(yAxis->coordToPixel(chosenRow() - 0.5));
        row.setBottom(yAxis->coordToPixel(chosenRow() + 0.5));
        painter.fillRect(row, withAlpha(currentTheme().accent, 36));
    }
    drawBand(painter, xAxis, m_tuning.band());
}

void drawBand(QPainter& painter, const QCPAxis* axis, const TargetBand& band)
{
    const QRectF area = axis->axisRect()->rect();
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
