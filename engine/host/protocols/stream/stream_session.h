#pragma once

#include "engine/host/protocols/stream/stream_player.h"
#include "engine/host/server/client.h"
#include "engine/host/server/reception.h"
#include "engine/host/server/session.h"
#include "engine/wire/framing.h"

namespace kz {

/// A connection that speaks the stream protocol: it greets the client, then serves it as a player or as a
/// spectator.
class StreamSession : public Session {
public:
    StreamSession(Connection& connection, Client& client, Reception& reception, QByteArrayView opening,
                  Millis now);

    void serve(Millis now) override;
    std::optional<stream::View> view() const override;
    const stream::Picture* told() const override { return seat() != nullptr ? &m_player->told() : nullptr; }
    void push(const Room& advanced, const stream::ActorsByView& actors, Millis now) override;
    void broadcast(Millis now) override;

private:
    /// This connection's seat, unless it has none or another connection has resumed it.
    Seat* seat() const { return m_player ? m_player->seat() : nullptr; }
    Room& room() const { return m_client.room(); }
    bool isSpectator() const;
    void handle(const stream::ClientMessage& message, Millis now);
    void greet(const stream::Hello& hello, Millis now);
    void listRooms(const stream::Hello& hello, Millis now);
    void admitPlayer(const stream::Hello& hello, Millis now);
    stream::Welcome welcomeFor(const stream::Hello& hello) const;
    /// Whether this is a lockstep spectator whose rules are too old for the game.
    bool cannotFollow(const stream::Hello& hello) const;
    void say(const stream::Greeting& greeting, Millis now);
    void stopPlaying();
    void sayDisplaced(Millis now);

    Connection& m_connection;
    Client& m_client;
    Reception& m_reception;
    FrameSplitter m_frames{stream::maxClientFrame};
    bool m_afterLoneZero = false;
    Millis m_lastHeard;
    stream::Hello m_hello; ///< What a welcomed spectator said that it can do.
    std::optional<stream::Welcome> m_welcome;
    std::optional<StreamPlayer> m_player;
    std::optional<stream::Token> m_displacedToken;
    bool m_needsWhole = true; ///< A spectator's next frame must be a keyframe or a snapshot.
    bool m_seesStandIn = false;
    uint32_t m_tableSent = 0;
    Millis m_nextWhole = 0;
    qint64 m_wholeSize = 0;
};

} // namespace kz
