#include "tests/support/stand_in_services.h"

#include <QDataStream>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QRegularExpression>
#include <QTcpSocket>

namespace kz::test {
namespace {

constexpr const char* standInRouterAddress = "192.168.77.1";
constexpr const char* forwardingService = "urn:schemas-upnp-org:service:WANIPConnection:1";

QString firstCapture(const QString& pattern, const QByteArray& text)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)
        .match(QString(text))
        .captured(1);
}

QByteArray soapEnvelope(const QString& body)
{
    return QString(
               R"(<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>%1</s:Body></s:Envelope>)")
        .arg(body)
        .toUtf8();
}

bool isListable(const QJsonObject& room)
{
    const auto fits = [](const QJsonValue& text, int most) {
        return !text.toString().isEmpty() && text.toString().size() <= most;
    };
    const auto isWithin = [&](const char* key, int least, int most) {
        return room[key].toInt(-1) >= least && room[key].toInt() <= most;
    };
    return fits(room["game"], 16) && fits(room["server"], 32) && fits(room["region"], 2) &&
           fits(room["serverurl"], 64) && room["status"] == "online" && isWithin("appkey", 1, 255) &&
           isWithin("maxplayers", 1, 255) && isWithin("curplayers", 0, room["maxplayers"].toInt()) &&
           room["clients"].isArray();
}

} // namespace

bool hasOwnNetwork()
{
    const QList<QNetworkInterface> devices = QNetworkInterface::allInterfaces();
    const auto leadsOut = [](const QNetworkInterface& device) {
        return device.flags().testFlag(QNetworkInterface::IsUp) &&
               device.type() != QNetworkInterface::Loopback;
    };
    return std::ranges::none_of(devices, leadsOut) &&
           QNetworkInterface::allAddresses().contains(QHostAddress(standInRouterAddress));
}

StandInWebServer::StandInWebServer(const QHostAddress& address, std::function<Reply(const Request&)> answer)
{
    listen(address);
    connect(this, &QTcpServer::newConnection, this, [this, respond = std::move(answer)] {
        QTcpSocket* socket = nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, socket, [socket, &respond] {
            const QByteArray bytes = socket->peek(socket->bytesAvailable());
            const qsizetype headSize = bytes.indexOf("\r\n\r\n") + 4;
            if (headSize < 4 ||
                bytes.size() < headSize + firstCapture(R"(content-length: *(\d+))", bytes).toInt())
                return;
            const QByteArrayList words = socket->readAll().split(' ');
            if (const Reply reply = respond({words[0], words[1], bytes.mid(headSize)}); reply.status != 0) {
                socket->write("HTTP/1.1 " + QByteArray::number(reply.status) +
                              " So\r\nConnection: close\r\nContent-Length: " +
                              QByteArray::number(reply.body.size()) + "\r\n\r\n" + reply.body);
                socket->disconnectFromHost();
            }
        });
    });
}

QUrl StandInWebServer::url() const
{
    return {QString("http://%1:%2").arg(serverAddress().toString()).arg(serverPort())};
}

StandInWebServer::Reply StandInLobby::answer(const StandInWebServer::Request& request)
{
    ++requests;
    const QJsonObject room = QJsonDocument::fromJson(request.body).object();
    if (mood == Mood::Silent)
        return {0};
    if (request.path != "/server")
        return {404};
    if (request.method == "DELETE") {
        rooms.erase(room["serverurl"].toString());
        return {204};
    }
    if (mood == Mood::Refusing || !isListable(room))
        return {400, R"({"success":false,"message":"Not today","errors":["<b>closed</b> for painting"]})"};
    rooms[room["serverurl"].toString()] = room;
    return {201, R"({"success":true,"message":"Listed"})"};
}

StandInRouter::StandInRouter(Speaks speaks)
    : m_server(QHostAddress(standInRouterAddress), std::bind_front(&StandInRouter::answerUpnp, this))
{
    if (!hasOwnNetwork())
        qFatal("A stand-in router needs tests/own-network");
    if (speaks == Speaks::Upnp) {
        m_socket.bind(QHostAddress::AnyIPv4, 1900);
        m_socket.joinMulticastGroup(QHostAddress("239.255.255.250"));
    } else {
        m_socket.bind(QHostAddress(standInRouterAddress), 5351);
    }
    QObject::connect(&m_socket, &QUdpSocket::readyRead, [this, speaks] {
        while (m_socket.hasPendingDatagrams())
            speaks == Speaks::Upnp ? answerSearch() : answerNatPmp();
    });
}

void StandInRouter::answerSearch()
{
    const QNetworkDatagram search = m_socket.receiveDatagram();
    const QString answer =
        QString("HTTP/1.1 200 OK\r\nST: %1\r\nUSN: uuid:1\r\nLOCATION: %2/about\r\n\r\n")
            .arg(firstCapture(R"(\nST: *(\S+))", search.data()), m_server.url().toString());
    m_socket.writeDatagram(answer.toUtf8(), search.senderAddress(), search.senderPort());
}

StandInWebServer::Reply StandInRouter::answerUpnp(const StandInWebServer::Request& request)
{
    if (request.method == "GET") {
        const QString service =
            "<service><serviceType>%1</serviceType><controlURL>/control</controlURL></service>";
        return {200, ("<root><device><serviceList>" +
                      service.arg("urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1") +
                      service.arg(forwardingService) + "</serviceList></device></root>")
                         .toUtf8()};
    }
    const auto field = [&](const QString& name) {
        return firstCapture('<' + name + ">([^<]*)", request.body);
    };
    const QString action = firstCapture(R"(<u:(\w+))", request.body);
    const QString outside = field("NewProtocol") + ' ' + field("NewExternalPort");
    if (action == "AddPortMapping") {
        if (refuses || takenPorts.contains(field("NewExternalPort").toUShort()))
            return {500, soapEnvelope(QString("<errorCode>%1</errorCode>").arg(refuses ? 606 : 718))};
        forwards[outside] = field("NewInternalPort").toUShort();
        ++grants;
    } else if (action == "DeletePortMapping") {
        forwards.erase(outside);
    }
    return {200, soapEnvelope("<NewConnectionStatus>Connected</NewConnectionStatus><NewExternalIPAddress>" +
                              publicAddress.toString() + "</NewExternalIPAddress>")};
}

void StandInRouter::answerNatPmp()
{
    const QNetworkDatagram request = m_socket.receiveDatagram();
    quint16 operation = 0;
    quint16 reserved = 0;
    quint16 inside = 0;
    quint16 outside = 0;
    qint32 seconds = 0;
    QDataStream(request.data()) >> operation >> reserved >> inside >> outside >> seconds;

    QByteArray answer;
    QDataStream out(&answer, QIODevice::WriteOnly);
    out << static_cast<quint16>(128 + operation) << static_cast<quint16>(refuses && operation != 0 ? 2 : 0)
        << quint32{1};
    if (operation == 0) {
        out << publicAddress.toIPv4Address();
    } else {
        const QString kind = operation == 1 ? "UDP " : "TCP ";
        std::erase_if(forwards,
                      [&](const auto& each) { return each.first.startsWith(kind) && each.second == inside; });
        while (takenPorts.contains(outside))
            ++outside;
        if (seconds > 0 && !refuses) {
            forwards[kind + QString::number(outside)] = inside;
            ++grants;
        }
        out << inside << outside << std::min(seconds, longestLease);
    }
    // Twice, as a slow router answers a request that was repeated.
    for (int copy = 0; copy < 2; ++copy)
        m_socket.writeDatagram(answer, request.senderAddress(), request.senderPort());
}

} // namespace kz::test
