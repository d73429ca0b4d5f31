#pragma once

#include "engine/host/room/match.h"
#include "engine/host/server/session.h"

namespace kz::web {

class HttpPlayer;

/// By their secret ids.
using HttpPlayers = std::map<QString, HttpPlayer*>;

/// A player who joined over HTTP. Its requests come over any number of sockets, or none for a while, so it
/// has a connection of its own, to which their bytes are counted and by which the host can remove it.
class HttpPlayer : public Session {
public:
    /// Joins the game, which must have room, and is listed in `players` until it leaves.
    HttpPlayer(Connection& connection, Match& match, HttpPlayers& players, const QString& name,
               const QHostAddress& peer, Millis now);
    ~HttpPlayer() override;

    void serve(Millis now) override;

    const QString& secret() const { return m_secret; }
    EntityId id() const { return m_id; }
    const Entity& body() const { return m_match.game().entity(m_id); }
    Connection& connection() const { return m_connection; }
    const QHostAddress& peer() const { return m_peer; }
    qint64 joinedAtMs() const { return m_joinedAtMs; }

    void heard(Millis now) { m_lastHeard = now; }
    /// Takes a new secret, since whoever asked has shown only that they know the name.
    void respawn();
    void leave();

private:
    void takeSecret();

    Connection& m_connection;
    Match& m_match;
    HttpPlayers& m_players;
    QHostAddress m_peer;
    EntityId m_id;
    QString m_secret;
    qint64 m_joinedAtMs;
    Millis m_lastHeard;
};

} // namespace kz::web
