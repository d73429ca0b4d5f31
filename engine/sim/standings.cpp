#include "engine/sim/standings.h"

namespace kz {
namespace {

std::vector<Side> emptyTeams(const World& world, const PublicState& state)
{
    std::vector<Side> sides;
    sides.reserve(world.teams.size());
    for (size_t team = 0; team < world.teams.size(); ++team) {
        sides.push_back({world.teams[team].name, team < state.teamPoints.size() ? state.teamPoints[team] : 0,
                         static_cast<int>(team)});
    }
    return sides;
}

void addPlayer(std::vector<Side>& sides, EntityId id, const Body& player)
{
    Side& side =
        player.team
            ? sides[*player.team]
            : sides.emplace_back(
                  Side{.name = player.name, .points = player.points, .player = id, .colour = player.colour});
    ++side.members;
    side.standing += player.isOut() ? 0 : 1;
}

std::vector<Side> ranked(std::vector<Side> sides, const World& world, const MatchState& match)
{
    for (Side& side : sides) {
        side.hasWon = match.phase == Phase::Results && side.team == match.winningTeam &&
                      side.player == match.winningPlayer;
    }
    // The last one standing wins, however few its points.
    const auto merit = [lastStanding = world.match && world.match->lastStanding](const Side& side) {
        return std::tuple(!side.hasWon, -side.points, lastStanding && side.isOut());
    };
    std::ranges::sort(sides, {},
                      [&](const Side& side) { return std::tuple(merit(side), side.team, side.player); });
    const std::vector<int> places = placesOf(sides, merit);
    for (size_t index = 0; index < sides.size(); ++index)
        sides[index].place = places[index];
    return sides;
}

} // namespace

std::vector<Side> standingsOf(const Board& board)
{
    std::vector<Side> sides = emptyTeams(board.world(), board.state());
    for (const EntityId id : board.playerIds())
        addPlayer(sides, id, board[id]);
    return ranked(std::move(sides), board.world(), board.state().match);
}

std::vector<Side> standingsOf(const World& world, const PublicState& state, const std::vector<Body>& bodies)
{
    std::vector<Side> sides = emptyTeams(world, state);
    for (EntityId id = 0; id < bodies.size(); ++id) {
        if (bodies[id].isPlayer())
            addPlayer(sides, id, bodies[id]);
    }
    return ranked(std::move(sides), world, state.match);
}

const Side* leaderOf(const std::vector<Side>& sides)
{
    const bool isLed = sides.size() == 1 || (sides.size() > 1 && sides[0].points > sides[1].points);
    return isLed ? &sides.front() : nullptr;
}

const Side* winnerOnTime(const MatchRules& rules, const std::vector<Side>& sides)
{
    return sides.size() == 1 && rules.points > 0 ? nullptr : leaderOf(sides);
}

Phrase outcomeOf(const World& world, const MatchState& match)
{
    if (!match.winner.isEmpty())
        return {match.winner, " won", {}, "!"};
    return world.teams.size() == 1 ? Phrase{world.teams.front().name, " lost"} : Phrase{"Nobody won"};
}

} // namespace kz
