#include "app/studio/balance/plots/data_plot.h"

#include "app/studio/widgets/theme.h"

namespace kz {
namespace {

class PainterLayerable : public QCPLayerable {
public:
    PainterLayerable(QCustomPlot* plot, const QString& layerName, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layerName)
        , m_paint(std::move(paint))
    {}

protected:
    QRect clipRect() const override { return parentPlot()->axisRect()->rect().adjusted(-8, -8, 8, 8); }
    void applyDefaultAntialiasingHint(QCPPainter*) const override {}

    void draw(QCPPainter* painter) override
    {
        painter->setFont(parentPlot()->xAxis->tickLabelFont());
        painter->setRenderHint(QPainter::Antialiasing);
        m_paint(*painter);
    }

private:
    std::function<void(QPainter&)> m_paint;
};

/// With 0 columns, it is all on one line.
void wrapLegend(QCPLegend& legend, int columns)
{
    if (legend.wrap() == columns)
        return;
    legend.setWrap(columns);
    legend.setFillOrder(legend.fillOrder(), true);
}

} // namespace

DataPlot::DataPlot(const QString& title, const QString& xLabel, const QString& yLabel)
    : Plot(title, xLabel, yLabel)
{
    setAutoAddPlottableToLegend(false);
    // It fills its own background, so the card behind need not be painted on each step of a drag.
    setAttribute(Qt::WA_OpaquePaintEvent);
    // All the plots then reach the screen in one frame.
    setPlottingHint(QCP::phImmediateRefresh, false);
    connect(this, &Plot::themeChanged, this, &DataPlot::invalidate);
    connect(this, &QCustomPlot::beforeReplot, this, [this] {
        if (!std::exchange(m_stale, false))
            return;
        wrapLegend(*legend, 0);
        refill();
        for (int columns = legend->itemCount() - 1;
             columns > 0 && legend->visible() && legend->minimumOuterSizeHint().width() > width(); --columns)
            wrapLegend(*legend, columns);
    });
}

void DataPlot::invalidate()
{
    m_stale = true;
    if (isVisible())
        replot(rpQueuedReplot);
}

void DataPlot::addPainter(const QString& layerName, std::function<void(QPainter&)> paint)
{
    new PainterLayerable(this, layerName, std::move(paint));
}

QCPGraph* DataPlot::addMarkers(const QString& name, QCPAxis* keyAxis, QCPAxis* valueAxis)
{
    QCPGraph* markers = addGraph(keyAxis, valueAxis);
    markers->setName(name);
    markers->setLineStyle(QCPGraph::lsNone);
    markers->setAdaptiveSampling(false);
    return markers;
}

void DataPlot::showLegend()
{
    plotLayout()->insertRow(0);
    plotLayout()->setRowSpacing(0);
    plotLayout()->setRowStretchFactor(0, 0.001);
    // The empty cell takes the spare width, which keeps the entries together.
    auto* row = new QCPLayoutGrid;
    plotLayout()->addElement(0, 0, row);
    row->addElement(0, 0, legend);
    row->expandTo(1, 2);
    row->setColumnStretchFactor(0, 0.001);
    row->setColumnSpacing(0);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setMargins({6, 4, 0, 0});
    legend->setIconSize(14, 12);
    legend->setIconTextPadding(4);
    legend->setColumnSpacing(10);
    legend->setRowSpacing(0);
    legend->setVisible(true);
}

void DataPlot::setShown(QCPAbstractPlottable* series, bool shown)
{
    series->setVisible(shown);
    if (shown)
        series->addToLegend();
    else
        series->removeFromLegend();
}

void DataPlot::setPercentRange(QCPAxis* axis)
{
    constexpr double step = 25;
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setTickStep(step);
    axis->setTicker(ticker);
    // Markers at the very ends stay whole.
    axis->setRange(0, 103);
}

void DataPlot::setWholeTicks(QCPAxis* axis)
{
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    axis->setTicker(ticker);
}

void DataPlot::setTickNames(QCPAxis* axis, const QMap<double, QString>& names)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(names);
    axis->setTicker(ticker);
    axis->setTickLength(0);
    axis->grid()->setVisible(false);
}

QPen DataPlot::ghostPen(Qt::PenStyle style)
{
    return {withAlpha(currentTheme().mutedText, 210), 1, style};
}

void DataPlot::drawHandle(QPainter& painter, QPointF centre)
{
    constexpr double radius = 6;
    painter.setPen(QPen(currentTheme().text, 2));
    painter.setBrush(currentTheme().surface);
    painter.drawEllipse(centre, radius, radius);
}

void DataPlot::drawSavedHandle(QPainter& painter, QPointF centre)
{
    painter.setPen(ghostPen());
    painter.setBrush(blended(currentTheme().surface, currentTheme().mutedText, 0.4));
    painter.drawEllipse(centre, 4, 4);
}

void DataPlot::drawCallout(QPainter& painter, QPointF point, const QString& text) const
{
    constexpr double gap = 9;
    const QRectF area = axisRect()->rect();
    QRectF plate(QPointF(), painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(10, 4));
    plate.moveBottomLeft(point + QPointF(gap, -gap));
    if (plate.right() > area.right())
        plate.moveRight(point.x() - gap);
    if (plate.top() < area.top())
        plate.moveTop(point.y() + gap);
    painter.setPen(currentTheme().line);
    painter.setBrush(withAlpha(currentTheme().surface, 235));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(currentTheme().text);
    painter.drawText(plate, Qt::AlignCenter, text);
}

QString DataPlot::elided(const QString& name, int pixels) const
{
    return QFontMetrics(xAxis->tickLabelFont()).elidedText(name, Qt::ElideMiddle, pixels);
}

void DataPlot::showEvent(QShowEvent* event)
{
    Plot::showEvent(event);
    if (m_stale)
        replot(rpQueuedRefresh);
}

void DataPlot::resizeEvent(QResizeEvent* event)
{
    // How many labels fit depends on the size.
    m_stale = true;
    Plot::resizeEvent(event);
}

void DataPlot::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || cursorAt(event->position()) == Qt::ArrowCursor)
        return;
    m_dragging = true;
    pressed(event->position());
}

void DataPlot::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragging) {
        dragged(event->position());
    } else {
        setCursor(cursorAt(event->position()));
        Plot::mouseMoveEvent(event);
    }
}

void DataPlot::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !std::exchange(m_dragging, false))
        return;
    released();
    invalidate();
}

QColor shadeOf(const QColor& tint, double strength)
{
    return blended(blended(currentTheme().surface, currentTheme().line, 0.2), tint, strength);
}

} // namespace kz
