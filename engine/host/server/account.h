#pragma once

#include "engine/host/room/tap.h"

namespace kz {

inline constexpr const char* unnamedClient = "(connecting)";
inline constexpr const char* refusedClient = "(refused)";

/// Whether it has only asked which rooms there are, or has yet to say who it is.
inline bool isVisitor(const ClientInfo& client)
{
    return !client.player && client.name == unnamedClient &&
           (client.protocol == Protocol::Stream || client.protocol == Protocol::Unknown);
}

/// Whether it was turned away or kicked, and its connection is only being held.
inline bool isRefused(const ClientInfo& client)
{
    return !client.player && client.name == refusedClient;
}

/// One client's line in the census: who it is, and the bytes that are counted to it and shown to the tap.
class Account {
public:
    /// `peerPort` is 0 for a client that has no socket of its own.
    Account(ClientId id, quint16 peerPort, Tap& tap)
        : m_info{id, unnamedClient}
        , m_peerPort(peerPort)
        , m_tap(&tap)
    {}

    /// What spectators are told. Protocols fill in all but the id and the byte counts.
    ClientInfo& info() { return m_info; }
    const ClientInfo& info() const { return m_info; }

    void setTap(Tap& tap) { m_tap = &tap; }

    void account(Protocol protocol, Flow flow, QByteArrayView message)
    {
        (flow == Flow::ToHost ? m_info.bytesIn : m_info.bytesOut) += message.size();
        tap(protocol, flow, message);
    }

protected:
    bool isTapped() const { return m_tap->enabled; }

    void tap(Protocol protocol, Flow flow, QByteArrayView bytes)
    {
        int64_t& offset = m_offsets[static_cast<size_t>(flow)];
        if (m_tap->enabled && !bytes.isEmpty())
            m_tap->frames.push_back({m_info.id, m_peerPort, protocol, flow, bytes.toByteArray(), offset});
        offset += bytes.size();
    }

private:
    ClientInfo m_info;
    quint16 m_peerPort;
    Tap* m_tap;
    std::array<int64_t, 2> m_offsets{}; ///< By Flow.
};

} // namespace kz
