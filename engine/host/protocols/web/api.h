#pragma once

#include "engine/host/protocols/web/game_json.h"
#include "engine/host/protocols/web/messages.h"

#include <QCache>

namespace kz {
class Clients;
}

namespace kz::web {

/// The routes under /api: see docs/browser-and-http.md. It must outlive the clients.
class Api {
public:
    explicit Api(Clients& clients);

    /// `route` is the path after "/api", in its parts. Nothing if it is a step that must wait its turn.
    std::optional<Reply> answer(const QStringList& route, const Request& request, Millis now);

private:
    Reply get(Room& room, const QStringList& route, const Request& request, Millis now);
    std::optional<Reply> post(Room& room, const QStringList& route, const Request& request, Millis now);
    /// Answers for a living player, whose activity this is and to whom the bytes are counted.
    std::optional<Reply> asPlayer(const QString& secret, Millis now,
                                  const std::function<std::optional<Reply>(HttpPlayer&)>& act);
    HttpPlayer* find(const QString& secret) const;
    GameJson& jsonOf(const Room& room);

    Reply join(Room& room, const QJsonValue& sentName, const QHostAddress& peer, Millis now);
    HttpPlayer* admit(Room& room, const QString& name, const QHostAddress& peer);
    std::optional<Reply> move(HttpPlayer& player, const QJsonObject& body);
    std::optional<Reply> attack(HttpPlayer& player, const QJsonObject& body);
    std::optional<Reply> perform(HttpPlayer& player, const SeatAction& action);

    Clients& m_clients;
    std::map<const Room*, GameJson> m_json;
    HttpPlayers m_players;
    QCache<QString, bool> m_namesSeen;
};

} // namespace kz::web
