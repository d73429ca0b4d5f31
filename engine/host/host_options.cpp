#include "engine/host/host_options.h"

#include "engine/world/words.h"

namespace kz {

QString Listener::text() const
{
    const bool bracketed = address.protocol() == QAbstractSocket::IPv6Protocol;
    return (bracketed ? '[' + address.toString() + ']' : address.toString()) + ':' + QString::number(port);
}

QHostAddress Listener::localAddress() const
{
    if (address == QHostAddress::AnyIPv6)
        return QHostAddress::LocalHostIPv6;
    return address == QHostAddress::AnyIPv4 || address == QHostAddress::Any
               ? QHostAddress(QHostAddress::LocalHost)
               : address;
}

quint16 portOf(const std::vector<Listener>& listeners, const QString& kind)
{
    const auto found = std::ranges::find(listeners, kind, &Listener::kind);
    return found != listeners.end() ? found->port : 0;
}

QString portsText(const std::vector<Listener>& listeners)
{
    QStringList ports;
    for (const Listener& listener : listeners)
        ports << (listener.kind == "tnfs" ? "UDP " : "TCP ") + QString::number(listener.port);
    return ports.join(", ");
}

QString RoomSummary::text() const
{
    return QString("%1, %2 of %3 players").arg(world, QString::number(players), QString::number(maxPlayers)) +
           (bots > 0 ? " (" + countText(bots, "bot") + ')' : QString()) +
           (phase == Phase::Endless ? QString() : QString(", ") + phaseNames.at(static_cast<size_t>(phase)));
}

} // namespace kz
