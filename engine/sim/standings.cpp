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

std::vector<Side> ranked(std::vector<Side> sides, const MatchState& match)
{
    // The last one standing wins, however few its points.
    std::ranges::sort(sides, {}, [&match](const Side& side) {
        const bool hasWon = match.phase == Phase::Results && side.team == match.winningTeam &&
                            side.player == match.winningPlayer;
        return std::tuple(!hasWon, -side.points, side.team, side.player);
    });
    return sides;
}

} // namespace

std::vector<Side> standingsOf(const Board& board)
{
    std::vector<Side> sides = emptyTeams(board.world(), board.state());
    for (const EntityId id : board.playerIds())
        addPlayer(sides, id, board[id]);
    return ranked(std::move(sides), board.state().match);
}

std::vector<Side> standingsOf(const World& world, const PublicState& state, const std::vector<Body>& bodies)
{
    std::vector<Side> sides = emptyTeams(world, state);
    for (EntityId id = 0; id < bodies.size(); ++id) {
        if (bodies[id].isPlayer())
            addPlayer(sides, id, bodies[id]);
    }
    return ranked(std::move(sides), state.match);
}

} // namespace kz
