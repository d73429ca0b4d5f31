#include "app/cli/view_json.h"

#include "engine/sim/standings.h"

#include <QJsonArray>

namespace kz::cli {
namespace {

QJsonObject entityJson(const World& world, qint64 id, const Body& body)
{
    QJsonObject json{{"id", id},
                     {"name", body.name},
                     {"kind", body.isPlayer() ? "player" : "mob"},
                     {"level", body.level},
                     {"x", body.cell.x},
                     {"y", body.cell.y},
                     {"health", body.health}};
    if (body.isPlayer()) {
        json["kills"] = body.score.kills;
        json["deaths"] = body.score.deaths;
        json["streak"] = body.score.streak;
        json["team"] = body.team ? QJsonValue(world.teams[*body.team].name) : QJsonValue();
        json["points"] = body.points;
        json["lives"] = body.lives ? QJsonValue(*body.lives) : QJsonValue();
        QJsonObject holds;
        for (const Holding& holding : body.holds)
            holds[world.items[holding.item].name] = holding.count;
        json["holds"] = holds;
    } else {
        json["type"] = world.mobs[body.type].name;
    }
    return json;
}

QJsonValue nameOrNull(const QString& name)
{
    return name.isEmpty() ? QJsonValue() : name;
}

template <typename Thing>
QJsonObject thingJson(const QString& name, const Thing& thing)
{
    return {{"name", name}, {"level", thing.level}, {"x", thing.cell.x}, {"y", thing.cell.y}};
}

QJsonObject matchJson(const GameView& view)
{
    QJsonArray sides;
    for (const Side& side : standingsOf(*view.world, view, view.bodies))
        sides << QJsonObject{{"name", side.name}, {"points", side.points}};
    const MatchState& match = view.match;
    return {{"phase", phaseNames[static_cast<size_t>(match.phase)]},
            {"sides", sides},
            {"seconds_left", match.secondsLeft ? QJsonValue(*match.secondsLeft) : QJsonValue()},
            {"winner", nameOrNull(match.winner)}};
}

QJsonObject eventJson(const Event& event)
{
    QJsonObject json{{"type", eventTypeNames[static_cast<size_t>(event.type)]}, {"text", event.describe()}};
    if (event.type == EventType::MatchEnd)
        json["winner"] = nameOrNull(event.text);
    if (event.type == EventType::Edit || event.type == EventType::Announcement ||
        event.type == EventType::MatchStart || event.type == EventType::MatchEnd)
        return json;
    json["level"] = event.level;
    json["x"] = event.cell.x;
    json["y"] = event.cell.y;
    if (event.type == EventType::Kill) {
        json["winner"] = nameOrNull(event.winner().name);
        json["loser"] = event.loser().name;
        json["cause"] = event.text;
        return json;
    }
    if (event.type == EventType::Pickup || event.type == EventType::Return)
        json["item"] = event.text;
    else if (event.type == EventType::Open)
        json["tile"] = event.text;
    else if (event.type == EventType::Score)
        json["points"] = event.amount;
    if (event.type != EventType::Fight) {
        json["name"] = event.subject.name;
        return json;
    }
    QJsonArray rounds;
    for (int round = 0; round < event.result.rounds; ++round)
        rounds << (event.result.attackerWonRound(round) ? "attacker" : "defender");
    json["attacker"] = event.subject.name;
    json["defender"] = event.defender.name;
    json["winner"] = event.winner().name;
    json["loser"] = event.loser().name;
    json["rounds"] = rounds;
    return json;
}

} // namespace

QJsonObject frameJson(const GameView& view, qint64 bytes)
{
    QJsonArray entities;
    for (qint64 id = 0; id < std::ssize(view.bodies); ++id) {
        if (view.bodies[id].alive)
            entities << entityJson(*view.world, id, view.bodies[id]);
    }
    QJsonArray items;
    for (const Item& item : view.items) {
        if (item.isLying())
            items << thingJson(view.world->items[item.type].name, item);
    }
    QJsonArray shots;
    for (const Shot& shot : view.shots) {
        if (shot.present)
            shots << thingJson(view.world->weapons[shot.weapon].name, shot);
    }
    QJsonArray events;
    for (const Event& event : view.events) {
        if (isNews(event.type))
            events << eventJson(event);
    }
    QJsonArray clients;
    for (const ClientInfo& client : view.clients) {
        clients << QJsonObject{{"id", qint64{client.id}},
                               {"name", client.name},
                               {"protocol", nameOf(client.protocol)},
                               {"bytes_in", qint64{client.bytesIn}},
                               {"bytes_out", qint64{client.bytesOut}}};
    }
    return {{"tick", qint64{view.tick}},
            {"bytes", bytes},
            {"entities", entities},
            {"items", items},
            {"shots", shots},
            {"match", matchJson(view)},
            {"events", events},
            {"clients", clients}};
}

} // namespace kz::cli
