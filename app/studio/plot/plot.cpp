#include "app/studio/plot/plot.h"

#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/export_file.h"
#include "app/studio/widgets/theme.h"

#include <QMenu>
#include <QToolTip>

namespace kz {
namespace {

QVariant keyOf(const QCPAxis* axis, double key)
{
    const auto names = axis->ticker().dynamicCast<QCPAxisTickerText>();
    return names && names->ticks().contains(key) ? QVariant(names->ticks().value(key)) : QVariant(key);
}

QString shortText(const QVariant& value)
{
    return value.typeId() == QMetaType::Double
               ? QString::number(std::round(value.toDouble() * 100) / 100, 'g', 12)
               : value.toString();
}

} // namespace

Plot::Plot(const QString& title, const QString& xLabel, const QString& yLabel, QWidget* parent)
    : QCustomPlot(parent)
    , m_placeholder(new QCPItemText(this))
{
    setAccessibleName(title);
    setMinimumSize(160, 110);
    xAxis->setLabel(xLabel);
    yAxis->setLabel(yLabel);
    axisRect()->setMinimumMargins({4, 8, 10, 4});
    m_placeholder->position->setType(QCPItemPosition::ptAxisRectRatio);
    m_placeholder->position->setCoords(0.5, 0.5);
    m_placeholder->setTextAlignment(Qt::AlignCenter);
    m_placeholder->setPadding({6, 4, 6, 4});
    m_placeholder->setClipToAxisRect(false);
    m_placeholder->setLayer("overlay");
    m_placeholder->setVisible(false);
    restyle();
}

void Plot::setPlaceholder(const QString& text)
{
    if (m_placeholder->text() == text)
        return;
    m_placeholder->setText(text);
    m_placeholder->setVisible(!text.isEmpty());
    replot(rpQueuedReplot);
}

QList<QCPAbstractPlottable*> Plot::namedSeries() const
{
    QList<QCPAbstractPlottable*> series = mPlottables;
    series.removeIf([](QCPAbstractPlottable* one) {
        return !one->visible() || one->name().isEmpty() || !one->interface1D();
    });
    return series;
}

QString Plot::hoverText(QPointF point) const
{
    if (!axisRect()->rect().contains(point.toPoint()))
        return {};
    QStringList lines;
    for (QCPAbstractPlottable* series : namedSeries()) {
        const QCPPlottableInterface1D* values = series->interface1D();
        if (values->dataCount() == 0)
            continue;
        const QCPAxis* axis = series->keyAxis();
        const double key = axis->pixelToCoord(axis->orientation() == Qt::Horizontal ? point.x() : point.y());
        int index = std::min(values->findBegin(key), values->dataCount() - 1);
        if (index + 1 < values->dataCount() &&
            values->dataMainKey(index + 1) - key < key - values->dataMainKey(index))
            ++index;
        if (lines.isEmpty())
            lines << axis->label() + (axis->label().isEmpty() ? "" : ": ") +
                         shortText(keyOf(axis, values->dataMainKey(index)));
        if (qIsFinite(values->dataMainValue(index)))
            lines << series->name() + ": " + shortText(values->dataMainValue(index));
    }
    return lines.join('\n');
}

Table Plot::table() const
{
    const QList<QCPAbstractPlottable*> series = namedSeries();
    const QCPAxis* axis = series.isEmpty() ? xAxis : series.first()->keyAxis();
    Table rows{QVariantList{axis->label()}};
    std::map<double, QVariantList> byKey;
    for (qsizetype column = 0; column < series.size(); ++column) {
        rows.first() << series[column]->name();
        const QCPPlottableInterface1D* values = series[column]->interface1D();
        for (int index = 0; index < values->dataCount(); ++index)
            byKey.try_emplace(values->dataMainKey(index), series.size()).first->second[column] =
                values->dataMainValue(index);
    }
    for (const auto& [key, values] : byKey)
        rows.push_back(QVariantList{keyOf(axis, key)} + values);
    return rows;
}

QByteArray Plot::png()
{
    QBuffer buffer;
    toPixmap(0, 0, 2).save(&buffer, "PNG");
    return buffer.data();
}

void Plot::exportPng()
{
    exportFile(this, accessibleName(), "png", png());
}

void Plot::exportCsv()
{
    exportFile(this, accessibleName(), "csv", toCsv(table()));
}

void Plot::styleAxis(QCPAxis* axis)
{
    const Theme& theme = currentTheme();
    QFont small = QApplication::font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    axis->setBasePen(theme.line);
    axis->setTickPen(theme.line);
    axis->setSubTicks(false);
    axis->setTickLabelColor(theme.mutedText);
    axis->setLabelColor(theme.mutedText);
    axis->setTickLabelFont(small);
    axis->setLabelFont(small);
    axis->setLabelPadding(2);
    axis->grid()->setPen(blended(theme.surface, theme.line, 0.5));
    axis->grid()->setZeroLinePen(theme.line);
}

void Plot::restyle()
{
    const Theme& theme = currentTheme();
    setBackground(QBrush(theme.surface));
    for (const QCPAxisRect* area : axisRects()) {
        for (QCPAxis* axis : area->axes())
            styleAxis(axis);
    }
    if (legend) {
        legend->setBrush(withAlpha(theme.surface, 210));
        legend->setBorderPen(Qt::NoPen);
        legend->setTextColor(theme.text);
        legend->setFont(xAxis->labelFont());
    }
    m_placeholder->setFont(QApplication::font());
    m_placeholder->setColor(theme.mutedText);
    m_placeholder->setBrush(theme.surface);
}

void Plot::changeEvent(QEvent* event)
{
    QCustomPlot::changeEvent(event);
    if (!isThemeChange(event))
        return;
    restyle();
    emit themeChanged();
    replot(rpQueuedReplot);
}

void Plot::mouseMoveEvent(QMouseEvent* event)
{
    QCustomPlot::mouseMoveEvent(event);
    if (event->buttons() == Qt::NoButton)
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(hoverText(event->position())),
                           this);
}

void Plot::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu menu;
    menu.addActions(actions());
    menu.addAction("Export as &PNG…", this, &Plot::exportPng);
    menu.addAction("Export as &CSV…", this, &Plot::exportCsv);
    menu.exec(event->globalPos());
}

} // namespace kz
