#include "engine/view/comparison.h"

#include "engine/view/classic_page.h"
#include "engine/wire/framing.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kz {
namespace {

/// As much of the game's state as the encoders read for a player on that level.
GameState stateOf(const GameView& view, int level)
{
    GameState state{PublicState(view), view.world, view.tick};
    state.notice = {{view.notice}};
    state.entities.resize(view.bodies.size());
    for (size_t id = 0; id < view.bodies.size(); ++id) {
        if (view.bodies[id].isPlayer() || (view.bodies[id].alive && view.bodies[id].level == level))
            static_cast<Body&>(state.entities[id]) = view.bodies[id];
    }
    return state;
}

QJsonObject jsonOf(const GameView& view, EntityId id)
{
    const Body& body = view.bodies[id];
    return {{"id", qint64{id}},
            {"name", body.name},
            {"kind", body.isPlayer() ? playerTypeName.toString() : view.world->mobs[body.type].name},
            {"x", body.cell.x},
            {"y", body.cell.y},
            {"health", body.health}};
}

QJsonObject changesOf(const QJsonObject& before, const QJsonObject& after)
{
    QJsonObject changes;
    for (auto field = after.begin(); field != after.end(); ++field) {
        if (before.value(field.key()) != field.value())
            changes.insert(field.key(), field.value());
    }
    return changes;
}

QByteArray compact(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace

Comparison::Comparison(int budget)
    : m_limits{.budget = std::clamp(budget, stream::minBudget, stream::maxBudget)}
    , m_sender(m_limits)
{}

std::optional<Encodings> Comparison::encode(const GameView& view, EntityId player)
{
    if (player >= view.bodies.size() || !view.bodies[player].isPlayer() || !view.bodies[player].alive)
        return std::nullopt;
    const Board board(stateOf(view, view.bodies[player].level));
    m_camera.shoot(m_scene, board, player, m_limits);

    Encodings encodings;
    writeJson(encodings, view, player);
    encodings.classic = classic::encode(classic::pageState(board, player), Protocol::ClassicLong);
    const int periodMs = 1000 / view.world->rules.tickRate;
    m_now += periodMs;
    if (m_sender.isDue(m_now, periodMs)) {
        encodings.stream = m_sender.nextFrame(m_scene, static_cast<uint8_t>(view.tick), 0, m_now);
        m_receiver.take(fromFrame(encodings.stream).value_or(QByteArray()));
        m_sender.receive(m_receiver.report(), m_now);
    }
    return encodings;
}

void Comparison::writeJson(Encodings& encodings, const GameView& view, EntityId player)
{
    std::map<EntityId, QJsonObject> entities{{player, jsonOf(view, player)}};
    for (const stream::Actor& other : m_scene.others()) {
        if (other.id < stream::firstItemActor)
            entities.emplace(other.id, jsonOf(view, other.id));
    }

    QJsonArray all;
    QJsonArray changed;
    QJsonArray gone;
    for (const auto& [id, entity] : entities) {
        all << entity;
        if (QJsonObject changes = changesOf(m_entities[id], entity); !changes.isEmpty()) {
            changes.insert("id", qint64{id});
            changed << changes;
        }
    }
    for (const auto& [id, entity] : m_entities) {
        if (!entities.contains(id))
            gone << qint64{id};
    }
    m_entities = std::move(entities);

    QJsonObject delta{{"tick", qint64{view.tick}}};
    if (!changed.isEmpty())
        delta.insert("entities", changed);
    if (!gone.isEmpty())
        delta.insert("gone", gone);
    if (std::exchange(m_notice, view.notice) != view.notice)
        delta.insert("notice", view.notice);
    encodings.jsonChanges = compact(delta);
    encodings.wholeJson = compact({{"tick", qint64{view.tick}}, {"notice", view.notice}, {"entities", all}});
}

} // namespace kz
