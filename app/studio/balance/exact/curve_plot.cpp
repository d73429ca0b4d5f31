#include "app/studio/balance/exact/curve_plot.h"

#include "app/studio/balance/plots/row_plot.h"
#include "app/studio/widgets/theme.h"

namespace kz {
namespace {

constexpr int streakLength = 3;
constexpr int sampleCount = 150;

} // namespace

CurvePlot::CurvePlot(Tuning& tuning)
    : DataPlot("Win curve", {}, "A player wins (%)")
    , m_tuning(tuning)
    , m_sweep(new Sweep(tuning, "The parameter along the curve", ParameterGroup::Mob, u"bonus"))
    , m_saved(addGraph())
    , m_curve(addGraph())
    , m_streak(addGraph())
{
    setWholeTicks(xAxis);
    setPercentRange(yAxis);
    showLegend();
    m_saved->setName("Saved");
    m_curve->setName("Win rate");
    m_streak->setName(QString("%1 wins in a row").arg(streakLength));
    setShown(m_curve, true);
    addPainter("grid", [this](QPainter& painter) {
        if (const FighterType mob = m_tuning.pairing().opponent)
            drawBand(painter, yAxis, m_tuning.bandFor(mob), axisRect()->rect());
    });
    addPainter("axes", [this](QPainter& painter) { paintHandle(painter); });
    connect(&tuning, &Tuning::changed, this, &DataPlot::invalidate);
    connect(m_sweep, &QComboBox::currentIndexChanged, this, &DataPlot::invalidate);
}

QVector<double> CurvePlot::percentages(const World& world, const Pairing& pairing,
                                       const QVector<double>& values, int fights) const
{
    World trial = withoutLevels(world);
    QVector<double> results;
    for (const double value : values) {
        m_sweep->apply(trial, pairing, value);
        results << 100 * (fights == 1 ? winChance(trial, pairing)
                                      : survivalChances(trial, pairing, fights).back());
    }
    return results;
}

void CurvePlot::refill()
{
    const World& world = m_tuning.world();
    const Pairing& pairing = m_tuning.pairing();
    if (!isDragging())
        m_sweep->fitRange();
    const QVector<double> values = m_sweep->samples(sampleCount);
    const QVector<double> rates = percentages(world, pairing, values, 1);
    xAxis->setLabel(m_sweep->currentText());
    xAxis->setRange(values.first(), values.last());
    m_curve->setData(values, rates, true);
    m_handle = {m_sweep->valueIn(world, pairing), 100 * winChance(world, pairing)};

    const auto before = m_tuning.inSaved(pairing);
    const QVector<double> savedRates = before ? percentages(m_tuning.saved(), *before, values, 1) : rates;
    m_saved->setData(values, savedRates, true);
    setShown(m_saved, savedRates != rates);
    m_savedHandle.reset();
    if (before)
        m_savedHandle = {m_sweep->valueIn(m_tuning.saved(), *before),
                         100 * winChance(m_tuning.saved(), *before)};

    setShown(m_streak, QLatin1String(m_sweep->parameter().key) == u"wound");
    if (m_streak->visible())
        m_streak->setData(values, percentages(world, pairing, values, streakLength), true);

    m_saved->setPen(ghostPen(Qt::DashLine));
    m_curve->setPen(QPen(currentTheme().accent, 2));
    m_curve->setScatterStyle(
        {m_sweep->parameter().odd ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, 5});
    m_streak->setPen(QPen(currentTheme().series(4), 2));
}

void CurvePlot::paintHandle(QPainter& painter) const
{
    if (m_savedHandle && m_savedHandle != m_handle)
        drawSavedHandle(painter, m_curve->coordsToPixels(m_savedHandle->x(), m_savedHandle->y()));
    const QPointF centre = m_curve->coordsToPixels(m_handle.x(), m_handle.y());
    painter.setPen(ghostPen(Qt::DotLine));
    painter.drawLine(centre, QPointF(centre.x(), axisRect()->bottom()));
    drawHandle(painter, centre);
    drawCallout(painter, centre,
                percentText(m_handle.y() / 100) + " at " + QString::number(m_handle.x(), 'g', 10));
}

Qt::CursorShape CurvePlot::cursorAt(QPointF point) const
{
    return axisRect()->rect().adjusted(-8, 0, 8, 0).contains(point.toPoint()) ? Qt::SizeHorCursor
                                                                              : Qt::ArrowCursor;
}

void CurvePlot::dragged(QPointF point)
{
    const double value = m_sweep->snapped(xAxis->pixelToCoord(point.x()));
    m_tuning.document().edit(
        "Change " + m_sweep->currentText(),
        [&](World& edited) { m_sweep->apply(edited, m_tuning.pairing(), value); }, Step::Continue);
}

} // namespace kz
