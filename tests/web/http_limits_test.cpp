#include "engine/host/protocols/web/fair_share.h"
#include "engine/wire/dissector.h"
#include "engine/wire/framing.h"
#include "tests/support/suite.h"
#include "tests/web/support/web_host.h"

#include <QRandomGenerator>
#include <QTcpServer>

using namespace kz;
using namespace kz::test;

namespace {

const QByteArray health = HttpClient::request("GET /api/health");
const QByteArray handshake =
    "GET /stream HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\nSec-WebSocket-Version: 13\r\n\r\n";

/// A client's WebSocket frame of under 126 bytes. Its mask flips every bit.
QByteArray masked(char opcode, QByteArray payload)
{
    for (char& byte : payload)
        byte = static_cast<char>(~byte);
    return opcode + QByteArray(1, static_cast<char>(0x80 | payload.size())) + QByteArray(4, '\xff') + payload;
}

int64_t repliesBy(const WebHost& host)
{
    return std::ranges::count(host.frames, Flow::ToClient, &TappedFrame::flow);
}

} // namespace

class HttpLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void requestsMayComeInAnyShape()
    {
        WebHost host(arena({"@.."}));
        HttpClient client(host);
        for (const char byte :
             "\r\n\r\n" + HttpClient::request("POST /api/player/join", R"({"name":"ann"})")) {
            client.send(QByteArray(1, byte));
            QCoreApplication::processEvents();
        }
        QCOMPARE(client.reply().status, 201);
        const QByteArray chunked = "POST /api/player/join HTTP/1.1\r\nTransfer-Encoding: chunked\r\n";
        QCOMPARE(client.ask(chunked + "Expect: 100-continue\r\n\r\n").status, 100);
        QCOMPARE(client.ask("e\r\n{\"name\":\"bob\"}\r\n0\r\n\r\n")["name"], "bob");
        client.send(HttpClient::request("HEAD /") + HttpClient::request("OPTIONS /api/player/join") + health);
        QVERIFY(client.reply(false).head.contains("text/html"));
        QCOMPARE(client.reply().status, 204);
        QCOMPARE(client.reply().status, 200);
        QCOMPARE(client.ask("GET /api/health/ HTTP/1.1\nConnection: Upgrade\nUpgrade: h2c\n\n").status, 200);
        QCOMPARE(client.ask("GET  /api/health HTTP/1.1 \r\n\r\n").status, 200);
        QCOMPARE(client.ask("GET /api/health HTTP/1.0\r\n\r\n").status, 200);
        QVERIFY(client.awaitsClose());
    }

    void badOpeningsAreRefused_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("status");
        const QByteArray padding(40'000, 'x');
        const QByteArray post = "POST /api/player/join HTTP/1.1\r\n";
        QTest::newRow("long line") << "GET /" + padding << 413;
        QTest::newRow("long body") << HttpClient::request("POST /api/player/join", padding) << 413;
        QTest::newRow("long chunk") << post + "Transfer-Encoding: chunked\r\n\r\nfffffff\r\n" + padding
                                    << 413;
        QTest::newRow("not HTTP") << QByteArray("hello\r\n\r\n") << 400;
        QTest::newRow("bad header") << post + "Host: a\x01\r\n\r\n" << 400;
        QTest::newRow("folded header") << post + "Host: a\r\n b\r\n\r\n" << 400;
        QTest::newRow("bad length") << post + "Content-Length: -1\r\n\r\n" << 400;
        QTest::newRow("two lengths") << post + "Content-Length: 2\r\nTransfer-Encoding: chunked\r\n\r\n"
                                     << 400;
        QTest::newRow("WebSocket over HTTP/1.0") << QByteArray(handshake).replace("1.1", "1.0") << 400;
        QTest::newRow("WebSocket with an empty key")
            << QByteArray(handshake).replace("Key:", "Key:\r\nA:") << 400;
        QTest::newRow("old WebSocket") << QByteArray(handshake).replace("13", "2") << 400;
        QTest::newRow("WebSocket elsewhere") << QByteArray(handshake).replace("stream", "x") << 404;
        QTest::newRow("half a head") << post << 408;
        QTest::newRow("half a body") << post + "Content-Length: 99999999999\r\n\r\n{" << 408;
    }

    void badOpeningsAreRefused()
    {
        QFETCH(QByteArray, bytes);
        WebHost host(arena({"@.."}));
        HttpClient client(host);
        host.clock.start(1);
        QTEST(client.ask(bytes).status, "status");
        QVERIFY(client.awaitsClose());
        QCOMPARE(HttpClient(host).ask(health).status, 200);
    }

    void idleConnectionsAndPlayersGo()
    {
        WebHost host(arena({"@.."}));
        HttpClient client(host);
        const QByteArray ann = client.joinAs("ann");
        client.joinAs("bob");
        host.runSeconds(29);
        QCOMPARE(client.get("/api/world/state?playerId=" + ann).status, 200);
        host.runSeconds(31);
        QVERIFY(client.awaitsClose());
        QCOMPARE(host.players(), 2);
        host.runSeconds(61);
        QVERIFY(host.players() == 1 && host.player("ann").alive);
        host.runSeconds(29);
        QCOMPARE(host.players(), 0);
    }

    void anIdleConnectionIsSentNothing_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("silent") << QByteArray();
        QTest::newRow("after a request") << health;
        QTest::newRow("after a request and a spare line") << health + "\r\n";
    }

    void anIdleConnectionIsSentNothing()
    {
        QFETCH(QByteArray, bytes);
        WebHost host(arena({"@.."}));
        HttpClient client(host);
        if (!bytes.isEmpty())
            QCOMPARE(client.ask(bytes).status, 200);
        host.runSeconds(29);
        QVERIFY(client.isConnected());
        host.clock.start(1);
        QVERIFY(client.awaitsClose());
        QCOMPARE(client.socket.readAll(), QByteArray());
        QCOMPARE(repliesBy(host), bytes.isEmpty() ? 0 : 1);
    }

    void thePolicyNamesOnlyAPlainHost_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<bool>("isNamed");
        for (const char* name : {"play.example", "192.168.1.5:3000"})
            QTest::newRow(name) << QByteArray(name) << true;
        for (const char* name : {"", "*", "a b", "a; script-src *", "a,b", "a/b", "a:*", "[::1]:3000"})
            QTest::addRow("<%s>", name) << QByteArray(name) << false;
    }

    void thePolicyNamesOnlyAPlainHost()
    {
        QFETCH(QByteArray, name);
        QFETCH(bool, isNamed);
        WebHost host(arena({"@.."}));
        const QByteArray head = HttpClient(host).ask("GET / HTTP/1.1\r\nHost: " + name + "\r\n\r\n").head;
        const QByteArray sockets = isNamed ? " ws://" + name + " wss://" + name : QByteArray();
        QVERIFY2(head.contains("default-src 'self'; connect-src 'self'" + sockets + "; base-uri"), head);
    }

    void aFullGameSaysSo()
    {
        WebHost host(arena({"@.."}, {}, "[rules]\nmax_players = 1"));
        HttpClient client(host);
        QCOMPARE(client.join("ann").status, 201);
        const auto refused = client.join("bob");
        QCOMPARE(refused.status, 503);
        QCOMPARE(refused["error"], "The game is full");
    }

    void theHostsControlsCoverHttp()
    {
        WebHost host(arena({"@.."}), {.limits = {.inAll = 2}});
        HttpClient client(host);
        const QByteArray ann = client.joinAs("ann");
        QCOMPARE(client.join("bob").status, 503);
        HttpClient oneTooMany(host);
        oneTooMany.send(health);
        host.runSeconds(1);
        QCOMPARE(oneTooMany.reply().status, 503);

        QVERIFY(host.kickPlayer("ann"));
        QCOMPARE(client.move(ann, "right").status, 404);
        host.runSeconds(0.1);
        QCOMPARE(client.join("bob").status, 201);
    }

    void anExcessIsSlowedNotDropped()
    {
        WebHost host(arena({"@.."}), {.maxRate = 10});
        HttpClient client(host);
        client.send(health.repeated(50));
        for (int answered = 0; answered < 10; ++answered)
            QCOMPARE(client.reply().status, 200);
        host.runSeconds(2);
        host.runSeconds(0.05);
        QCOMPARE(repliesBy(host), 30);
        host.clock.start(1);
        for (int answered = 10; answered < 50; ++answered)
            QCOMPARE(client.reply().status, 200);
    }

    void httpTakesABoundedPartOfTheTime_data()
    {
        QTest::addColumn<bool>("redials");
        QTest::addColumn<int>("percent");
        QTest::newRow("kept connections") << false << 20;
        QTest::newRow("a connection for each request") << true << 40;
    }

    void httpTakesABoundedPartOfTheTime()
    {
        QFETCH(bool, redials);
        QFETCH(int, percent);
        constexpr int requestMs = 2;
        web::Workload all;
        std::array<std::optional<web::FairShare>, 100> greedy;
        std::array<int, greedy.size()> served{};
        for (Millis now = 0; now < 100'000; now += 10) {
            for (size_t index = 0; index < greedy.size(); ++index) {
                std::optional<web::FairShare>& share = greedy[index];
                if (redials || !share)
                    share.emplace(all, now);
                for (; share->allows(now); ++served[index])
                    share->spend(requestMs * 1000);
            }
        }
        QCOMPARE(qRound(std::reduce(served.begin(), served.end()) * requestMs / 1000.0), percent);
        QVERIFY(redials || std::ranges::min(served) >= std::ranges::max(served) * 0.9);
    }

    void aClientThatNeverReadsIsHeldThenDropped()
    {
        WebHost host(arena({"@.."}), {.maxRate = 0});
        HttpClient client(host);
        client.socket.setReadBufferSize(1);
        client.send(HttpClient::request("GET /map.js").repeated(10'000));
        host.runSeconds(10);
        QVERIFY(repliesBy(host) > 0 && repliesBy(host) < 5000);
        host.runSeconds(31);
        client.socket.setReadBufferSize(0);
        QVERIFY(client.awaitsClose());
    }

    void aWebSocketCarriesTheStream()
    {
        WebHost host(arena({"@.."}));
        HttpClient client(host);
        QCOMPARE(client.ask(handshake).status, 101);
        const QByteArray hello = toFrame(encode(stream::ClientMessage(stream::Hello{.name = "ann"})));
        client.send(masked('\x89', "ping") + masked('\x82', hello));
        QCOMPARE(client.read(6), "\x8a\x04ping");
        QCOMPARE(client.byte(), 0x82);
        QCOMPARE(fromFrame(client.str()).value_or("-").front(), 'W');
        host.runSeconds(0.05);
        QCOMPARE(client.byte(), 0x82);
        QVERIFY(fromFrame(client.str()).has_value());

        const ClientInfo ann = host.clients.begin()->second;
        QVERIFY(ann.name == "ann" && ann.protocol == Protocol::Stream);
        QCOMPARE(qint64{ann.bytesIn}, client.sent);
        QCOMPARE(qint64{ann.bytesOut}, client.received);
        qint64 named = 0;
        QStringList values;
        for (const TappedFrame& frame : host.frames) {
            for (const Field& field : dissect(frame.protocol, frame.flow, frame.bytes)) {
                named += field.length;
                values << field.value;
            }
        }
        QCOMPARE(named, client.sent + client.received);
        QVERIFY(values.contains("\"ann\""));

        client.send(QByteArray::fromHex("82ffffffffffffffffff00000000"));
        QVERIFY(client.awaitsClose());
    }

    void aMessageMayComeInAnyShape()
    {
        WebHost host(arena({"@.."}));
        HttpClient client(host);
        const QByteArray hello = toFrame(encode(stream::ClientMessage(stream::Hello{.name = "ann"})));
        QCOMPARE(client.ask(handshake + masked('\x81', "text is ignored")).status, 101);
        for (const char byte : masked('\x02', hello.first(3)) + masked('\x89', "ping") + masked('\0', {}) +
                                   masked('\x80', hello.sliced(3))) {
            client.send(QByteArray(1, byte));
            QCoreApplication::processEvents();
        }
        QCOMPARE(client.read(6), "\x8a\x04ping");
        KZ_EVENTUALLY(host.player("ann").alive);
        host.runSeconds(0.05);
        QCOMPARE(qint64{host.clients.begin()->second.bytesIn}, client.sent);
    }

    void aWebSocketSaysWhyItCloses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("code");
        QTest::newRow("asked to") << masked('\x88', "\x03\xe9") << 1001;
        QTest::newRow("no mask") << QByteArray::fromHex("820100") << 1002;
        QTest::newRow("bad text") << masked('\x81', "\xff") << 1007;
        QTest::newRow("too long") << QByteArray::fromHex("82fe100100000000") << 1009;
        QTest::newRow("too long in fragments")
            << masked('\x02', {}) + masked('\0', QByteArray(100, 'x')).repeated(41) << 1009;
    }

    void aWebSocketSaysWhyItCloses()
    {
        QFETCH(QByteArray, bytes);
        WebHost host(arena({"@.."}));
        HttpClient client(host);
        host.clock.start(10);
        QCOMPARE(client.ask(handshake + bytes).status, 101);
        QCOMPARE(client.byte(), 0x88);
        QTEST(client.str().left(2).toHex().toInt(nullptr, 16), "code");
        QVERIFY(client.awaitsClose());
    }

    void aByeJustBeforeTheCloseIsHeard()
    {
        WebHost host(arena({"@.."}));
        HttpClient client(host);
        QCOMPARE(client.ask(handshake).status, 101);
        client.send(masked('\x82', toFrame(encode(stream::ClientMessage(stream::Hello{.name = "ann"})))));
        KZ_EVENTUALLY(host.players() == 1);
        client.send(masked('\x82', toFrame(encode(stream::ClientMessage(stream::Bye{})))) +
                    masked('\x88', {}));
        QVERIFY(client.awaitsClose());
        QCOMPARE(host.players(), 0);
    }

    void noiseHarmsNobody()
    {
        WebHost host(arena({"@.."}));
        QRandomGenerator random(6809);
        const QByteArray chunked =
            "POST /api/player/join HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n-5\r\n{}\r\n0\r\n\r\n";
        const QByteArray frames =
            masked('\x02', "KZS") + masked('\x89', "") + masked('\x80', "x") + masked('\x88', "");
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes = std::array{health, chunked, handshake, frames}[round % 4].repeated(2);
            for (int faults = round % 5; faults > 0; --faults)
                bytes[static_cast<int>(random() % bytes.size())] = static_cast<char>(random());
            HttpClient client(host);
            client.send(round % 4 == 3 ? handshake + bytes : bytes);
            host.runSeconds(0.15);
        }
        for (const TappedFrame& frame : host.frames) {
            const CargoBytes cargo = cargoOf(dissect(frame.protocol, frame.flow, frame.bytes));
            QCOMPARE(std::reduce(cargo.begin(), cargo.end()), frame.bytes.size());
        }
        QCOMPARE(HttpClient(host).join("ann").status, 201);
    }

    void aBusyPortIsAnErrorUnlessOptional()
    {
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        HostOptions options{.httpPort = other.serverPort()};
        QCOMPARE(Host(shared(arena({"@.."})), options).start().value_or(ListenError()).kind, "http");
        options.httpIsOptional = true;
        QCOMPARE(HttpClient(WebHost(arena({"@.."}), options)).ask(health).status, 200);
    }
};

KZ_TEST_SUITE(HttpLimitsTest)
#include "http_limits_test.moc"
