#include "app/studio/balance/exact/win_rate_plots.h"

#include "app/studio/balance/fighter_title.h"
#include "app/studio/widgets/theme.h"

namespace kz {

WinRatePlot::WinRatePlot(Tuning& tuning)
    : RowPlot(tuning, "Win rates")
    , m_saved(new QCPBars(yAxis, xAxis))
    , m_rival(new QCPBars(yAxis, xAxis))
    , m_within(new QCPBars(yAxis, xAxis))
    , m_outside(new QCPBars(yAxis, xAxis))
    , m_intoCover(addMarkers("Its cover", yAxis, xAxis))
    , m_fromCover(addMarkers("Own cover", yAxis, xAxis))
{
    xAxis->setLabel("A player wins on floor (%)");
    m_saved->setName("Saved");
    m_within->setName("On target");
    m_outside->setName("Off target");
    addPainter("axes", [this](QPainter& painter) { paintHandles(painter); });
}

WinRatePlot::Rates WinRatePlot::ratesIn(int row) const
{
    const World& world = tuning().world();
    const FighterType opponent = opponentIn(row);
    const auto before = tuning().inSaved(tuning().fightWith(opponent));
    return {winChance(world, tuning().fightWith(opponent)),
            winChance(world, tuning().fightWith(opponent, true, true)),
            winChance(world, tuning().fightWith(opponent, false, true)),
            before ? std::optional(winChance(tuning().saved(), *before)) : std::nullopt};
}

void WinRatePlot::refill()
{
    const Theme& theme = currentTheme();
    for (QCPBars* bars : {m_saved, m_rival, m_within, m_outside})
        bars->data()->clear();
    m_intoCover->data()->clear();
    m_fromCover->data()->clear();
    m_barEnds.clear();

    QStringList figures;
    for (int row = 0; row <= std::ssize(tuning().world().mobs); ++row) {
        const Rates rates = ratesIn(row);
        const bool isOnTarget = tuning().bandFor(opponentIn(row)).contains(rates.onFloor);
        (row == 0 ? m_rival : isOnTarget ? m_within : m_outside)->addData(row, 100 * rates.onFloor);
        m_intoCover->addData(row, 100 * rates.intoCover);
        m_fromCover->addData(row, 100 * rates.fromCover);
        if (rates.saved && rates.saved != rates.onFloor)
            m_saved->addData(row, 100 * *rates.saved);
        m_barEnds.push_back(100 * rates.onFloor);
        figures << percentText(rates.onFloor);
    }
    layOutOpponents(figures);

    const double thickness = std::min(0.5, yAxis->range().size() / 14);
    for (QCPBars* bars : {m_rival, m_within, m_outside}) {
        bars->setWidth(thickness);
        bars->setPen(Qt::NoPen);
    }
    m_rival->setBrush(blended(theme.surface, theme.mutedText, 0.6));
    m_within->setBrush(theme.accent);
    m_outside->setBrush(blended(theme.surface, theme.series(1), 0.85));
    m_saved->setWidth(1.6 * thickness);
    m_saved->setPen(ghostPen());
    m_saved->setBrush(withAlpha(theme.mutedText, 40));
    m_intoCover->setScatterStyle({QCPScatterStyle::ssTriangleInverted, theme.text, theme.surface, 8});
    m_fromCover->setScatterStyle({QCPScatterStyle::ssTriangle, theme.text, theme.text, 8});
    setShown(m_within, !m_within->data()->isEmpty());
    setShown(m_outside, !m_outside->data()->isEmpty());
    setShown(m_intoCover, tuning().world().rules.coverBonus != 0);
    setShown(m_fromCover, tuning().world().rules.coverBonus != 0);
    setShown(m_saved, !m_saved->data()->isEmpty());
}

QPointF WinRatePlot::pinOf(int row) const
{
    constexpr double highest = 16;
    const QRectF area = rectOfRow(row);
    return {xAxis->coordToPixel(100 * tuning().bandFor(opponentIn(row)).target),
            area.center().y() - std::min(highest, area.height() / 2 - 2)};
}

void WinRatePlot::paintHandles(QPainter& painter) const
{
    constexpr QSizeF grip(5, 15);
    const Theme& theme = currentTheme();
    for (int row = 1; row < std::ssize(m_barEnds); ++row) {
        if (!yAxis->range().contains(row))
            continue;
        QRectF handle(QPointF(), grip);
        handle.moveCenter(m_within->coordsToPixels(row, m_barEnds[row]));
        painter.setPen(QPen(theme.text, 1.2));
        painter.setBrush(theme.surface);
        painter.drawRoundedRect(handle, 2, 2);
        painter.setPen(QPen(theme.good, 1.5));
        painter.setBrush(tuning().world().mobs[row - 1].target > 0 ? theme.good : theme.surface);
        painter.drawEllipse(pinOf(row), 3.5, 3.5);
    }
}

WinRatePlot::Handle WinRatePlot::handleAt(QPointF point) const
{
    constexpr double reach = 10;
    const int row = opponentRowAt(point).value_or(0);
    if (row == 0)
        return Handle::None;
    const QPointF toEnd = m_within->coordsToPixels(row, m_barEnds[row]) - point;
    const QPointF toPin = pinOf(row) - point;
    const bool isAtEnd = std::abs(toEnd.x()) <= reach;
    if (std::abs(toPin.x()) <= reach && (!isAtEnd || toPin.manhattanLength() < toEnd.manhattanLength()))
        return Handle::Target;
    return isAtEnd ? Handle::Rate : Handle::None;
}

Qt::CursorShape WinRatePlot::cursorAt(QPointF point) const
{
    return handleAt(point) != Handle::None ? Qt::SizeHorCursor : RowPlot::cursorAt(point);
}

void WinRatePlot::pressed(QPointF point)
{
    m_held = handleAt(point);
    RowPlot::pressed(point);
}

void WinRatePlot::dragged(QPointF point)
{
    const double rate = std::clamp(std::round(xAxis->pixelToCoord(point.x())), 1.0, 99.0) / 100;
    const FighterType mob = tuning().pairing().opponent;
    if (m_held == Handle::Rate)
        tuning().askForRate(tuning().fightWith(mob), rate, Step::Continue);
    else if (m_held == Handle::Target && mob)
        tuning().setTarget(*mob, rate, Step::Continue);
}

void WinRatePlot::released()
{
    tuning().document().endStep();
}

QString WinRatePlot::hoverText(QPointF point) const
{
    const auto row = opponentRowAt(point);
    if (!row)
        return {};
    const Rates rates = ratesIn(*row);
    QStringList lines{"A player against " + typeName(tuning().world(), opponentIn(*row)),
                      "Attacking or defending on floor: " + percentText(rates.onFloor),
                      "Attacking it in cover: " + percentText(rates.intoCover),
                      "Defending in cover: " + percentText(rates.fromCover)};
    if (rates.saved && rates.saved != rates.onFloor)
        lines << "Saved, on floor: " + percentText(*rates.saved);
    if (*row > 0)
        lines << (tuning().world().mobs[*row - 1].target > 0 ? "Its target: " : "The usual target: ") +
                     percentText(tuning().bandFor(opponentIn(*row)).target, 1)
              << "Drag the end of the bar to ask for another rate, or the green pin to set its target.";
    return lines.join('\n');
}

Table WinRatePlot::table() const
{
    Table rows{QVariantList{"A player against", "On floor (%)", "Attacking it in cover (%)",
                            "Defending in cover (%)", "Saved, on floor (%)", "Target (%)"}};
    for (int row = 0; row <= std::ssize(tuning().world().mobs); ++row) {
        const Rates rates = ratesIn(row);
        rows.push_back({typeName(tuning().world(), opponentIn(row)), 100 * rates.onFloor,
                        100 * rates.intoCover, 100 * rates.fromCover, 100 * rates.saved.value_or(qQNaN()),
                        row > 0 ? 100 * tuning().bandFor(opponentIn(row)).target : qQNaN()});
    }
    return rows;
}

PairingMatrix::PairingMatrix(Tuning& tuning)
    : MatrixPlot("Every pairing", "Attacker wins (%)", "Defender")
    , m_tuning(tuning)
{
    connect(&tuning, &Tuning::changed, this, &DataPlot::invalidate);
}

void PairingMatrix::refill()
{
    const World& world = m_tuning.world();
    const bool inCover = m_tuning.pairing().inCover;
    const std::vector<FighterType> types = fighterTypes(world);
    QStringList names;
    std::vector<double> values;
    for (const FighterType attacker : types) {
        names << fighterTitle(world, attacker);
        for (const FighterType defender : types)
            values.push_back(100 *
                             winChance(world, {attacker, defender, true, inCover, m_tuning.pairing().setup}));
    }
    xAxis->setLabel(inCover ? "Defender, in cover" : "Defender, on floor");
    setCells(names, names, std::move(values));
}

Table PairingMatrix::table() const
{
    Table rows = MatrixPlot::table();
    // The player comes first, and an export names it as a world's file does.
    if (rows.size() > 1)
        rows[0][1] = rows[1][0] = playerTypeName.toString();
    return rows;
}

QColor PairingMatrix::colourOf(double value) const
{
    return chanceColour(value / 100);
}

QString PairingMatrix::describe(int row, int column) const
{
    return QString("%1 attacks %2 and wins %3")
        .arg(rowName(row), columnName(column), percentText(valueAt(row, column) / 100));
}

QColor chanceColour(double chance)
{
    constexpr double strongest = 0.62;
    return shadeOf(currentTheme().series(chance < 0.5 ? 1 : 0), strongest * std::abs(2 * chance - 1));
}

} // namespace kz
