#include "engine/balance/matches/verdict.h"

#include "engine/balance/lifetimes.h"
#include "engine/world/words.h"

namespace kz {
namespace {

using Tone = Finding::Tone;

/// `rivals` is how many are tried at once, of which chance would otherwise single one out.
Edge edgeOf(const Tally& wins, size_t rivals)
{
    constexpr double falseAlarms = 0.01;
    // With two, one's edge is the other's lack of it.
    if (chanceOfLuck(wins) * static_cast<double>(rivals == 2 ? 1 : rivals) >= falseAlarms)
        return Edge::None;
    return static_cast<double>(wins.won) > wins.expected ? Edge::Favoured : Edge::Hindered;
}

void judgeSides(MatchVerdict& verdict, const PlayedMatches& matches)
{
    std::map<QString, size_t> indexes;
    std::vector<Tally> tallies;
    for (const PlayedMatch& match : matches) {
        for (int side = 0; side < std::ssize(match.sides); ++side) {
            const auto [entry, isNew] = indexes.try_emplace(match.sides[side].name, tallies.size());
            if (isNew) {
                verdict.sides.push_back({entry->first});
                tallies.emplace_back();
            }
            const int64_t won = match.winner == side ? 1 : 0;
            verdict.sides[entry->second].wins += won;
            if (match.winner && match.sides[side].players > 0)
                tallies[entry->second] += {1, won, 1.0 / match.contenders()};
        }
    }
    for (size_t index = 0; index < tallies.size(); ++index) {
        SideVerdict& side = verdict.sides[index];
        side.share = shareOf(side.wins, verdict.matches);
        side.edge = edgeOf(tallies[index], tallies.size());
    }
}

void judgePlaces(MatchVerdict& verdict, const World& world, const PlayedMatches& matches)
{
    const std::vector<StartingPlace> places = startingPlaces(world);
    std::vector<Tally> tallies(places.size());
    for (const PlayedMatch& match : matches) {
        std::map<int, Tally> inMatch;
        for (int side = 0; side < std::ssize(match.sides) && match.winner; ++side) {
            const std::vector<int>& starts = match.sides[side].starts;
            for (auto start = starts.begin(); start != starts.end(); ++start) {
                if (*start < std::ssize(places) && std::find(starts.begin(), start, *start) == start)
                    inMatch[*start] += {0, match.winner == side ? 1 : 0, 1.0 / match.contenders()};
            }
        }
        for (const auto& [place, tally] : inMatch)
            tallies[place] += {1, tally.won, tally.expected};
    }
    for (size_t index = 0; index < places.size(); ++index) {
        if (places[index].team.isEmpty() && tallies[index].count > 0)
            verdict.places.push_back({places[index], tallies[index]});
    }
    for (PlaceVerdict& place : verdict.places)
        place.edge = edgeOf(place.wins, verdict.places.size());
}

Finding whoWins(const MatchVerdict& verdict, const World& world)
{
    const QString ofAll = " of " + countText(verdict.matches, "match", "matches");
    if (verdict.noWinner == verdict.matches) {
        return {(isCooperative(world) ? "The party won none" : "Nobody won any") + ofAll + ".",
                Tone::Warning};
    }
    if (isCooperative(world))
        return {"The party won " + shareText(verdict.sides.front().share) + ofAll + "."};
    if (!world.teams.empty() || verdict.sides.size() <= 2) {
        QStringList shares;
        for (const SideVerdict& side : verdict.sides) {
            shares << (shares.empty() ? side.name + " won " + shareText(side.share) + ofAll
                                      : side.name + " " + shareText(side.share));
        }
        return {listText(shares) + "."};
    }
    const auto [least, most] = std::ranges::minmax(verdict.sides, {}, &SideVerdict::wins);
    return {QString("Each of %1 players won between ").arg(verdict.sides.size()) +
            shareText(least.share.value) + " and " + shareText(most.share.value) + ofAll + "."};
}

Finding howLong(const MatchVerdict& verdict)
{
    constexpr int enoughForSpread = 10;
    const QString usual = "A match usually lasts " + durationText(verdict.medianSeconds.value);
    if (verdict.matches < enoughForSpread ||
        durationText(verdict.shortSeconds) == durationText(verdict.longSeconds))
        return {usual + "."};
    return {usual + ", and eight in ten last between " + durationText(verdict.shortSeconds) + " and " +
            durationText(verdict.longSeconds) + "."};
}

void addEndings(MatchVerdict& verdict, const World& world)
{
    constexpr double tooOften = 0.1;
    if (!isCooperative(world) && verdict.noWinner == 0) {
        verdict.findings.push_back({"Every match had a winner."});
    } else if (!isCooperative(world) && verdict.noWinner < verdict.matches) {
        verdict.findings.push_back({"Nobody won " + shareText(verdict.noWinnerShare) + " of matches.",
                                    verdict.noWinnerShare.value > tooOften ? Tone::Warning : Tone::Plain});
    }
    if (verdict.cutOff > 0) {
        verdict.findings.push_back(
            {countText(verdict.cutOff, "match was", "matches were") + " cut off unfinished, with no winner.",
             Tone::Warning});
    }
    if (verdict.spawnDeaths.value > tooOften) {
        verdict.findings.push_back(
            {shareText(verdict.spawnDeaths) + " of deaths come within 3 s of spawning.", Tone::Warning});
    }
}

/// Why the sides cannot be expected to come out even, if they cannot.
QString unevenTeams(const World& world, const PlayedMatch& match)
{
    if (world.teams.empty() || match.sides.empty())
        return {};
    const auto [fewest, most] = std::ranges::minmax(match.sides, {}, &PlayedSide::players);
    return fewest.players == most.players
               ? QString()
               : " But " + most.name + " had more players than " + fewest.name + ".";
}

void addEdges(MatchVerdict& verdict, const World& world, const PlayedMatches& matches)
{
    constexpr int64_t enoughToTell = 20;
    const auto warn = [&](const QString& text) { verdict.findings.push_back({text, Tone::Warning}); };
    for (const SideVerdict& side : verdict.sides) {
        if (side.edge == Edge::Favoured)
            warn(side.name + " had an edge that chance does not explain." +
                 unevenTeams(world, matches.back()));
        else if (side.edge == Edge::Hindered && verdict.sides.size() > 2)
            warn(side.name + " won less often than chance explains." + unevenTeams(world, matches.back()));
    }
    for (const auto& [place, wins, edge] : verdict.places) {
        if (edge != Edge::None) {
            warn("Starting in " + place.name + (edge == Edge::Favoured ? " is an edge" : " is a handicap") +
                 " that chance does not explain: it wins " + shareText(shareOf(wins.won, wins.count)) +
                 ", where its due is " + shareText(wins.expectedRate()) + ".");
        }
    }
    if (!verdict.isEven())
        return;
    if (verdict.matches - verdict.noWinner < enoughToTell)
        verdict.findings.push_back({"Too few matches were won to tell whether the game is even."});
    else
        verdict.findings.push_back(
            {"No side or starting place has an edge that chance does not explain.", Tone::Good});
}

} // namespace

bool MatchVerdict::isEven() const
{
    return std::ranges::count(sides, Edge::None, &SideVerdict::edge) == std::ssize(sides) &&
           std::ranges::count(places, Edge::None, &PlaceVerdict::edge) == std::ssize(places);
}

std::vector<double> secondsOfEach(const PlayedMatches& matches)
{
    std::vector<double> seconds;
    seconds.reserve(matches.size());
    for (const PlayedMatch& match : matches)
        seconds.push_back(secondsOf(match.length));
    return seconds;
}

MatchVerdict verdictOn(const World& world, const PlayedMatches& matches)
{
    MatchVerdict verdict{.matches = std::ssize(matches)};
    if (matches.empty()) {
        verdict.findings.push_back({"No match was finished."});
        return verdict;
    }
    int64_t deaths = 0;
    int64_t spawnDeaths = 0;
    for (const PlayedMatch& match : matches) {
        verdict.noWinner += match.winner ? 0 : 1;
        verdict.cutOff += match.cutOff ? 1 : 0;
        deaths += match.deaths;
        spawnDeaths += match.spawnDeaths;
    }
    const std::vector<double> seconds = secondsOfEach(matches);
    verdict.noWinnerShare = shareOf(verdict.noWinner, verdict.matches);
    verdict.medianSeconds = medianOf(seconds);
    verdict.shortSeconds = quantileOf(seconds, 0.1);
    verdict.longSeconds = quantileOf(seconds, 0.9);
    verdict.spawnDeaths = shareOf(spawnDeaths, deaths);
    judgeSides(verdict, matches);

    verdict.findings = {whoWins(verdict, world), howLong(verdict)};
    if (!isCooperative(world) && verdict.sides.size() > 1) {
        judgePlaces(verdict, world, matches);
        addEdges(verdict, world, matches);
    }
    addEndings(verdict, world);
    return verdict;
}

} // namespace kz
