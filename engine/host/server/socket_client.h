#pragma once

#include "engine/host/server/client.h"
#include "engine/host/server/reception.h"
#include "engine/host/server/session.h"

namespace kz {

/// A client on a socket. It tells from the first bytes which session should serve it.
class SocketClient : public Client {
public:
    /// `dialect` is what a classic client is taken to speak. `make`, if given, makes the first session.
    SocketClient(Arrival& arrival, std::unique_ptr<Socket> socket, quint16 peerPort, Protocol dialect,
                 MakeSession make, const HostOptions& options, Reception& reception);

    Account& account() override { return m_connection; }
    bool isOpen() const override { return m_connection.isOpen(); }
    bool takeTurn(Millis now) override;
    bool isGreedy() const override { return m_connection.isGreedy(); }
    Session* session() override { return m_session.get(); }
    void flush() override { m_connection.flush(); }
    void flushFromAnyThread() override { m_connection.flushFromAnyThread(); }
    void sayFarewell() override;

private:
    void onDismissed(Millis now) override;
    void hearProxy(Millis now);
    void makeFirstSession(Millis now);
    void chooseSession(Millis now);

    const HostOptions& m_options;
    Reception& m_reception;
    Connection m_connection;
    Protocol m_dialect;
    MakeSession m_make;
    bool m_awaitsProxy; ///< It comes from a trusted proxy, which may yet say for whom.
    Millis m_since;
    QByteArray m_opening;
    std::unique_ptr<Session> m_session;
};

} // namespace kz
