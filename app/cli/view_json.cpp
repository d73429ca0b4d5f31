#include "app/cli/view_json.h"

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
    } else {
        json["type"] = world.mobs[body.type].name;
    }
    return json;
}

QJsonObject eventJson(const Event& event)
{
    QJsonObject json{{"type", eventTypeNames[static_cast<size_t>(event.type)]}, {"text", event.describe()}};
    if (event.type == EventType::Edit || event.type == EventType::Announcement)
        return json;
    json["level"] = event.level;
    json["x"] = event.cell.x;
    json["y"] = event.cell.y;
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
    QJsonArray events;
    for (const Event& event : view.events)
        events << eventJson(event);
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
            {"events", events},
            {"clients", clients}};
}

} // namespace kz::cli
