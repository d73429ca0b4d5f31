#include "app/studio/balance/exact/surface_plot.h"

#include "app/studio/balance/exact/win_rate_plots.h"
#include "app/studio/widgets/theme.h"

namespace kz {
namespace {

constexpr int samplesPerSide = 60;

} // namespace

SurfacePlot::SurfacePlot(Tuning& tuning)
    : DataPlot("Win rate over two parameters", {}, {})
    , m_tuning(tuning)
    , m_across(new Sweep(tuning, "The parameter across the heat map", ParameterGroup::Mob, u"bonus"))
    , m_upward(new Sweep(tuning, "The parameter up the heat map", ParameterGroup::Player, u"health"))
    , m_scale(new QCPColorScale(this))
{
    setWholeTicks(xAxis);
    setWholeTicks(yAxis);
    plotLayout()->addElement(0, 1, m_scale);
    plotLayout()->setColumnSpacing(0);
    auto* margins = new QCPMarginGroup(this);
    axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    m_scale->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    m_scale->setBarWidth(10);
    m_scale->setLabel("A player wins (%)");
    setPercentRange(m_scale->axis());
    m_scale->setDataRange({0, 100});
    addPainter("main", [this](QPainter& painter) { paintSurface(painter); });
    connect(&tuning, &Tuning::changed, this, &DataPlot::invalidate);
    for (const Sweep* sweep : {m_across, m_upward})
        connect(sweep, &QComboBox::currentIndexChanged, this, &DataPlot::invalidate);
}

void SurfacePlot::apply(World& world, QPointF values) const
{
    m_across->apply(world, m_tuning.pairing(), values.x());
    m_upward->apply(world, m_tuning.pairing(), values.y());
}

void SurfacePlot::refill()
{
    const World& world = m_tuning.world();
    const Pairing& pairing = m_tuning.pairing();
    if (!isDragging()) {
        m_across->fitRange();
        m_upward->fitRange();
    }
    m_xs = m_across->samples(samplesPerSide);
    m_ys = m_upward->samples(samplesPerSide);
    xAxis->setLabel(m_across->currentText());
    yAxis->setLabel(m_upward->currentText());
    xAxis->setRange(m_xs.first(), m_xs.last());
    yAxis->setRange(m_ys.first(), m_ys.last());
    setPlaceholder(&m_across->parameter() == &m_upward->parameter() ? "Choose two different parameters above."
                                                                    : "");

    World trial = withoutLevels(world);
    m_chances.clear();
    m_colours = QImage(static_cast<int>(m_xs.size()), static_cast<int>(m_ys.size()), QImage::Format_RGB32);
    for (int row = 0; row < m_ys.size(); ++row) {
        for (int column = 0; column < m_xs.size(); ++column) {
            apply(trial, {m_xs[column], m_ys[row]});
            m_chances.push_back(winChance(trial, pairing));
            m_colours.setPixel(column, m_colours.height() - 1 - row, chanceColour(m_chances.back()).rgb());
        }
    }
    m_handle = {m_across->valueIn(world, pairing), m_upward->valueIn(world, pairing)};
    m_chance = winChance(world, pairing);
    m_savedHandle.reset();
    if (const auto before = m_tuning.inSaved(pairing))
        m_savedHandle = {m_across->valueIn(m_tuning.saved(), *before),
                         m_upward->valueIn(m_tuning.saved(), *before)};

    QCPColorGradient gradient;
    gradient.setColorStops({{0, chanceColour(0)}, {0.5, chanceColour(0.5)}, {1, chanceColour(1)}});
    m_scale->setGradient(gradient);
    for (QCPAxis* axis : m_scale->axis()->axisRect()->axes())
        styleAxis(axis);
}

QList<QLineF> SurfacePlot::contour(double chance) const
{
    // Marching squares: join the points at which the rate crosses the sides of each square of samples.
    constexpr std::array<QPoint, 5> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    QList<QLineF> lines;
    for (int row = 0; row + 1 < m_ys.size(); ++row) {
        for (int column = 0; column + 1 < m_xs.size(); ++column) {
            std::optional<QPointF> start;
            for (size_t side = 0; side + 1 < corners.size(); ++side) {
                const QPoint from = QPoint(column, row) + corners[side];
                const QPoint to = QPoint(column, row) + corners[side + 1];
                const double before = chanceAt(from.x(), from.y()) - chance;
                const double after = chanceAt(to.x(), to.y()) - chance;
                if ((before < 0) == (after < 0))
                    continue;
                const QPointF crossing = QLineF(m_xs[from.x()], m_ys[from.y()], m_xs[to.x()], m_ys[to.y()])
                                             .pointAt(before / (before - after));
                if (const auto previous =
                        std::exchange(start, start ? std::nullopt : std::optional(crossing)))
                    lines << QLineF(*previous, crossing);
            }
        }
    }
    return lines;
}

void SurfacePlot::paintSurface(QPainter& painter) const
{
    const Theme& theme = currentTheme();
    // Samples lie at the middle of their pixels, so the outer half pixels are off the axes.
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(axisRect()->rect()), m_colours,
                      QRectF(m_colours.rect()).adjusted(0.5, 0.5, -0.5, -0.5));

