#pragma once

#include "engine/host/host.h"
#include "engine/host/room/broadcast.h"
#include "tests/support/arena.h"
#include "tests/support/raw_client.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kz::test {

/// A seeded, tapped host with an HTTP port, whose clock moves only when the test moves it.
class WebHost : public Host {
public:
    explicit WebHost(const World& world, HostOptions options = {})
        : WebHost({{usualRoomName, {shared(world)}}}, std::move(options))
    {}

    WebHost(const std::vector<RoomPlan>& plans, HostOptions options)
        : Host(plans, stepped(std::move(options)))
    {
        if (const auto error = start())
            qFatal("%s", qPrintable(error->message));
        connect(this, &Host::published, [this](Broadcast& broadcast) {
            for (const ClientInfo& client : broadcast.view().clients)
                clients[client.id] = client;
        });
        connect(this, &Host::tapped, [this](const TappedBeat& tappedBeat) {
            frames.insert(frames.end(), tappedBeat.frames.begin(), tappedBeat.frames.end());
        });
        connect(&clock, &QTimer::timeout, this, &Host::beat);
    }

    quint16 httpPort() const { return port("http"); }
    int players() const { return game().board().playerCount(); }

    /// An empty entity if nobody has that name.
    Entity player(const QString& name) const
    {
        const auto& entities = game().state().entities;
        const auto found = std::ranges::find(entities, name, &Entity::name);
        return found != entities.end() ? *found : Entity();
    }

    bool kickPlayer(const QString& name)
    {
        return std::ranges::any_of(
            guests(), [&](const Guest& guest) { return guest.info.name == name && kick(guest.info.id); });
    }

    void runSeconds(double seconds)
    {
        for (int left = qRound(seconds * game().world().rules.tickRate); left > 0; --left) {
            QCoreApplication::processEvents();
            beat();
        }
    }

    QTimer clock;                           ///< Start it to let the game run.
    std::map<ClientId, ClientInfo> clients; ///< All there have been, as spectators last heard.
    std::vector<TappedFrame> frames;

private:
    static HostOptions stepped(HostOptions options)
    {
        options.httpPort = options.httpPort.value_or(0);
        options.seed = 1;
        options.tapping = options.manualClock = true;
        return options;
    }
};

/// Speaks HTTP by hand, so that a test controls and counts every byte.
class HttpClient : public RawClient {
public:
    struct Reply {
        int status = 0;
        QByteArray head;
        QByteArray body;

        QJsonValue operator[](const char* key) const { return QJsonDocument::fromJson(body)[key]; }
    };

    using RawClient::RawClient;
    explicit HttpClient(const WebHost& host) : RawClient(host.httpPort()) {}

    static QByteArray request(const QByteArray& line, const QByteArray& body = {})
    {
        return line + " HTTP/1.1\r\nHost: test\r\nContent-Length: " + QByteArray::number(body.size()) +
               "\r\n\r\n" + body;
    }

    Reply reply(bool hasBody = true)
    {
        Reply got;
        while (!got.head.endsWith("\r\n\r\n")) {
            const QByteArray next = read(1);
            if (next.isEmpty())
                return got;
            got.head += next;
        }
        got.status = got.head.mid(9, 3).toInt();
        const QString length = QString(got.head).toLower().section("content-length:", 1).section('\r', 0, 0);
        got.body = read(hasBody ? length.toInt() : 0);
        return got;
    }

    Reply ask(const QByteArray& bytes)
    {
        send(bytes);
        return reply();
    }
    Reply get(const QByteArray& path) { return ask(request("GET " + path)); }
    Reply post(const QByteArray& path, const QByteArray& body) { return ask(request("POST " + path, body)); }
    Reply join(const QString& name)
    {
        return post("/api/player/join", QJsonDocument(QJsonObject{{"name", name}}).toJson());
    }
    QByteArray joinAs(const QString& name) { return join(name)["id"].toString().toLatin1(); }
    Reply leave(const QByteArray& id) { return post("/api/player/leave", R"({"id":")" + id + "\"}"); }
    Reply move(const QByteArray& id, const QByteArray& direction)
    {
        return post("/api/player/" + id + "/move", R"({"direction":")" + direction + "\"}");
    }

    bool isConnected() const { return socket.state() == QAbstractSocket::ConnectedState; }
    bool awaitsClose() const
    {
        return waitUntil([this] { return !isConnected(); });
    }
};

} // namespace kz::test
