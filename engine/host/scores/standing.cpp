#include "engine/host/scores/standing.h"

#include "engine/view/score_lines.h"

#include <cmath>

namespace kz {

double ratingGain(double winner, double loser)
{
    constexpr double mostGain = 32;
    constexpr double tenfoldOdds = 400;
    return mostGain / (1 + std::pow(10, (winner - loser) / tenfoldOdds));
}

std::vector<int> ranksOf(const Ranking& ranking)
{
    std::vector<int> ranks = placesOf(
        ranking, [](const Standing& each) { return std::tuple(each.rating, each.kills, each.deaths); });
    for (size_t row = 0; row < ranks.size(); ++row)
        ranks[row] = ranking[row].farRank.value_or(ranks[row]);
    return ranks;
}

ScoreTable rankingTable(const Ranking& ranking)
{
    ScoreTable table{"Ranking", {"ELO", "KILLS", "DEATHS", "BEST"}};
    const std::vector<int> ranks = ranksOf(ranking);
    for (const Standing& standing : ranking) {
        table.rows.push_back({ranks[table.rows.size()],
                              standing.name,
                              {briefFigure(std::llround(standing.rating)), briefFigure(standing.kills),
                               briefFigure(standing.deaths), briefFigure(standing.bestStreak)}});
    }
    return table;
}

} // namespace kz
