#include "engine/host/outreach/beacon.h"

#include "engine/host/host.h"
#include "engine/host/room/room.h"
#include "engine/sim/game.h"

#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>

namespace kz {
namespace {

QHostAddress gameAddress(const Host& host)
{
    const auto found = std::ranges::find(host.listeners(), "game", &Listener::kind);
    return found != host.listeners().end() ? found->address : QHostAddress();
}

} // namespace

Beacon* Beacon::addIfOpen(Host& host)
{
    const QHostAddress address = gameAddress(host);
    // Only a socket on the wildcard address hears a broadcast.
    return address.isNull() || address.isLoopback()
               ? nullptr
               : new Beacon(host, QHostAddress::AnyIPv4, discovery::defaultPort);
}

Beacon::Beacon(Host& host, const QHostAddress& address, quint16 port) : QObject(&host), m_host(host)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.bind(address, port, QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Beacon::answer,
            Qt::QueuedConnection); // As in wrapQtSocket().
}

bool Beacon::isNeighbour(const QHostAddress& sender) const
{
    const QHostAddress served = gameAddress(m_host);
    const bool everywhere = served == QHostAddress::AnyIPv4 || served == QHostAddress::Any;
    return std::ranges::any_of(QNetworkInterface::allInterfaces(), [&](const QNetworkInterface& card) {
        return std::ranges::any_of(card.addressEntries(), [&](const QNetworkAddressEntry& entry) {
            return (everywhere || entry.ip() == served) &&
                   sender.isInSubnet(entry.ip(), entry.prefixLength());
        });
    });
}

void Beacon::answer()
{
    // One at a time, so that a flood takes turns with the game.
    const QNetworkDatagram query = m_socket.receiveDatagram(discovery::querySize);
    const auto nonce = discovery::decodeQuery(query.data());
    if (!nonce || !isNeighbour(query.senderAddress()))
        return;
    const Game& game = m_host.game();
    m_socket.writeDatagram(discovery::encodeReply({*nonce, m_host.port(), game.board().playerCount(),
                                                   m_host.firstRoom().capacity(), game.world().name}),
                           query.senderAddress(), static_cast<quint16>(query.senderPort()));
}

} // namespace kz
