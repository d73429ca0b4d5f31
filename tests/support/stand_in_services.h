#pragma once

#include <QJsonObject>
#include <QTcpServer>
#include <QUdpSocket>
#include <QUrl>

#include <functional>
#include <map>

namespace kz::test {

/// Whether this process was started by tests/own-network, so that nothing it sends can leave the machine.
/// Suites whose names start with "outreach" are.
bool hasOwnNetwork();

/// Answers each HTTP request on a connection of its own.
class StandInWebServer : public QTcpServer {
public:
    struct Request {
        QByteArray method;
        QByteArray path;
        QByteArray body;
    };
    struct Reply {
        int status = 200; ///< 0 leaves the caller waiting.
        QByteArray body;
    };

    StandInWebServer(const QHostAddress& address, std::function<Reply(const Request&)> answer);
    QUrl url() const;
};

/// Lists rooms as a FujiNet Lobby does, and checks them by its rules.
class StandInLobby {
public:
    enum class Mood { Willing, Refusing, Silent };

    QUrl url() const { return m_server.url(); }

    Mood mood = Mood::Willing;
    int requests = 0;
    std::map<QString, QJsonObject> rooms; ///< By their `serverurl`.

private:
    StandInWebServer::Reply answer(const StandInWebServer::Request& request);

    StandInWebServer m_server{QHostAddress::LocalHost, std::bind_front(&StandInLobby::answer, this)};
};

/// A home router. It needs hasOwnNetwork().
class StandInRouter {
public:
    enum class Speaks { Upnp, NatPmp };

    explicit StandInRouter(Speaks speaks);

    QHostAddress publicAddress{"11.22.33.44"};
    bool refuses = false;
    int longestLease = 3600; ///< In seconds. Only NAT-PMP can grant less than was asked for.
    int grants = 0;
    QList<quint16> takenPorts;
    /// From "TCP 6809", as it is seen outside, to the host's own port.
    std::map<QString, quint16> forwards;

private:
    void answerSearch();
    void answerNatPmp();
    StandInWebServer::Reply answerUpnp(const StandInWebServer::Request& request);

    QUdpSocket m_socket;
    StandInWebServer m_server;
};

} // namespace kz::test
