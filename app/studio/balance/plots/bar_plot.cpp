#include "app/studio/balance/plots/bar_plot.h"

#include "app/studio/widgets/theme.h"

namespace kz {

BarChart BarChart::beside(const BarChart& other, const QString& otherName) const
{
    BarChart both = *this;
    both.secondName = otherName;
    for (Row& row : both.rows) {
        const auto namesake = std::ranges::find(other.rows, row.name, &Row::name);
        if (namesake == other.rows.end())
            continue;
        row.second = namesake->bar;
        row.detail += '\n' + otherName + ": " + namesake->figure;
    }
    return both;
}

BarPlot::BarPlot(const QString& title)
    : ListPlot(title, {}, {})
    , m_plain(new QCPBars(yAxis, xAxis))
    , m_standing(new QCPBars(yAxis, xAxis))
    , m_second(new QCPBars(yAxis, xAxis))
    , m_ends(addMarkers({}, yAxis, xAxis))
    , m_intervals(new QCPErrorBars(yAxis, xAxis))
    , m_due(addMarkers("By chance", yAxis, xAxis))
{
    m_intervals->setName("95% interval");
    m_intervals->setDataPlottable(m_ends);
    m_intervals->setSymbolGap(0);
    m_intervals->setWhiskerWidth(5);
}

void BarPlot::setChart(BarChart chart)
{
    m_chart = std::move(chart);
    invalidate();
}

void BarPlot::refill()
{
    QStringList names;
    QStringList figures;
    for (const BarChart::Row& row : m_chart.rows) {
        names << row.name;
        figures << row.figure;
    }
    layOutRows(names, figures);
    fitAxis();

    constexpr double thickestPixels = 18;
    const bool paired =
        std::ranges::any_of(m_chart.rows, [](const auto& row) { return row.second.has_value(); });
    const double thickness =
        std::min(paired ? 0.38 : 0.6, thickestPixels * yAxis->range().size() / std::max(1, height() - 60));
    for (QCPBars* bars : {m_plain, m_standing, m_second}) {
        bars->data()->clear();
        bars->setWidth(thickness);
        bars->setBaseValue(m_chart.base);
        bars->setPen(Qt::NoPen);
    }
    m_ends->data()->clear();
    m_intervals->data()->clear();
    m_due->data()->clear();
    const auto add = [this](QCPBars* bars, double key, const Estimate& figure) {
        bars->addData(key, figure.value - m_chart.base);
        m_ends->addData(key, figure.value);
        m_intervals->addData(figure.value - figure.low, figure.high - figure.value);
    };
    for (int index = 0; index < std::ssize(m_chart.rows); ++index) {
        const BarChart::Row& row = m_chart.rows[index];
        const double key = index - (paired ? thickness / 2 : 0);
        add(row.standsOut ? m_standing : m_plain, key, row.bar);
        if (row.second)
            add(m_second, key + thickness, *row.second);
        if (row.due)
            m_due->addData(key, *row.due);
    }

    const Theme& theme = currentTheme();
    m_plain->setName(m_chart.barName);
    m_standing->setName(m_chart.standsOutName);
    m_second->setName(m_chart.secondName);
    m_plain->setBrush(blended(theme.surface, theme.accent, 0.8));
    m_standing->setBrush(blended(theme.surface, theme.series(1), 0.85));
    m_second->setBrush(blended(theme.surface, theme.mutedText, 0.45));
    m_intervals->setPen(withAlpha(theme.text, 190));
    m_due->setScatterStyle({QCPScatterStyle::ssDiamond, QPen(theme.text, 1.2), theme.surface, 9});
    legend->clearItems();
    for (QCPAbstractPlottable* series :
         std::initializer_list<QCPAbstractPlottable*>{m_plain, m_standing, m_second, m_due, m_intervals})
        setShown(series, series->interface1D()->dataCount() > 0);
    // The key to the intervals is the first to go from a narrow legend.
    if (legend->minimumOuterSizeHint().width() > width())
        m_intervals->removeFromLegend();
}

void BarPlot::fitAxis()
{
    xAxis->setLabel(m_chart.axis);
    if (m_chart.isPercent)
        return setPercentRange(xAxis);
    QCPRange range(m_chart.base, m_chart.base);
    for (const BarChart::Row& row : m_chart.rows) {
        for (const Estimate& figure : {row.bar, row.second.value_or(row.bar)})
            range.expand(QCPRange(figure.low, figure.high));
    }
    const double margin = std::max(1.0, range.size() / 25);
    setWholeTicks(xAxis);
    xAxis->setRange(range.lower - margin, range.upper + margin);
}

Qt::CursorShape BarPlot::cursorAt(QPointF point) const
{
    return m_clickable && rowAt(point) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

void BarPlot::pressed(QPointF point)
{
    if (const auto row = rowAt(point); row && *row < std::ssize(m_chart.rows))
        emit rowClicked(*row);
}

QString BarPlot::hoverText(QPointF point) const
{
    const auto row = rowAt(point);
    return row && *row < std::ssize(m_chart.rows) ? m_chart.rows[*row].name + '\n' + m_chart.rows[*row].detail
                                                  : QString();
}

Table BarPlot::table() const
{
    const QString second = m_chart.secondName.isEmpty() ? "Compared with" : m_chart.secondName;
    Table rows{QVariantList{accessibleName(), m_chart.axis, "95% low", "95% high", "By chance", second} +
               m_chart.extraHeadings};
    for (const BarChart::Row& row : m_chart.rows) {
        rows.push_back(QVariantList{row.name, row.bar.value, row.bar.low, row.bar.high,
                                    row.due.value_or(qQNaN()), row.second ? row.second->value : qQNaN()} +
                       row.extras);
    }
    return rows;
}

Estimate inPercent(const Estimate& share)
{
    return {100 * share.value, 100 * share.low, 100 * share.high};
}

} // namespace kz