    const TargetBand band = m_tuning.bandFor(m_tuning.pairing().opponent);
    for (const double chance : {band.low(), band.high(), band.target}) {
        QList<QLineF> lines = contour(chance);
        for (QLineF& line : lines)
            line = {pixelOf(line.p1()), pixelOf(line.p2())};
        painter.setPen(QPen(theme.good, chance == band.target ? 2 : 1));
        painter.drawLines(lines);
        if (chance == band.target && !lines.isEmpty())
            drawCallout(painter, lines[lines.size() * 4 / 5].p1(), QString("Target %1%").arg(100 * chance));
    }
    if (m_savedHandle && m_savedHandle != m_handle)
        drawSavedHandle(painter, pixelOf(*m_savedHandle));
    drawHandle(painter, pixelOf(m_handle));
    drawCallout(painter, pixelOf(m_handle), percentText(m_chance));
}

QPointF SurfacePlot::valuesAt(QPointF point) const
{
    return {m_across->snapped(xAxis->pixelToCoord(point.x())),
            m_upward->snapped(yAxis->pixelToCoord(point.y()))};
}

QPointF SurfacePlot::pixelOf(QPointF values) const
{
    return {xAxis->coordToPixel(values.x()), yAxis->coordToPixel(values.y())};
}

Qt::CursorShape SurfacePlot::cursorAt(QPointF point) const
{
    return axisRect()->rect().contains(point.toPoint()) ? Qt::CrossCursor : Qt::ArrowCursor;
}

void SurfacePlot::dragged(QPointF point)
{
    m_tuning.document().edit(
        "Change " + m_across->currentText() + " and " + m_upward->currentText(),
        [&](World& edited) { apply(edited, valuesAt(point)); }, Step::Continue);
}

QString SurfacePlot::hoverText(QPointF point) const
{
    if (!axisRect()->rect().contains(point.toPoint()))
        return {};
    World trial = withoutLevels(m_tuning.world());
    apply(trial, valuesAt(point));
    QStringList lines;
    for (const Sweep* sweep : {m_across, m_upward})
        lines << sweep->currentText() + ": " + QString::number(sweep->valueIn(trial, m_tuning.pairing()));
    return lines.join('\n') + "\nA player wins " + percentText(winChance(trial, m_tuning.pairing()));
}

Table SurfacePlot::table() const
{
    Table rows{QVariantList{xAxis->label(), yAxis->label(), m_scale->label()}};
    for (qsizetype row = 0; row < m_ys.size(); ++row) {
        for (qsizetype column = 0; column < m_xs.size(); ++column)
            rows.push_back({m_xs[column], m_ys[row], 100 * chanceAt(column, row)});
    }
    return rows;
}

} // namespace kz
