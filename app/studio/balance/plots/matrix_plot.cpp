#include "app/studio/balance/plots/matrix_plot.h"

#include "app/studio/widgets/theme.h"

namespace kz {

MatrixPlot::MatrixPlot(const QString& title, const QString& rowLabel, const QString& columnLabel)
    : DataPlot(title, columnLabel, rowLabel)
{
    yAxis->setRangeReversed(true);
    addPainter("main", [this](QPainter& painter) { paintCells(painter); });
}

void MatrixPlot::setCells(const QStringList& rows, const QStringList& columns, std::vector<double> values)
{
    m_rows = rows;
    m_columns = columns;
    m_values = std::move(values);
    m_colours = QImage(static_cast<int>(columns.size()), static_cast<int>(rows.size()), QImage::Format_RGB32);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < columns.size(); ++column)
            m_colours.setPixel(column, row, colourOf(valueAt(row, column)).rgb());
    }

    const QFontMetrics metrics(xAxis->tickLabelFont());
    const int pitch = metrics.height() - 3;
    // Names as many as fit along `room`, and returns the width of the widest.
    const auto nameTicks = [&](QCPAxis* axis, const QStringList& names, int room) {
        const int count = static_cast<int>(names.size());
        const int stride = 1 + count * pitch / std::max(1, room);
        QMap<double, QString> ticks;
        int widest = 0;
        for (int index = 0; index < count; index += stride) {
            ticks[index] = elided(names[index], 2 * width() / 7);
            widest = std::max(widest, metrics.horizontalAdvance(ticks[index]));
        }
        setTickNames(axis, ticks);
        axis->setRange(-0.5, std::max(1, count) - 0.5);
        axis->setBasePen(Qt::NoPen);
        return widest;
    };
    const int across = width() - nameTicks(yAxis, rows, height()) - 2 * metrics.height();
    const int widest = nameTicks(xAxis, columns, across);
    // The columns' names lie flat if they can, else slant, else stand. The rows have what that leaves.
    const double column = across / std::max<double>(1, columns.size());
    constexpr double slant = 40;
    const double angle = widest + pitch / 2.0 <= column                         ? 0
                         : pitch <= column * std::sin(qDegreesToRadians(slant)) ? slant
                                                                                : 90;
    xAxis->setTickLabelRotation(-angle);
    const double turn = qDegreesToRadians(angle);
    const int foot = qRound(widest * std::sin(turn) + metrics.height() * std::cos(turn));
    nameTicks(yAxis, rows, height() - foot - 2 * metrics.height());
}

void MatrixPlot::paintCells(QPainter& painter) const
{
    if (m_colours.isNull())
        return;
    const QRectF area = axisRect()->rect();
    const QSizeF cell(area.width() / m_colours.width(), area.height() / m_colours.height());
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(area, m_colours);
    const QFontMetrics metrics = painter.fontMetrics();
    if (cell.height() < metrics.capHeight() + 3 || cell.width() < metrics.averageCharWidth())
        return;
    painter.setPen(currentTheme().surface);
    for (int row = 1; row < m_rows.size(); ++row)
        painter.drawLine(QLineF(area.topLeft(), area.topRight()).translated(0, row * cell.height()));
    for (int column = 1; column < m_columns.size(); ++column)
        painter.drawLine(QLineF(area.topLeft(), area.bottomLeft()).translated(column * cell.width(), 0));
    painter.setPen(currentTheme().text);
    // Narrow cells lose their decimals, and then their hundreds, so that neighbours do not run together.
    const bool hasDecimals = metrics.horizontalAdvance("00.0 ") <= cell.width();
    for (int row = 0; row < m_rows.size(); ++row) {
        for (int column = 0; column < m_columns.size(); ++column) {
            const double value = valueAt(row, column);
            QString text = textOf(value);
            if (!hasDecimals && text.contains('.'))
                text = QString::number(qRound(value));
            if (value >= 1000 && metrics.horizontalAdvance(text) > cell.width())
                text = QString::number(qRound(value / 1000)) + 'k';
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
    for (const QString& name : m_columns)
        rows.first() << name;
    for (int row = 0; row < m_rows.size(); ++row) {
        QVariantList line{m_rows[row]};
        for (int column = 0; column < m_columns.size(); ++column)
            line << valueAt(row, column);
        rows.push_back(line);
    }
    return rows;
}

} // namespace kz
