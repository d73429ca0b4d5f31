#pragma once

#include "engine/host/room/room.h"
#include "engine/host/server/client.h"

#include <map>

namespace kz::web {

class HttpPlayer;

/// By their secret ids.
using HttpPlayers = std::map<QString, HttpPlayer*>;

/// A player who joined over HTTP. Its requests come over any number of sockets, or none for a while, so it is
/// a client in its own right, to which their bytes are counted and which the host can remove.
class HttpPlayer : public Client {
public:
    static constexpr SeatTerms terms{.silenceLimitMs = 120'000};

    /// The seat has a player. This is listed in `players` for as long as it exists.
    HttpPlayer(Arrival& arrival, SharedSeat seat, HttpPlayers& players);
    ~HttpPlayer() override;
    Q_DISABLE_COPY_MOVE(HttpPlayer)

    Account& account() override { return m_account; }
    bool isOpen() const override { return !m_seat->hasLeft; }

    const QString& secret() const { return m_secret; }
    /// What the routes call it. Others may see it with an ending.
    const QString& askedName() const { return m_seat->name; }
    /// These two only while it is open.
    EntityId id() const { return m_id; }
    const Entity& body() const { return room().game().entity(m_id); }
    /// It has joined while it must wait to play. Unlike any other dead player, it is known to the routes.
    bool awaitsRespawn() const { return m_seat->awaitsRespawn; }
    qint64 joinedAtMs() const { return m_joinedAtMs; }

    void heard(Millis now) { m_seat->lastHeard = now; }
    ActResult act(const SeatAction& action) { return room().act(*m_seat, action); }
    /// Takes a new secret, since whoever asked has shown only that they know the name.
    void respawn();
    void leave();

private:
    void onDismissed(Millis /*now*/) override { leave(); }
    void takeSecret();

    Account m_account;
    SharedSeat m_seat;
    HttpPlayers& m_players;
    EntityId m_id;
    QString m_secret;
    qint64 m_joinedAtMs;
};

} // namespace kz::web
