#pragma once

#include "app/cli/atari_presses.h"
#include "atari-client/machine/machine.h"
#include "atari-client/machine/tcp_network.h"
#include "netclient/address.h"

namespace kz::cli {

/// An Atari with a script at its controls, which counts the updates that its program gets.
class AtariSession : private atari::Network {
public:
    /// Every connection goes to `server`, unless that is empty. If the program turns out to be the original
    /// client, it is given `name` when it asks.
    AtariSession(const atari::Xex& program, const atari::Settings& settings, const Address& server,
                 QString name, AtariPresses presses);

    /// Runs until that much emulated time has passed, or the machine stops.
    void runUntil(double seconds);

    const atari::Machine& machine() const { return m_machine; }
    /// The updates that our client has applied, or another client's classic requests for the state.
    int64_t updates() const;
    /// From the first update on.
    double updatesPerSecond() const;

private:
    std::unique_ptr<atari::Connection> connect(const QString& host, quint16 port) override;
    void answerOriginalClient();

    atari::TcpNetwork m_sockets{atari::TcpNetwork::Waits::Never};
    int64_t m_stateRequests = 0;
    atari::Machine m_machine;
    QString m_nameToType;
    AtariPresses m_presses;
    int64_t m_firstUpdates = 0;
    double m_firstUpdateAt = 0;
};

} // namespace kz::cli
