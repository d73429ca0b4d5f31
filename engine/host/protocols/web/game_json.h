#pragma once

#include "engine/host/protocols/web/http_player.h"

#include <QJsonObject>

namespace kz::web {

/// The game in the original's JSON. The asker appears under its secret id, and everyone else under a public
/// one that no route accepts.
class GameJson {
public:
    explicit GameJson(const Room& room) : m_room(room) {}

    /// The asker's level, or the one on which players start.
    QJsonObject world(const HttpPlayer* asker);
    /// For a fight that has only just happened.
    QJsonObject combat(const HttpPlayer& asker) const;

private:
    QString idOf(EntityId id, const HttpPlayer* asker) const;
    QJsonArray entities(int level, const HttpPlayer* asker) const;

    const Room& m_room;
    Notice m_notice;
    qint64 m_noticeAtMs = 0;
};

/// `id`, `x`, `y`, `health` and `status`.
QJsonObject bodyJson(const QString& id, const Body& body);

} // namespace kz::web
