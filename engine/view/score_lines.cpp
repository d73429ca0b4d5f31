#include "engine/view/score_lines.h"

#include "engine/sim/notice.h"
#include "engine/wire/stream/codes.h"

#include <QHash>

namespace kz {
namespace {

constexpr int noPlace = -1;

QByteArray scoreLine(const QStringList& headings, const ScoreTable::Row& row)
{
    constexpr int width = stream::maxLineLength - 1;
    constexpr qsizetype widestFigure = 4;
    QByteArray figures;
    for (qsizetype column = 0; column < headings.size(); ++column)
        figures += toAscii(row.figures.value(column))
                       .rightJustified(std::max(widestFigure, headings[column].size()) + 1);
    const QByteArray place =
        row.place > 0 ? QByteArray::number(row.place) + ' ' : QByteArray(row.place == 0 ? 3 : 2, ' ');
    QByteArray line = (place + toAscii(row.name)).leftJustified(width - figures.size(), ' ', true) + figures;
    while (line.endsWith(' '))
        line.chop(1);
    return line;
}

/// A team may have the same name as a player, but it has fewer figures.
bool isRowOf(const QString& player, const ScoreTable::Row& row, const ScoreTable& table)
{
    return row.name == player && row.figures.size() == table.headings.size();
}

} // namespace

QString briefFigure(qint64 count)
{
    if (count < 10'000)
        return QString::number(count);
    return count < 1'000'000 ? QString::number(count / 1000) + 'k'
                             : QString::number(std::min<qint64>(count / 1'000'000, 999)) + 'M';
}

ScoreTable matchTable(const World& world, const std::vector<Side>& sides, std::vector<const Body*> players)
{
    ScoreTable table{"This match", {"POINTS", "KILLS", "DEATHS"}};
    if (world.player.lives > 0)
        table.headings << "LIVES";
    const auto addPlayer = [&](int place, const Body& player) {
        table.rows.push_back({place,
                              player.name,
                              {briefFigure(player.points), briefFigure(player.score.kills),
                               briefFigure(player.score.deaths)}});
        if (world.player.lives > 0)
            table.rows.back().figures
                << (player.isOut() ? QString("out") : briefFigure(player.lives.value_or(0)));
    };
    if (world.teams.empty()) {
        QHash<QString, int> places;
        for (const Side& side : sides)
            places[side.name] = side.place;
        std::ranges::stable_sort(players, {}, [&](const Body* player) { return places.value(player->name); });
        for (const Body* player : players)
            addPlayer(places.value(player->name), *player);
        return table;
    }
    std::ranges::stable_sort(players, std::greater(), &Body::points);
    for (const Side& side : sides) {
        table.rows.push_back({side.place, side.name, {briefFigure(side.points)}});
        for (const Body* player : players) {
            if (player->team == side.team)
                addPlayer(0, *player);
        }
    }
    return table;
}

ScoreTable shortened(const ScoreTable& table, size_t mostRows, const QString& own)
{
    const auto isMember = [](const ScoreTable::Row& row) { return row.place == 0; };
    const size_t placed = table.rows.size() - std::ranges::count_if(table.rows, isMember);
    const size_t membersEach = std::max<size_t>(1, mostRows / std::max<size_t>(1, placed)) - 1;
    ScoreTable shown{table.title, table.headings};
    size_t members = 0;
    bool hasOwn = false;
    for (const ScoreTable::Row& row : table.rows) {
        members = isMember(row) ? members + 1 : 0;
        const bool isOwn = !hasOwn && isRowOf(own, row, table);
        const bool fits = shown.rows.size() < mostRows && members <= membersEach;
        if (isOwn && !fits && (isMember(shown.rows.back()) || shown.rows.size() == mostRows))
            shown.rows.pop_back();
        if (fits || isOwn)
            shown.rows.push_back(row);
        hasOwn = hasOwn || isOwn;
    }
    return shown;
}

std::vector<QByteArray> scoreLines(const ScoreTable& table, const QString& own, bool marksOwn)
{
    const QByteArray unmarked = marksOwn ? " " : "";
    std::vector<QByteArray> lines{unmarked + scoreLine(table.headings, {noPlace, "NAME", table.headings})};
    for (const ScoreTable::Row& row : shortened(table, stream::scoreLineCount - 1, own).rows)
        lines.push_back(
            (marksOwn && isRowOf(own, row, table) ? QByteArray(1, stream::ownRowMark) : unmarked) +
            scoreLine(table.headings, row));
    lines.resize(stream::scoreLineCount);
    return lines;
}

} // namespace kz
