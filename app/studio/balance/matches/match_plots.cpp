#include "app/studio/balance/matches/match_plots.h"

#include "app/studio/widgets/theme.h"
#include "engine/balance/lifetimes.h"
#include "engine/world/art/appearance.h"

namespace kz {
namespace {

/// "Red won after 2 min 5 s".
QString outcomeText(const PlayedMatch& match)
{
    const QString ending = match.winner   ? match.sides[*match.winner].name + " won"
                           : match.cutOff ? "cut off"
                                          : "nobody won";
    return ending + " after " + durationText(secondsOf(match.length));
}

double longestSeconds(const ReportPair& reports)
{
    double longest = 1;
    for (const SharedReport& report : {reports.shown, reports.other}) {
        for (size_t match = 0; report && match < report->matches.size(); ++match)
            longest = std::max(longest, secondsOf(report->matches[match].length));
    }
    return longest;
}

QVector<double> percentInBins(const SharedReport& report, double width, int bins)
{
    QVector<double> percents(bins);
    for (size_t match = 0; report && match < report->matches.size(); ++match) {
        const int bin = static_cast<int>(secondsOf(report->matches[match].length) / width);
        percents[std::min(bin, bins - 1)] += 100.0 / static_cast<double>(report->matches.size());
    }
    return percents;
}

/// `nullopt` outside the match.
std::optional<int> leadAt(const LeadCurve& curve, double seconds)
{
    const auto next = std::ranges::upper_bound(curve.points, seconds, {}, &LeadPoint::seconds);
    if (next == curve.points.begin() || seconds > curve.points.back().seconds)
        return std::nullopt;
    return std::prev(next)->lead;
}

/// Of the matches that are still going, for as long as a fifth are.
void showMedianLead(QCPGraph* graph, const SharedReport& report, double longest)
{
    constexpr int samples = 100;
    graph->data()->clear();
    for (int sample = 0; report && sample <= samples; ++sample) {
        const double seconds = longest * sample / samples;
        std::vector<double> leads;
        for (const LeadCurve& curve : report->lead.curves) {
            if (const auto lead = leadAt(curve, seconds))
                leads.push_back(*lead);
        }
        if (5 * leads.size() <= report->lead.curves.size())
            return;
        graph->addData(seconds, quantileOf(leads, 0.5));
    }
}

} // namespace

LengthPlot::LengthPlot(const QString& title)
    : DataPlot(title, "Length (s)", "Matches (%)")
    , m_shown(new QCPBars(xAxis, yAxis))
    , m_other(addGraph())
{
    showLegend();
    setWholeTicks(xAxis);
    setWholeTicks(yAxis);
    m_other->setLineStyle(QCPGraph::lsStepCenter);
    addPainter("axes", [this](QPainter& painter) {
        if (!m_reports.shown)
            return;
        const double median = m_reports.shown->verdict.medianSeconds.value;
        const QPointF top(xAxis->coordToPixel(median), axisRect()->top() - 8);
        painter.setPen(QPen(currentTheme().text, 1, Qt::DotLine));
        painter.drawLine(QLineF(top.x(), axisRect()->top(), top.x(), axisRect()->bottom()));
        drawCallout(painter, top, "Median " + durationText(median));
    });
}

void LengthPlot::setReports(const ReportPair& reports)
{
    m_reports = reports;
    invalidate();
}

void LengthPlot::refill()
{
    constexpr int mostBins = 30;
    const double longest = longestSeconds(m_reports);
    double binWidth = 1;
    for (const int wider : {2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600})
        binWidth = longest / binWidth > mostBins ? wider : binWidth;
    const int bins = qCeil(longest / binWidth);
    QVector<double> middles;
    for (int bin = 0; bin < bins; ++bin)
        middles << (bin + 0.5) * binWidth;
    const QVector<double> shown = percentInBins(m_reports.shown, binWidth, bins);
    const QVector<double> other = percentInBins(m_reports.other, binWidth, bins);
    m_shown->setData(middles, shown, true);
    m_other->setData(middles, other, true);
    xAxis->setRange(0, (bins + 0.2) * binWidth);
    yAxis->setRange(0, 1.25 * std::ranges::max(shown + other + QVector<double>{4}));

    const Theme& theme = currentTheme();
    m_shown->setName(m_reports.shownName);
    m_shown->setWidth(0.88 * binWidth);
    m_shown->setPen(Qt::NoPen);
    m_shown->setBrush(blended(theme.surface, theme.accent, 0.8));
    m_other->setName(m_reports.otherName);
    m_other->setPen(QPen(theme.mutedText, 2));
    setShown(m_shown, m_reports.shown != nullptr);
    setShown(m_other, m_reports.other != nullptr);
}

LeadPlot::LeadPlot(const QString& title, bool opensMatches)
    : DataPlot(title, "Time in the match (s)", {})
    , m_opensMatches(opensMatches)
    , m_otherMedian(addGraph())
    , m_median(addGraph())
{
    showLegend();
    setWholeTicks(xAxis);
    setWholeTicks(yAxis);
    addPainter("grid", [this](QPainter& painter) {
        const int alpha = std::clamp(5000 / (1 + static_cast<int>(drawnCurves().size())), 45, 200);
        for (const LeadCurve& curve : drawnCurves())
            paintCurve(painter, curve, withAlpha(colourOf(curve), alpha));
    });
    // This layer has a buffer of its own, so hovering does not draw the other lines again.
    addPainter("overlay", [this](QPainter& painter) {
        if (m_hovered)
            paintCurve(painter, *m_hovered, QPen(colourOf(*m_hovered), 2.5));
    });
}

void LeadPlot::setReports(const ReportPair& reports)
{
    m_reports = reports;
    m_hovered = nullptr;
    invalidate();
}

std::span<const LeadCurve> LeadPlot::drawnCurves() const
{
    constexpr size_t mostDrawn = 200;
    if (!m_reports.shown)
        return {};
    const std::span<const LeadCurve> curves = m_reports.shown->lead.curves;
    return curves.last(std::min(mostDrawn, curves.size()));
}

void LeadPlot::refill()
{
    const double longest = longestSeconds(m_reports);
    QCPRange leads(-1, 1);
    for (const LeadCurve& curve : drawnCurves()) {
        for (const LeadPoint& point : curve.points)
            leads.expand(point.lead);
    }
    xAxis->setRange(0, longest * 1.01);
    yAxis->setRange(leads.lower - 0.5, leads.upper + 0.5);
    const SharedReport& either = m_reports.shown ? m_reports.shown : m_reports.other;
    yAxis->setLabel(either ? either->lead.label : "Lead");
    showMedianLead(m_median, m_reports.shown, longest);
    showMedianLead(m_otherMedian, m_reports.other, longest);
    m_median->setName("Median of the matches still going");
    m_otherMedian->setName(m_reports.otherName);
    m_median->setPen(QPen(currentTheme().text, 2));
    m_otherMedian->setPen(QPen(currentTheme().mutedText, 2, Qt::DashLine));
    setShown(m_median, m_reports.shown != nullptr);
    setShown(m_otherMedian, m_reports.other != nullptr);
}

QColor LeadPlot::colourOf(const LeadCurve& curve) const
{
    const World& world = *m_reports.shown->world;
    if (!curve.winner)
        return currentTheme().mutedText;
    return world.teams.empty() ? currentTheme().accent : QColor(teamColour(world, *curve.winner));
}

void LeadPlot::paintCurve(QPainter& painter, const LeadCurve& curve, const QPen& pen) const
{
    // Leads are whole numbers, so each match is shifted a little, or all would lie on the same few lines.
    constexpr int shifts = 17;
    const double shift = 0.4 * (curve.match * 7 % shifts - (shifts - 1) / 2.0) / shifts;
    QPolygonF line;
    for (const LeadPoint& point : curve.points) {
        const QPointF pixel(xAxis->coordToPixel(point.seconds), yAxis->coordToPixel(point.lead + shift));
        if (!line.isEmpty())
            line << QPointF(pixel.x(), line.last().y());
        line << pixel;
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(pen);
    painter.drawPolyline(line);
}

const LeadCurve* LeadPlot::curveAt(QPointF point) const
{
    // A line is known by its end, since many share the rest of their way.
    constexpr double reach = 25;
    const LeadCurve* nearest = nullptr;
    double least = reach;
    for (const LeadCurve& curve : drawnCurves()) {
        if (curve.points.empty())
            continue;
        const QPointF end(xAxis->coordToPixel(curve.points.back().seconds),
                          yAxis->coordToPixel(curve.points.back().lead));
        if (const double away = QLineF(end, point).length(); away < least) {
            least = away;
            nearest = &curve;
        }
    }
    return nearest;
}

Qt::CursorShape LeadPlot::cursorAt(QPointF point) const
{
    return m_opensMatches && curveAt(point) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

void LeadPlot::pressed(QPointF point)
{
    emit matchClicked(curveAt(point)->match);
}

void LeadPlot::mouseMoveEvent(QMouseEvent* event)
{
    const LeadCurve* curve = curveAt(event->position());
    if (std::exchange(m_hovered, curve) != curve)
        layer("overlay")->replot();
    DataPlot::mouseMoveEvent(event);
}

QString LeadPlot::hoverText(QPointF point) const
{
    const LeadCurve* curve = curveAt(point);
    if (!curve)
        return DataPlot::hoverText(point);
    return QString("Match %1: ").arg(curve->match + 1) + outcomeText(m_reports.shown->matches[curve->match]) +
           (m_opensMatches ? "\nClick to watch it." : "");
}

Table LeadPlot::table() const
{
    Table rows{QVariantList{"Match", xAxis->label(), yAxis->label()}};
    if (m_reports.shown) {
        for (const LeadCurve& curve : m_reports.shown->lead.curves) {
            for (const LeadPoint& point : curve.points)
                rows.push_back({curve.match + 1, point.seconds, point.lead});
        }
    }
    return rows;
}

} // namespace kz
