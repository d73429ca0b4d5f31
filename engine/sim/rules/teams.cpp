#include "engine/sim/rules/teams.h"

#include <climits>

namespace kz {
namespace {

std::vector<int> teamSizes(const Board& board)
{
    std::vector<int> sizes(board.world().teams.size());
    for (const EntityId id : board.playerIds()) {
        if (const auto team = board[id].team)
            ++sizes[*team];
    }
    return sizes;
}

void addPoints(Board& board, Entity& player, int points)
{
    const auto add = [points](int& total) { total = std::clamp(total + points, 0, INT_MAX / 2); };
    add(player.points);
    if (player.team)
        add(board.teamPoints()[*player.team]);
}

} // namespace

void joinSmallestTeam(Board& board, EntityId player)
{
    if (const std::vector<int> sizes = teamSizes(board); !sizes.empty())
        board[player].team = static_cast<int>(std::ranges::min_element(sizes) - sizes.begin());
}

void chooseColour(Board& board, EntityId player)
{
    std::array<int, playerColourCount> wearers{};
    for (const EntityId id : board.playerIds())
        wearers[board[id].colour] += id != player ? 1 : 0;
    board[player].colour = static_cast<uint8_t>(std::ranges::min_element(wearers) - wearers.begin());
}

void evenOutTeams(Board& board)
{
    std::vector<int> sizes = teamSizes(board);
    for (auto id = board.playerIds().rbegin(); id != board.playerIds().rend() && !sizes.empty(); ++id) {
        std::optional<int>& team = board[*id].team;
        const auto smallest = std::ranges::min_element(sizes);
        if (team && sizes[*team] > *smallest + 1) {
            --sizes[*team];
            ++*smallest;
            team = static_cast<int>(smallest - sizes.begin());
        }
    }
}

void awardPoints(Board& board, EntityId player, int points)
{
    if (points == 0 || !board.state().match.countsPoints())
        return;
    addPoints(board, board[player], points);
    board.report(EventType::Score, player, {}, points);
}

void forfeitPoints(Board& board, EntityId player, int points)
{
    if (board.state().match.countsPoints())
        addPoints(board, board[player], -std::min(points, board[player].points));
}

} // namespace kz
