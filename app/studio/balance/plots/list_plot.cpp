#include "app/studio/balance/plots/list_plot.h"

#include "app/studio/widgets/theme.h"

namespace kz {

ListPlot::ListPlot(const QString& title, const QString& xLabel, const QString& rowLabel)
    : DataPlot(title, xLabel, rowLabel)
    , m_rowLabel(rowLabel)
{
    setFocusPolicy(Qt::StrongFocus);
    yAxis->setRangeReversed(true);
    yAxis2->setRangeReversed(true);
    yAxis2->setVisible(true);
    showLegend();
}

void ListPlot::layOutRows(const QStringList& names, const QStringList& figures, int chosen)
{
    const int line = fontMetrics().height();
    m_rows = static_cast<int>(figures.size());
    const int fitting = std::min(std::max(1, (height() - 4 * line) / line), m_rows);
    if (std::exchange(m_revealedRow, chosen) != chosen)
        m_firstRow = std::clamp<double>(m_firstRow, std::min(chosen, chosen - fitting + 1), chosen);
    m_firstRow = std::clamp<double>(m_firstRow, 0, m_rows - fitting);
    const int first = qRound(m_firstRow);

    QMap<double, QString> shownNames;
    QMap<double, QString> shownFigures;
    for (int row = first; row < first + fitting; ++row) {
        shownNames[row] = elided(names[row], 2 * width() / 5);
        shownFigures[row] = figures[row];
    }
    setTickNames(yAxis, shownNames);
    setTickNames(yAxis2, shownFigures);
    yAxis->setLabel(fitting < m_rows
                        ? QString("%1–%2 of %3; scroll").arg(first + 1).arg(first + fitting).arg(m_rows)
                        : m_rowLabel);
    yAxis2->setBasePen(Qt::NoPen);
    for (QCPAxis* axis : {yAxis, yAxis2}) {
        axis->setRange(first - 0.5, first + std::max(1, fitting) - 0.5);
        axis->setTickLabelColor(currentTheme().text);
    }
}

std::optional<int> ListPlot::rowAt(QPointF point) const
{
    const double key = yAxis->pixelToCoord(point.y());
    const int row = qRound(key);
    return row >= 0 && row < m_rows && yAxis->range().contains(key) ? std::optional(row) : std::nullopt;
}

QRectF ListPlot::rectOfRow(int row) const
{
    QRectF area = axisRect()->rect();
    area.setTop(yAxis->coordToPixel(row - 0.5));
    area.setBottom(yAxis->coordToPixel(row + 0.5));
    return area;
}

void ListPlot::wheelEvent(QWheelEvent* event)
{
    constexpr double anglePerRow = 40;
    m_firstRow -= event->angleDelta().y() / anglePerRow;
    invalidate();
}

void ListPlot::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return DataPlot::keyPressEvent(event);
    m_firstRow += event->key() == Qt::Key_Up ? -1 : 1;
    invalidate();
}

} // namespace kz
