#include "engine/host/protocols/web/api.h"

#include "engine/host/protocols/web/guide.h"
#include "engine/host/protocols/web/room_json.h"
#include "engine/host/room/rooms.h"
#include "engine/host/server/clients.h"
#include "engine/wire/names.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrlQuery>

namespace kz::web {
namespace {

constexpr int mostNamesRemembered = 4096;

Reply noRoute()
{
    return Reply::error(Status::NotFound, "Endpoint not found");
}

Reply noPlayer()
{
    return Reply::error(Status::NotFound, "Player not found");
}

bool isAbout(const QStringList& route, const char* action)
{
    return route.size() == 3 && route[0] == "player" && route[2] == action;
}

QJsonObject playerJson(const HttpPlayer& player)
{
    QJsonObject object = bodyJson(player.secret(), player.body());
    object["name"] = player.askedName();
    return object;
}

} // namespace

Api::Api(Clients& clients) : m_clients(clients), m_namesSeen(mostNamesRemembered) {}

std::optional<Reply> Api::answer(const QStringList& route, const Request& request, Millis now)
{
    if (request.method == Method::Options)
        return Reply{Status::NoContent};
    HostedRoom* hosted = m_clients.rooms().find(QUrlQuery(request.url).queryItemValue("room"));
    if (hosted == nullptr)
        return Reply::error(Status::NotFound, "There is no such room");
    if (request.method == Method::Post)
        return post(hosted->room, route, request, now);
    return request.method == Method::Other ? noRoute() : get(hosted->room, route, request, now);
}

GameJson& Api::jsonOf(const Room& room)
{
    return m_json.try_emplace(&room, room).first->second;
}

HttpPlayer* Api::find(const QString& secret) const
{
    const auto found = m_players.find(secret);
    return found != m_players.end() && found->second->isOpen() ? found->second : nullptr;
}

std::optional<Reply> Api::asPlayer(const QString& secret, Millis now,
                                   const std::function<std::optional<Reply>(HttpPlayer&)>& act)
{
    HttpPlayer* player = find(secret);
    if (player == nullptr)
        return noPlayer();
    player->heard(now);
    auto reply = player->body().alive || player->awaitsRespawn() ? act(*player) : noPlayer();
    if (reply)
        reply->account = &player->account();
    return reply;
}

Reply Api::get(Room& room, const QStringList& route, const Request& request, Millis now)
{
    if (route == QStringList{"world", "state"}) {
        HttpPlayer* asker = find(QUrlQuery(request.url).queryItemValue("playerId"));
        Reply reply = Reply::json(jsonOf(asker != nullptr ? asker->room() : room).world(asker));
        if (asker != nullptr) {
            asker->heard(now);
            reply.account = &asker->account();
        }
        return reply;
    }
    if (route == QStringList{"health"}) {
        const qint64 nowMs = QDateTime::currentMSecsSinceEpoch();
        return Reply::json({{"status", "healthy"},
                            {"uptime", static_cast<double>(now) / 1000},
                            {"playerCount", room.game().board().playerCount()},
                            {"timestamp", nowMs}});
    }
    if (route == QStringList{"rooms"})
        return Reply::json(roomsJson(m_clients.rooms()));
    if (route == QStringList{"guide"})
        return Reply::json(guideJson(room.game().world()));
    if (route == QStringList{"scores"})
        return Reply::json(scoresJson(room, QUrlQuery(request.url).hasQueryItem("all")));
    if (!isAbout(route, "status"))
        return noRoute();
    const auto status = [](const HttpPlayer& player) {
        QJsonObject object = playerJson(player);
        object["joinedAt"] = player.joinedAtMs();
        return Reply::json({{"success", true}, {"player", object}});
    };
    return asPlayer(route[1], now, status).value_or(Reply());
}

std::optional<Reply> Api::post(Room& room, const QStringList& route, const Request& request, Millis now)
{
    QJsonParseError fault{};
    const QJsonObject body = QJsonDocument::fromJson(request.body, &fault).object();
    if (!request.body.isEmpty() && fault.error != QJsonParseError::NoError) {
        return Reply::error(Status::BadRequest, QString("The body is not JSON: %1 at byte %2")
                                                    .arg(fault.errorString(), QString::number(fault.offset)));
    }
    if (isAbout(route, "move"))
        return asPlayer(route[1], now, [&](HttpPlayer& player) { return move(player, body); });
    if (isAbout(route, "fire"))
        return asPlayer(route[1], now, [&](HttpPlayer& player) { return perform(player, action::Fire{}); });
    if (isAbout(route, "attack"))
        return asPlayer(route[1], now, [&](HttpPlayer& player) { return attack(player, body); });
    if (route == QStringList{"player", "join"})
        return join(room, body["name"], request.peer, now);
    if (route != QStringList{"player", "leave"})
        return noRoute();

    const QString secret = body["id"].toVariant().toString();
    if (secret.isEmpty())
        return Reply::error(Status::BadRequest, "Give the id that joining returned");
    auto reply = asPlayer(secret, now, [&secret](const HttpPlayer&) {
        return Reply::json({{"success", true}, {"id", secret}});
    });
    // A dead player is unknown, as in the original, but gives up its place all the same.
    if (HttpPlayer* player = find(secret))
        player->leave();
    return reply;
}

HttpPlayer* Api::admit(Room& room, const QString& name, const QHostAddress& peer)
{
    for (const auto& [secret, player] : m_players) {
        if (player->isOpen() && &player->room() == &room && !player->body().alive &&
            player->askedName() == name && player->pass().address() == plainAddress(peer)) {
            HttpPlayer* returning = player;
            returning->respawn();
            return returning;
        }
    }
    auto arrival = m_clients.admit(peer, room);
    SharedSeat seat = arrival ? room.join(name, HttpPlayer::terms, arrival->id, arrival->now) : nullptr;
    if (!seat)
        return nullptr;
    auto newcomer = std::make_unique<HttpPlayer>(*arrival, std::move(seat), m_players);
    HttpPlayer* player = newcomer.get();
    m_clients.add(std::move(newcomer));
    return player;
}

Reply Api::join(Room& room, const QJsonValue& sentName, const QHostAddress& peer, Millis now)
{
    if (sentName.toString().trimmed().isEmpty())
        return Reply::error(Status::BadRequest, "Give a name, as a string that is not blank");
    const QString name = playerName(sentName.toString().toUtf8());
    HttpPlayer* player = admit(room, name, peer);
    if (player == nullptr)
        return Reply::error(Status::Unavailable, "The game is full");
    player->heard(now);
    QJsonObject object = playerJson(*player);
    object["success"] = true;
    object["reconnect"] =
        m_namesSeen.contains(name) && std::ranges::none_of(m_players, [&](const auto& entry) {
            return entry.second != player && entry.second->isOpen() && entry.second->askedName() == name;
        });
    object["world"] = jsonOf(room).world(player);
    m_namesSeen.insert(name, new bool(true));
    Reply reply = Reply::json(object, Status::Created);
    reply.account = &player->account();
    return reply;
}

std::optional<Reply> Api::move(HttpPlayer& player, const QJsonObject& body)
{
    const qsizetype index = QStringList{"up", "down", "left", "right"}.indexOf(body["direction"].toString());
    if (index < 0)
        return Reply::error(Status::BadRequest, "The direction must be up, down, left or right");
    return perform(player, action::Step{allDirections[index]});
}

std::optional<Reply> Api::attack(HttpPlayer& player, const QJsonObject& body)
{
    if (!body["targetX"].isDouble() || !body["targetY"].isDouble())
        return Reply::error(Status::BadRequest, "Give targetX and targetY, as numbers");
    const Cell target{body["targetX"].toInt(-1), body["targetY"].toInt(-1)};
    const Board& board = player.room().game().board();
    const Entity& attacker = player.body();
    if (!board.terrainOf(attacker).contains(target) ||
        board.occupant(attacker.level, target).value_or(player.id()) == player.id())
        return Reply::error(Status::NotFound, "Nobody else stands there");
    if (!board.world().rules.friendlyFire && !board.occupant(attacker.level, target, attacker.team))
        return Reply::error(Status::BadRequest, "That is a teammate");
    for (const Direction direction : allDirections) {
        if (stepped(attacker.cell, direction) == target)
            return perform(player, action::Step{direction});
    }
    return Reply::error(Status::BadRequest, "The target must be one step away: up, down, left or right");
}

std::optional<Reply> Api::perform(HttpPlayer& player, const SeatAction& action)
{
    const ActResult result = player.act(action);
    if (result == ActResult::TooSoon)
        return std::nullopt;
    const bool fought = result == ActResult::Fought;
    const Cell cell = player.body().cell;
    return Reply::json(
        {{"success", true},
         {"playerId", player.secret()},
         {"newPos", QJsonObject{{"x", cell.x}, {"y", cell.y}}},
         {"collision", fought},
         {"combatResult", fought ? QJsonValue(jsonOf(player.room()).combat(player)) : QJsonValue()},
         {"worldState", jsonOf(player.room()).world(&player)}});
}

} // namespace kz::web
