#pragma once

#include "engine/view/stream/camera.h"
#include "engine/view/stream/receiver.h"
#include "engine/view/stream/scene.h"
#include "engine/view/stream/sender.h"
#include "engine/wire/game_view.h"

#include <QJsonObject>

namespace kz {

/// One frame of one player's 40x20 page, as each encoder writes it.
struct Encodings {
    QByteArray wholeJson;   ///< Every entity, with all its fields.
    QByteArray jsonChanges; ///< Only the fields that differ from the frame before.
    QByteArray classic;     ///< The reply to one state poll.
    QByteArray stream;      ///< One update on a perfect line. Only this one carries terrain and status too.
};

/// Puts successive frames of a game through the encoders, for one player.
class Comparison {
public:
    /// `budget` is the stream's, and is brought within what the protocol allows.
    explicit Comparison(int budget = stream::defaultBudget);

    /// Nothing unless `player` is a living player.
    std::optional<Encodings> encode(const GameView& view, EntityId player);

private:
    void writeJson(Encodings& encodings, const GameView& view, EntityId player);

    stream::Limits m_limits;
    stream::Camera m_camera;
    stream::Scene m_scene;
    stream::Sender m_sender;
    stream::Receiver m_receiver;
    stream::Millis m_now = 0;
    std::map<EntityId, QJsonObject> m_entities;
    QString m_notice;
};

} // namespace kz
