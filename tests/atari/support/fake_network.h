#pragma once

#include "atari-client/machine/network.h"

#include <utility>
#include <vector>

namespace kz::test {

/// A network with no sockets, in which the test plays the server.
class FakeNetwork : public atari::Network {
public:
    using State = atari::Connection::State;

    /// The server's end of one attempt to connect.
    struct Peer {
        QString host;
        quint16 port = 0;
        State state = State::Open;
        QByteArray toAtari;
        /// One entry for each write.
        QByteArrayList fromAtari;
        bool closedByAtari = false;
    };

    /// How the next attempts turn out.
    State answer = State::Open;
    std::vector<std::shared_ptr<Peer>> peers;

    Peer& last() { return *peers.at(peers.size() - 1); }

    std::unique_ptr<atari::Connection> connect(const QString& host, quint16 port) override
    {
        peers.push_back(std::make_shared<Peer>(Peer{host, port, answer}));
        return std::make_unique<End>(peers.back());
    }

private:
    class End : public atari::Connection {
    public:
        explicit End(std::shared_ptr<Peer> peer) : m_peer(std::move(peer)) {}
        ~End() override { m_peer->closedByAtari = true; }

        State state() const override { return m_peer->state; }
        QByteArray receive() override { return std::exchange(m_peer->toAtari, {}); }
        void send(const QByteArray& bytes) override { m_peer->fromAtari += bytes; }

    private:
        std::shared_ptr<Peer> m_peer;
    };
};

} // namespace kz::test
