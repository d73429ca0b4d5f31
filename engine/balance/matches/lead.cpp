#include "engine/balance/matches/lead.h"

#include "engine/balance/lifetimes.h"

namespace kz {
namespace {

/// Each side's points or lives at one time.
std::vector<int> standingsAt(const PlayedMatch& match, GameTime time, int SideScore::*measure)
{
    std::vector<int> standings;
    standings.reserve(match.sides.size());
    for (const PlayedSide& side : match.sides)
        standings.push_back(side.scoreAt(time).*measure);
    return standings;
}

std::optional<int> soleLeader(const std::vector<int>& standings)
{
    const auto best = std::ranges::max_element(standings);
    return std::ranges::count(standings, *best) == 1
               ? std::optional(static_cast<int>(best - standings.begin()))
               : std::nullopt;
}

/// After a third of the match. Among those with most lives, points decide.
std::optional<int> earlyLeaderOf(const PlayedMatch& match, int SideScore::*measure)
{
    const std::vector<int> standings = standingsAt(match, match.length / 3, measure);
    std::vector<int> points = standingsAt(match, match.length / 3, &SideScore::points);
    const int best = std::ranges::max(standings);
    for (size_t side = 0; side < points.size(); ++side)
        points[side] = standings[side] == best ? points[side] : -1;
    return soleLeader(points);
}

int leadOf(int side, std::vector<int> standings)
{
    const int own = standings[side];
    standings.erase(standings.begin() + side);
    return own - std::ranges::max(standings);
}

/// When anything changed, with the start and the end.
std::vector<GameTime> momentsOf(const PlayedMatch& match)
{
    std::vector<GameTime> moments{0, match.length};
    for (const PlayedSide& side : match.sides) {
        for (const SideScore& score : side.scores)
            moments.push_back(score.time);
    }
    std::ranges::sort(moments);
    moments.erase(std::ranges::unique(moments).begin(), moments.end());
    return moments;
}

Finding judgeEarlyLead(const Tally& early)
{
    constexpr int64_t enoughLeads = 10;
    constexpr double decisive = 0.85;
    if (early.count < enoughLeads)
        return {"Too few matches had one leader after a third of their length to tell what that is worth."};
    const Estimate share = shareOf(early.won, early.count);
    const QString fact = "Whoever leads after a third of a match wins " + shareText(share) + " of the time";
    if (share.low > decisive)
        return {fact + ": there is hardly a way back.", Finding::Tone::Warning};
    if (share.low <= early.expectedRate())
        return {fact + ": an early lead means little."};
    return {fact + ", against " + shareText(early.expectedRate()) + " for any one side."};
}

} // namespace

LeadReport leadIn(const World& world, const PlayedMatches& matches)
{
    LeadReport report;
    if (isCooperative(world) || !world.match)
        return report;
    // With one life each, all who are left are level until the end.
    const bool byLives = world.match->lastStanding && world.match->points == 0 &&
                         (world.player.lives > 1 || (world.player.lives == 1 && !world.teams.empty()));
    const auto measure = byLives ? &SideScore::lives : &SideScore::points;
    const bool isDuel = world.teams.size() == 2;
    report.label =
        (isDuel ? world.teams.front().name : "The winner") + "'s lead in " + (byLives ? "lives" : "points");
    for (int index = 0; index < std::ssize(matches); ++index) {
        const PlayedMatch& match = matches[index];
        if (match.sides.size() < 2)
            continue;
        const std::vector<int> last = standingsAt(match, match.length, measure);
        const int onTop = match.winner.value_or(std::ranges::max_element(last) - last.begin());
        LeadCurve& curve = report.curves.emplace_back(LeadCurve{index, match.winner});
        std::optional<int> leader;
        for (const GameTime time : momentsOf(match)) {
            const std::vector<int> standings = standingsAt(match, time, measure);
            const int lead = leadOf(isDuel ? 0 : onTop, standings);
            if (curve.points.empty() || curve.points.back().lead != lead || time == match.length)
                curve.points.push_back({secondsOf(time), lead});
            if (const auto next = soleLeader(standings); next && next != leader)
                report.leadChanges += std::exchange(leader, next) ? 1 : 0;
        }
        if (const auto early = earlyLeaderOf(match, measure); early && match.winner)
            report.earlyLeader += {1, early == match.winner ? 1 : 0, 1.0 / match.contenders()};
    }
    if (report.curves.empty())
        return report;
    report.leadChanges /= static_cast<double>(report.curves.size());
    report.findings = {
        judgeEarlyLead(report.earlyLeader),
        {QString("The lead changes hands %1 times a match.").arg(report.leadChanges, 0, 'f', 1)}};
    return report;
}

} // namespace kz
