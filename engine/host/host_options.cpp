#include "engine/host/host_options.h"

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

QString RoomSummary::text() const
{
    return QString("%1, %2 of %3 players").arg(world, QString::number(players), QString::number(maxPlayers)) +
           (bots > 0 ? QString(" (%1 bot%2)").arg(bots).arg(bots > 1 ? "s" : "") : QString()) +
           (phase == Phase::Endless ? QString() : QString(", ") + phaseNames.at(static_cast<size_t>(phase)));
}

} // namespace kz
