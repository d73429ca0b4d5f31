#include "app/cli/match_report.h"
#include "engine/balance/matches/funnel.h"
#include "engine/balance/matches/lead.h"

namespace kz::cli {
namespace {

QJsonValue edgeJson(Edge edge)
{
    return edge == Edge::None ? QJsonValue() : edge == Edge::Favoured ? "favoured" : "hindered";
}

/// Adds a tally's keys to those that say what it is of.
QJsonObject withTally(QJsonObject json, const Tally& tally)
{
    json["count"] = qint64{tally.count};
    json["won"] = qint64{tally.won};
    json["expected"] = tally.count > 0 ? tally.expectedRate() : 0;
    json["interval"] = intervalJson(shareOf(tally.won, tally.count));
    return json;
}

QJsonObject verdictJson(const World& world, const MatchVerdict& verdict)
{
    QJsonObject wins;
    QJsonArray sides;
    for (const Team& team : world.teams)
        wins[team.name] = 0;
    for (const SideVerdict& side : verdict.sides) {
        wins[side.name] = qint64{side.wins};
        sides << QJsonObject{{"name", side.name},
                             {"share", side.share.value},
                             {"interval", intervalJson(side.share)},
                             {"edge", edgeJson(side.edge)}};
    }
    QJsonArray places;
    for (const auto& [place, tally, edge] : verdict.places) {
        places << withTally(
            {{"level", world.levels[place.level].name},
             {"area", QJsonArray{place.area.x, place.area.y, place.area.width, place.area.height}},
             {"edge", edgeJson(edge)}},
            tally);
    }
    return {{"count", qint64{verdict.matches}},
            {"median_seconds", verdict.medianSeconds.value},
            {"median_interval", intervalJson(verdict.medianSeconds)},
            {"usual_seconds", QJsonArray{verdict.shortSeconds, verdict.longSeconds}},
            {"wins", wins},
            {"no_winner", qint64{verdict.noWinner}},
            {"cut_off", qint64{verdict.cutOff}},
            {"even", verdict.isEven()},
            {"sides", sides},
            {"places", places}};
}

QJsonArray funnelJson(const Funnel& funnel)
{
    constexpr std::array kinds{"level", "key", "door", "goal"};
    QJsonArray steps;
    for (const FunnelStep& step : funnel.steps) {
        steps << QJsonObject{{"kind", kinds[static_cast<size_t>(step.milestone.kind)]},
                             {"name", step.milestone.name},
                             {"share", step.share.value},
                             {"interval", intervalJson(step.share)},
                             {"median_seconds", step.medianSeconds},
                             {"health", step.health},
                             {"deaths", step.deaths}};
    }
    return steps;
}

QJsonObject usageJson(const Usage& usage)
{
    return {{"kind", usage.kind == Usage::Kind::Item ? "item" : "weapon"},
            {"name", usage.name},
            {"uses", usage.uses},
            {"kills", usage.kills}};
}

QJsonArray skillJson(const SkillStudy& study)
{
    QJsonArray gaps;
    for (const SkillGap& gap : study.gaps) {
        gaps << withTally({{"better", skillNames[static_cast<size_t>(gap.better)]},
                           {"worse", skillNames[static_cast<size_t>(gap.worse)]}},
                          gap.wins);
    }
    return gaps;
}

QJsonArray worthJson(const WorthStudy& study)
{
    QJsonArray things;
    for (const Worth& thing : study.things) {
        QJsonObject json = usageJson(thing.usage);
        json["wins_with"] = thing.winsWith;
        json["wins_without"] = thing.winsWithout.value;
        json["interval"] = intervalJson(thing.winsWithout);
        json["clear"] = thing.isClear;
        json["seconds_longer"] = thing.secondsLonger;
        things << json;
    }
    return things;
}

QJsonObject sensitivityJson(const Sensitivity& sensitivity)
{
    QJsonObject figures;
    for (const FigureSensitivity& ranking : sensitivity) {
        QJsonArray influences;
        for (const Influence& each : ranking.influences) {
            influences << QJsonObject{{"key", each.tunable.key},
                                      {"values", QJsonArray{writtenValue(each.tunable, each.lowValue),
                                                            writtenValue(each.tunable, each.highValue)}},
                                      {"gives", QJsonArray{each.atLow.value, each.atHigh.value}},
                                      {"clear", each.isClear}};
        }
        figures[ranking.figure.key()] = influences;
    }
    return figures;
}

} // namespace

QJsonArray findingsJson(const Findings& findings)
{
    QJsonArray sentences;
    for (const Finding& finding : findings)
        sentences << finding.text;
    return sentences;
}

QJsonArray intervalJson(const Estimate& estimate)
{
    return {estimate.low, estimate.high};
}

double writtenValue(const Tunable& tunable, int value)
{
    return static_cast<double>(value) / tunable.parameter->scale;
}

QJsonObject matchReportJson(const World& world, const PlayedMatches& matches, const MatchStudies& studies)
{
    const MatchVerdict verdict = verdictOn(world, matches);
    QJsonObject json = verdictJson(world, verdict);
    Findings findings = verdict.findings;
    const auto add = [&](const char* key, const QJsonValue& value, const Findings& more) {
        json[key] = value;
        findings.insert(findings.end(), more.begin(), more.end());
    };
    if (isCooperative(world)) {
        const Funnel funnel = funnelOf(world, matches);
        add("funnel", funnelJson(funnel), funnel.findings);
    } else {
        const LeadReport lead = leadIn(world, matches);
        add("early_leader", withTally({}, lead.earlyLeader), lead.findings);
        json["lead_changes"] = lead.leadChanges;
    }
    const UsageReport usage = usageIn(world, matches);
    QJsonArray things;
    for (const Usage& thing : usage.things)
        things << usageJson(thing);
    add("usage", things, usage.findings);
    if (studies.skill)
        add("skill", skillJson(*studies.skill), studies.skill->findings);
    if (studies.worth)
        add("worth", worthJson(*studies.worth), studies.worth->findings);
    if (studies.sensitivity)
        json["sensitivity"] = sensitivityJson(*studies.sensitivity);
    json["verdict"] = findingsJson(findings);
    return json;
}

QJsonArray eachMatchJson(const PlayedMatches& matches)
{
    QJsonArray list;
    for (const PlayedMatch& match : matches) {
        QJsonObject scores;
        for (const PlayedSide& side : match.sides) {
            QJsonArray course;
            for (const SideScore& score : side.scores)
                course << QJsonArray{secondsOf(score.time), score.points, score.lives};
            scores[side.name] = course;
        }
        list << QJsonObject{{"game", match.game + 1},
                            {"seconds", secondsOf(match.length)},
                            {"winner", match.winner ? match.sides[*match.winner].name : QJsonValue()},
                            {"scores", scores}};
    }
    return list;
}

QJsonArray eachDeathJson(const World& world, const std::vector<Death>& deaths)
{
    QJsonArray list;
    for (const Death& death : deaths) {
        list << QJsonObject{{"game", death.game + 1},
                            {"tick", qint64{death.tick}},
                            {"level", world.levels[death.spot.level].name},
                            {"x", death.spot.cell.x},
                            {"y", death.spot.cell.y},
                            {"victim", death.victim},
                            {"side", death.side},
                            {"killer", death.killer},
                            {"cause", death.cause}};
    }
    return list;
}

} // namespace kz::cli
