#include "netclient/host_finder.h"

#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QRandomGenerator>

namespace kz {
namespace {

/// Wireless networks lose broadcasts.
constexpr int tries = 3;
constexpr int tryMs = 500;
constexpr size_t mostHosts = 256;

} // namespace

HostFinder::Scope HostFinder::localNetworks()
{
    Scope scope;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            if (card.flags().testFlag(QNetworkInterface::IsRunning) && !entry.broadcast().isNull())
                scope.targets << entry.broadcast();
        }
    }
    return scope;
}

HostFinder::HostFinder(QObject* parent) : QObject(parent)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_timer.setInterval(tryMs);
    connect(&m_timer, &QTimer::timeout, this, &HostFinder::ask);
    connect(&m_socket, &QUdpSocket::readyRead, this, &HostFinder::read);
}

void HostFinder::search(const Scope& scope)
{
    m_scope = scope;
    m_hosts.clear();
    m_asked = 0;
    m_nonce = QRandomGenerator::global()->generate();
    m_socket.close();
    const bool local = std::ranges::all_of(scope.targets, &QHostAddress::isLoopback);
    m_socket.bind(local ? QHostAddress::LocalHost : QHostAddress::AnyIPv4);
    m_timer.start();
    ask();
}

void HostFinder::ask()
{
    if (m_asked++ == tries) {
        m_timer.stop();
        m_socket.close();
        emit finished();
        return;
    }
    for (const QHostAddress& target : std::as_const(m_scope.targets))
        m_socket.writeDatagram(discovery::encodeQuery(m_nonce), target, m_scope.port);
}

void HostFinder::read()
{
    const QNetworkDatagram datagram = m_socket.receiveDatagram(discovery::querySize);
    const auto reply = discovery::decodeReply(datagram.data());
    if (!reply || reply->nonce != m_nonce || m_hosts.size() >= mostHosts)
        return;
    const FoundHost host{
        {datagram.senderAddress().toString(), reply->port}, reply->world, reply->players, reply->maxPlayers};
    if (std::ranges::count(m_hosts, host.address, &FoundHost::address) > 0)
        return;
    m_hosts.push_back(host);
    emit found(host);
}

} // namespace kz
