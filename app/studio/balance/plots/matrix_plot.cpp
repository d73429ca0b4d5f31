#include "app/studio/balance/plots/matrix_plot.h"

#include "app/studio/widgets/theme.h"

namespace kz {

MatrixPlot::MatrixPlot(const QString& title, const QString& rowLabel, const QString& columnLabel)
    : DataPlot(title, columnLabel, rowLabel)
{
    yAxis->setRangeReversed(true);
    addPainter("main", [this](QPainter& painter) { paintCells(painter); });
}

void MatrixPlot::setCells(QStringList names, std::vector<double> values)
{
    m_names = std::move(names);
    m_values = std::move(values);
    const int count = static_cast<int>(m_names.size());
    m_colours = QImage(count, count, QImage::Format_RGB32);
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column)
            m_colours.setPixel(column, row, colourOf(valueAt(row, column)).rgb());
    }

    const QFontMetrics metrics(xAxis->tickLabelFont());
    const int stride = 1 + count * (metrics.height() - 3) / std::max(1, height() - 4 * metrics.height());
    QMap<double, QString> ticks;
    int widest = 0;
    for (int index = 0; index < count; index += stride) {
        ticks[index] = elided(m_names[index], width() / 5);
        widest = std::max(widest, metrics.horizontalAdvance(ticks[index]));
    }
    constexpr int slant = -40;
    xAxis->setTickLabelRotation((ticks.size() + 2) * widest > width() ? slant : 0);
    for (QCPAxis* axis : {xAxis, yAxis}) {
        setTickNames(axis, ticks);
        axis->setRange(-0.5, std::max(1, count) - 0.5);
        axis->setBasePen(Qt::NoPen);
    }
}

void MatrixPlot::paintCells(QPainter& painter) const
{
    const int count = static_cast<int>(m_names.size());
    if (count == 0)
        return;
    const QRectF area = axisRect()->rect();
    const QSizeF cell = area.size() / count;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(area, m_colours);
    const QFontMetrics metrics = painter.fontMetrics();
    if (cell.height() < metrics.capHeight() + 3)
        return;
    painter.setPen(currentTheme().surface);
    for (int index = 1; index < count; ++index) {
        const QPointF corner = area.topLeft() + index * QPointF(cell.width(), cell.height());
        painter.drawLine(QLineF(corner.x(), area.top(), corner.x(), area.bottom()));
        painter.drawLine(QLineF(area.left(), corner.y(), area.right(), corner.y()));
    }
    painter.setPen(currentTheme().text);
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column) {
            const QString text = textOf(valueAt(row, column));
            const QRectF box(area.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell);
            if (metrics.horizontalAdvance(text) <= cell.width())
                painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
        }
    }
}

QString MatrixPlot::hoverText(QPointF point) const
{
    const int row = qRound(yAxis->pixelToCoord(point.y()));
    const int column = qRound(xAxis->pixelToCoord(point.x()));
    return m_colours.valid(column, row) ? describe(row, column) : QString();
}

Table MatrixPlot::table() const
{
    Table rows{QVariantList{yAxis->label() + " \\ " + xAxis->label()}};
    for (int row = 0; row < m_names.size(); ++row) {
        rows.first() << m_names[row];
        QVariantList line{m_names[row]};
        for (int column = 0; column < m_names.size(); ++column)
            line << valueAt(row, column);
        rows.push_back(line);
    }
    return rows;
}

} // namespace kz
