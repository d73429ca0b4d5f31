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

ScoreTable rankingTable(const Ranking& ranking)
{
    ScoreTable table{"Ranking", {"ELO", "KILLS", "DEATHS", "BEST"}};
    for (const Standing& standing : ranking) {
        table.rows.push_back({standing.farRank.value_or(static_cast<int>(table.rows.size()) + 1),
                              standing.name,
                              {briefFigure(std::llround(standing.rating)), briefFigure(standing.kills),
                               briefFigure(standing.deaths), briefFigure(standing.bestStreak)}});
    }
    return table;
}

} // namespace kz
