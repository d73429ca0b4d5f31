#include "engine/host/protocols/tnfs/tnfs_server.h"

#include "engine/host/protocols/tnfs/tnfs_service.h"
#include "engine/host/room/rooms.h"
#include "engine/host/server/admission/admission.h"
#include "engine/host/server/port_sharing.h"

#include <QElapsedTimer>
#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QUdpSocket>

namespace kz::tnfs {
namespace {

/// The game shares the thread, so a flood is served a little at a time.
constexpr int datagramsPerTurn = 64;

class Server : public QUdpSocket {
public:
    Server(const Admission& admission, Service::FileSource source)
        : m_admission(admission)
        , m_service(std::move(source))
    {
        setProxy(QNetworkProxy::NoProxy);
        m_clock.start();
        connect(this, &QUdpSocket::readyRead, this, &Server::serve,
                Qt::QueuedConnection); // As in wrapQtSocket().
    }

private:
    void serve()
    {
        for (int served = 0; served < datagramsPerTurn && hasPendingDatagrams(); ++served) {
            const QNetworkDatagram datagram = receiveDatagram(Service::largestRequest + 1);
            const QHostAddress named = datagram.destinationAddress();
            if (!datagram.isValid() || named.isBroadcast() || named.isMulticast() ||
                m_admission.isBanned(datagram.senderAddress()))
                continue;
            const QByteArray reply = m_service.answer(
                {datagram.data(), datagram.senderAddress(), static_cast<quint16>(datagram.senderPort()),
                 named.isNull() ? localAddress() : named, m_clock.elapsed()});
            if (!reply.isEmpty())
                writeDatagram(datagram.makeReply(reply));
        }
    }

    const Admission& m_admission;
    Service m_service;
    QElapsedTimer m_clock;
};

Folder folderFor(const Request& request, const HostOptions& options, const Rooms& rooms, quint16 port)
{
    // Many routers cannot turn a call to their public address back inside.
    PublicAddress address = rooms.publicAddress();
    if (address.host.isEmpty() || (!address.isTyped && isPrivateAddress(request.sender)))
        address = {plainAddress(request.destination).toString(), port};
    QStringList roomNames = rooms.namesToTell();
    if (!roomNames.contains("killzone", Qt::CaseInsensitive))
        roomNames.prepend(QString());
    Folder folder{.make = [&options, address, roomNames](qsizetype index) {
        return options.atariClient(address.host, address.gamePort, roomNames[index]);
    }};
    for (const QString& room : roomNames)
        folder.names << fileNameFor(room).toLatin1();
    return folder;
}

} // namespace

QString fileNameFor(const QString& room)
{
    return room.isEmpty() ? QString(fileName) : room.toLower() + ".xex";
}

std::optional<ListenError> listen(const HostOptions& options, const Admission& admission, const Rooms& rooms,
                                  std::vector<Listener>& listeners, QObject* owner)
{
    if (!options.tnfsPort || !options.atariClient || listeners.empty() || listeners.front().kind == "http")
        return std::nullopt;
    auto server = std::make_unique<Server>(
        admission, [&options, &rooms, port = listeners.front().port](const Request& request) {
            return folderFor(request, options, rooms, port);
        });
    Listener listener{"tnfs", options.address, *options.tnfsPort};
    const bool isShared = wouldSharePort(QAbstractSocket::UdpSocket, listener.address, listener.port);
    if (isShared || !server->bind(listener.address, listener.port, QAbstractSocket::DontShareAddress)) {
        if (options.tnfsIsOptional)
            return std::nullopt;
        const bool inUse = isShared || server->error() == QAbstractSocket::AddressInUseError;
        return ListenError{
            listener.kind, listener.port, inUse,
            inUse
                ? QString("UDP port %1 is already in use, perhaps by another TNFS server").arg(listener.port)
                : QString("Cannot listen on %1: %2").arg(listener.text(), server->errorString())};
    }
    listener.port = server->localPort();
    listeners.push_back(listener);
    server.release()->setParent(owner);
    return std::nullopt;
}

} // namespace kz::tnfs
