#include "engine/host/protocols/web/room_json.h"

#include "engine/host/room/rooms.h"

#include <QJsonArray>

namespace kz::web {
namespace {

QJsonObject tableJson(const ScoreTable& table)
{
    QJsonArray rows;
    for (const ScoreTable::Row& row : table.rows)
        rows.append(QJsonObject{
            {"place", row.place}, {"name", row.name}, {"figures", QJsonArray::fromStringList(row.figures)}});
    return {{"title", table.title}, {"headings", QJsonArray::fromStringList(table.headings)}, {"rows", rows}};
}

} // namespace

QJsonObject roomsJson(const Rooms& rooms)
{
    QJsonArray list;
    for (const RoomSummary& room : rooms.summaries()) {
        list.append(QJsonObject{{"name", room.name},
                                {"world", room.world},
                                {"players", room.players},
                                {"bots", room.bots},
                                {"max_players", room.maxPlayers},
                                {"phase", phaseNames.at(static_cast<size_t>(room.phase))}});
    }
    QJsonObject reply{{"success", true}, {"rooms", list}};
    if (const PublicAddress& address = rooms.publicAddress(); !address.host.isEmpty()) {
        reply["address"] = address.game();
        reply["page"] = address.page();
    }
    return reply;
}

QJsonObject scoresJson(const Room& room, bool wantsAll)
{
    const NoticeBoard& notices = room.notices();
    QJsonArray players;
    const Ranking ranking = notices.rankingWithNewcomers();
    const std::vector<int> ranks = ranksOf(ranking);
    for (const Standing& standing : ranking) {
        if (!wantsAll && players.size() == stream::scoreLineCount - 1)
            break;
        const int rank = ranks[players.size()];
        players.append(QJsonObject{{"name", standing.name},
                                   {"rating", qRound(standing.rating)},
                                   {"kills", standing.kills},
                                   {"deaths", standing.deaths},
                                   {"bestStreak", standing.bestStreak},
                                   {"wins", standing.wins},
                                   {"rank", rank == unranked ? QJsonValue() : rank}});
    }
    QJsonObject reply{{"success", true}, {"players", players}, {"evening", tableJson(notices.evening())}};
    if (room.game().world().match && !notices.showsEvening())
        reply["match"] = tableJson(notices.table());
    return reply;
}

} // namespace kz::web
