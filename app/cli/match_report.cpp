#include "app/cli/match_report.h"

#include "app/cli/console.h"
#include "engine/balance/matches/funnel.h"
#include "engine/balance/matches/lead.h"

#include <cmath>

namespace kz::cli {
namespace {

/// Findings, and then the table behind them, if it has any rows under its heading.
void printSection(const Findings& findings, const QList<QStringList>& table = {})
{
    printFindings(findings);
    if (!findings.empty())
        printResult({});
    if (table.size() > 1) {
        printTable(table);
        printResult({});
    }
}

QString rangeOfShare(const Estimate& share)
{
    return shareText(share.low) + " to " + shareText(share.high);
}

void printVerdict(const MatchVerdict& verdict)
{
    QList<QStringList> table{{"Winner", "Matches", "Share", "95% interval"}};
    for (const SideVerdict& side : verdict.sides)
        table << QStringList{side.name, QString::number(side.wins), shareText(side.share.value),
                             rangeOfShare(side.share)};
    if (verdict.matches > 0) {
        table << QStringList{"Nobody", QString::number(verdict.noWinner),
                             shareText(verdict.noWinnerShare.value), rangeOfShare(verdict.noWinnerShare)};
    }
    printSection(verdict.findings, table);
}

void printFunnel(const Funnel& funnel)
{
    QList<QStringList> table{{"Parties that", "Share", "95% interval", "After", "Health", "Deaths"}};
    for (const FunnelStep& step : funnel.steps) {
        const auto ifAny = [&](const QString& text) { return step.parties > 0 ? text : "-"; };
        table << QStringList{step.milestone.label(),        shareText(step.share.value),
                             rangeOfShare(step.share),      ifAny(durationText(step.medianSeconds)),
                             ifAny(shareText(step.health)), ifAny(QString::number(step.deaths, 'f', 1))};
    }
    printSection(funnel.findings, table);
}

void printWorth(const WorthStudy& study)
{
    QList<QStringList> table{
        {"Denied", "Uses a match", "Wins without", "95% interval", "Wins with", "Match lasts"}};
    for (const Worth& thing : study.things) {
        table << QStringList{thing.usage.name,
                             QString::number(thing.usage.uses, 'f', 1),
                             shareText(thing.winsWithout.value),
                             rangeOfShare(thing.winsWithout),
                             shareText(thing.winsWith),
                             QString::asprintf("%+ld s", std::lround(thing.secondsLonger))};
    }
    printSection(study.findings, table);
}

void printSensitivity(const FigureSensitivity& ranking)
{
    QList<QStringList> table{{"What moves " + ranking.figure.key(), "At", "It is", "At", "It is"}};
    for (const Influence& influence : ranking.influences) {
        const Tunable& tunable = influence.tunable;
        if (influence.isClear) {
            table << QStringList{
                tunable.key, tunable.text(influence.lowValue), ranking.figure.text(influence.atLow.value),
                tunable.text(influence.highValue), ranking.figure.text(influence.atHigh.value)};
        }
    }
    printSection(table.size() > 1 ? Findings() : ranking.findings, table);
}

} // namespace

void printFindings(const Findings& findings)
{
    for (const Finding& finding : findings)
        printResult(finding.text);
}

void printMatchReport(const World& world, const PlayedMatches& matches, const MatchStudies& studies)
{
    printVerdict(verdictOn(world, matches));
    printFunnel(funnelOf(world, matches));
    printSection(leadIn(world, matches).findings);
    if (studies.skill)
        printSection(studies.skill->findings);
    printSection(usageIn(world, matches).findings);
    if (studies.worth)
        printWorth(*studies.worth);
    for (const FigureSensitivity& ranking : studies.sensitivity.value_or(Sensitivity{}))
        printSensitivity(ranking);
}

} // namespace kz::cli
