#include "engine/host/scores/evening.h"

#include "engine/view/score_lines.h"

namespace kz {

void Evening::add(const FinishedMatch& match)
{
    m_matches.append(match);
    if (std::cmp_greater(m_matches.size(), mostMatches))
        m_matches.removeFirst();
    for (const FinishedMatch::Player& player : match.players) {
        const auto found = std::ranges::find(m_standings, player.name, &Tally::name);
        Tally& tally = found != m_standings.end() ? *found : m_standings.emplace_back(Tally{player.name});
        tally.wins += player.won ? 1 : 0;
        tally.points += player.points;
        ++tally.matches;
    }
    std::ranges::stable_sort(m_standings, {}, &Tally::sortKey);
    m_standings.resize(std::min(m_standings.size(), mostNames));
}

void Evening::remove(const QString& name)
{
    std::erase_if(m_standings, [&name](const Tally& tally) { return tally.name == name; });
}

std::vector<int> Evening::places() const
{
    return placesOf(m_standings, std::mem_fn(&Tally::sortKey));
}

ScoreTable Evening::table() const
{
    ScoreTable table{"This evening", {"WINS", "POINTS", "PLAYED"}};
    const std::vector<int> allPlaces = places();
    for (auto place = allPlaces.begin(); const Tally& tally : m_standings)
        table.rows.push_back(
            {*place++,
             tally.name,
             {briefFigure(tally.wins), briefFigure(tally.points), briefFigure(tally.matches)}});
    return table;
}

QList<QVariantList> Evening::standingsSheet() const
{
    QList<QVariantList> sheet{{"Place", "Name", "Wins", "Points", "Matches"}};
    const std::vector<int> allPlaces = places();
    for (auto place = allPlaces.begin(); const Tally& tally : m_standings)
        sheet << QVariantList{*place++, tally.name, tally.wins, tally.points, tally.matches};
    return sheet;
}

QList<QVariantList> Evening::matchesSheet() const
{
    QList<QVariantList> sheet{{"Ended", "Room", "World", "Seconds", "Winner", "Players"}};
    for (const FinishedMatch& match : m_matches) {
        QStringList players;
        for (const FinishedMatch::Player& player : match.players) {
            players << QString("%1%2 %3").arg(player.name,
                                              player.team.isEmpty() ? "" : " (" + player.team + ')',
                                              QString::number(player.points));
        }
        sheet << QVariantList{match.ended.toString("yyyy-MM-dd HH:mm:ss"),
                              match.room,
                              match.world,
                              match.seconds,
                              match.winner,
                              players.join(", ")};
    }
    return sheet;
}

} // namespace kz
