#include "app/studio/balance/matches/match_charts.h"

#include "engine/world/words.h"

namespace kz {
namespace {

BarChart::Row shareRow(const QString& name, int64_t won, int64_t count)
{
    const Estimate share = shareOf(won, count);
    return {name, inPercent(share), shareText(share.value),
            QString("%1 of %2: ").arg(won).arg(count) + shareText(share)};
}

BarChart::Row tallyRow(const QString& name, const Tally& wins)
{
    BarChart::Row row = shareRow(name, wins.won, wins.count);
    if (wins.count > 0) {
        row.due = 100 * wins.expectedRate();
        row.detail += "\nChance alone would give " + shareText(wins.expectedRate());
    }
    return row;
}

} // namespace

BarChart winsChart(const MatchReport& report)
{
    const MatchVerdict& verdict = report.verdict;
    BarChart chart{"Matches won (%)"};
    for (const SideVerdict& side : verdict.sides) {
        chart.rows.push_back(shareRow(side.name, side.wins, verdict.matches));
        chart.rows.back().standsOut = side.edge != Edge::None;
    }
    chart.rows.push_back(shareRow("Nobody", verdict.noWinner, verdict.matches));
    return chart;
}

BarChart startsChart(const MatchReport& report)
{
    BarChart chart{"Matches won by a side that started there (%)"};
    for (const PlaceVerdict& place : report.verdict.places) {
        chart.rows.push_back(tallyRow(capitalised(place.place.name), place.wins));
        chart.rows.back().standsOut = place.edge != Edge::None;
    }
    return chart;
}

BarChart funnelChart(const MatchReport& report)
{
    BarChart chart{.axis = "Parties that get there (%)",
                   .extraHeadings = {"Median time (s)", "Health (%)", "Deaths so far"}};
    for (const FunnelStep& step : report.funnel.steps) {
        BarChart::Row& row =
            chart.rows.emplace_back(shareRow(step.milestone.label(), step.parties, report.verdict.matches));
        if (step.parties == 0)
            continue;
        row.figure += " at " + durationText(step.medianSeconds) + ", health " + shareText(step.health);
        row.detail += QString("\nHalf are there by %1\nMean health: %2\nDeaths until then: %3 a party")
                          .arg(durationText(step.medianSeconds), shareText(step.health),
                               QString::number(step.deaths, 'f', 1));
        row.extras = {step.medianSeconds, 100 * step.health, step.deaths};
    }
    return chart;
}

BarChart skillChart(const SkillStudy& study)
{
    BarChart chart{"Matches that the better bots win (%)"};
    const auto nameOfSkill = [](Skill skill) { return QString(skillNames.at(static_cast<size_t>(skill))); };
    for (const SkillGap& gap : study.gaps)
        chart.rows.push_back(
            tallyRow(capitalised(nameOfSkill(gap.better)) + " against " + nameOfSkill(gap.worse), gap.wins));
    return chart;
}

BarChart worthChart(const WorthStudy& study)
{
    BarChart chart{.axis = "Wins lost by going without it (percentage points)",
                   .barName = "Within chance",
                   .extraHeadings = {"Uses a match", "Kills a match", "Seconds longer without"},
                   .isPercent = false};
    for (const Worth& thing : study.things) {
        const Usage& usage = thing.usage;
        const bool isItem = usage.kind == Usage::Kind::Item;
        const QString uses =
            QString::number(usage.uses, 'f', usage.uses < 10 ? 1 : 0) + (isItem ? " taken" : " shots");
        chart.rows.push_back(
            {.name = usage.name,
             .bar = inPercent(thing.worth),
             .figure = QString::asprintf("%+d; ", qRound(100 * thing.worth.value)) + uses,
             .detail =
                 QString("Wins with it: %1\nWins without: %2\n%3 in a match\nWithout it a match is %4 %5")
                     .arg(shareText(thing.winsWith), shareText(thing.winsWithout), uses,
                          durationText(std::abs(thing.secondsLonger)),
                          thing.secondsLonger < 0 ? "shorter" : "longer"),
             .standsOut = thing.isClear,
             .extras = {usage.uses, isItem ? qQNaN() : usage.kills, thing.secondsLonger}});
    }
    return chart;
}

} // namespace kz
