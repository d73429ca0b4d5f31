#include "engine/host/server/admission/ban_list.h"
#include "engine/host/server/admission/proxies.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/server_process.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

namespace {

// Every socket here is on loopback. The other addresses are only ever written in headers.
const QHostAddress localProxy("127.0.0.1");
const QHostAddress farProxy("127.0.0.2");
const QHostAddress noProxy("127.0.0.3");

QByteArray proxyLine(const QByteArray& visitor)
{
    return "PROXY TCP4 " + visitor + " 192.0.2.1 56324 6809\r\n";
}

QByteArray proxyBlock(const QByteArray& hex)
{
    return QByteArray::fromHex("0d0a0d0a000d0a515549540a" + hex);
}

/// For 192.0.2.7, with an extension that must be skipped.
const QByteArray blockOfFour = proxyBlock("21 11 0010 c0000207 c0000201 dc04 1a99 04 0001 00");
/// For 2001:db8::7.
const QByteArray blockOfSix =
    proxyBlock("21 21 0024 20010db8000000000000000000000007 20010db8000000000000000000000001 dc04 1a99");

QByteArray forwardedFor(const QByteArray& list)
{
    return "X-Forwarded-For: " + list + "\r\n";
}

/// Reads the whole reply, and returns its status.
int statusOf(RawClient& client, const QByteArray& request)
{
    client.send(request);
    QByteArray head;
    while (!head.endsWith("\r\n\r\n") && head.size() < 2000)
        head += static_cast<char>(client.byte());
    client.read(QRegularExpression(R"(Content-Length: (\d+))").match(head).captured(1).toInt());
    return head.mid(9, 3).toInt();
}

int askHealth(RawClient& client, const QByteArray& headers)
{
    return statusOf(client, "GET /api/health HTTP/1.1\r\nHost: x\r\n" + headers + "\r\n");
}

int askToJoin(RawClient& client, const QByteArray& headers)
{
    return statusOf(client, "POST /api/player/join HTTP/1.1\r\nHost: x\r\n" + headers +
                                "Content-Length: 14\r\n\r\n{\"name\":\"web\"}");
}

int askForWebSocket(RawClient& client, const QByteArray& headers)
{
    return statusOf(client, "GET /stream HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n" +
                                headers + "\r\n");
}

class ProxiedHost : public SteppedHost {
public:
    explicit ProxiedHost(int perAddress = 128)
        : SteppedHost(
              arena({"@....", "....."}),
              {.httpPort = 0, .limits = {.perAddress = perAddress}, .trustedProxies = {localProxy, farProxy}})
    {}

    /// The newest guest's address, marked if it is the host's own machine.
    QString newest() const
    {
        const Guest guest = guests().back();
        return guest.address.toString() + (guest.own ? " own" : "");
    }

    void ban(const QString& address) { bans().add(*Subnet::parse(address)); }

    bool hangsUpOn(const RawClient& client)
    {
        return runUntil([&] { return client.socket.state() == QAbstractSocket::UnconnectedState; });
    }
};

} // namespace

class ProxyTest : public QObject {
    Q_OBJECT

private slots:
    void aHeaderIsReadOnlyOnceItIsWhole()
    {
        const std::vector<std::pair<QByteArray, QString>> cases{
            {proxyLine("192.0.2.7"), "192.0.2.7"},
            {"PROXY TCP6 2001:db8::7 2001:db8::1 56324 6809\r\n", "2001:db8::7"},
            {"PROXY UNKNOWN\r\n", ""},
            {blockOfFour, "192.0.2.7"},
            {blockOfSix, "2001:db8::7"},
            {proxyBlock("20 00 0000"), ""}};
        for (const auto& [bytes, visitor] : cases) {
            for (qsizetype size = 0; size < bytes.size(); ++size)
                QCOMPARE(readProxyHeader(bytes.first(size)).kind, ProxyHeader::Incomplete);
            const ProxyHeader header = readProxyHeader(bytes + "\1\3ann");
            QCOMPARE(header.kind, ProxyHeader::Whole);
            QCOMPARE(header.size, bytes.size());
            QCOMPARE(header.visitor.toString(), visitor);
        }
        for (const QByteArray& bytes :
             {proxyLine("7"), proxyLine("192.0.2.0/24"), QByteArray("PROXY \r\n"),
              "PROXY " + QByteArray(101, 'x'), proxyBlock("11 11 0000"), proxyBlock("21 21 0004 c0000207")})
            QCOMPARE(readProxyHeader(bytes).kind, ProxyHeader::Broken);
        for (const char* bytes : {"\1", "POST", "\r\n\r\nGET"})
            QCOMPARE(readProxyHeader(bytes).kind, ProxyHeader::Absent);
    }

    void theVisitorIsTheLastAddressThatIsNoProxy()
    {
        const auto visitor = [](const char* list) {
            const auto found = forwardedVisitor(list, {localProxy, farProxy});
            return found ? found->toString() : "bad";
        };
        QCOMPARE(visitor(""), "");
        QCOMPARE(visitor("nonsense, 192.0.2.9, 192.0.2.7,\t127.0.0.2 , ::1"), "192.0.2.7");
        QCOMPARE(visitor("127.0.0.1, 192.0.2.7:56324"), "192.0.2.7");
        QCOMPARE(visitor("[2001:db8::7]:56324"), "2001:db8::7");
        QCOMPARE(visitor("2001:db8::7"), "2001:db8::7");
        QCOMPARE(visitor("::ffff:192.0.2.7"), "192.0.2.7");
        QCOMPARE(visitor("127.0.0.2, 127.0.0.1"), "127.0.0.2");
        QCOMPARE(visitor("192.0.2.7, unknown"), "bad");
    }

    void aGamePortGoesByWhoTheProxyNames()
    {
        ProxiedHost host;
        StockClient ann(host.port());
        QVERIFY(ann.ask(proxyLine("192.0.2.8") + "\1\3ann").isWellFormed());
        QCOMPARE(host.newest(), "192.0.2.8");
        QCOMPARE(host.guests().back().info.bytesIn, 5);
        StockClient bob(host.port("short"), farProxy);
        for (const char byte : blockOfFour) {
            bob.send(QByteArray(1, byte));
            host.run(1);
        }
        QVERIFY(bob.join("bob").isWellFormed());
        QCOMPARE(host.newest(), "192.0.2.7");
        StockClient studio(host.port());
        QVERIFY(studio.join("me").isWellFormed());
        QCOMPARE(host.newest(), "127.0.0.1 own");
        StockClient besideProxy(host.port(), farProxy);
        QVERIFY(besideProxy.ask(proxyLine("127.0.0.1") + "\3").isWellFormed());
        QCOMPARE(host.newest(), "127.0.0.2");

        host.ban("192.0.2.8");
        QVERIFY(host.runUntil([&] { return host.players() == 2; }));
        QVERIFY(host.hangsUpOn(ann));
        StockClient again(host.port());
        QCOMPARE(again.ask(proxyLine("192.0.2.8") + "\3").message, "You are banned here");
        RawClient broken(host.port());
        broken.send(proxyLine("nobody"));
        QVERIFY(host.hangsUpOn(broken));
    }

    void theLimitIsForEachVisitorAndNotForTheProxy()
    {
        ProxiedHost host(1);
        StockClient first(host.port(), farProxy);
        StockClient second(host.port(), farProxy);
        StockClient third(host.port());
        QCOMPARE(first.ask(proxyLine("192.0.2.7") + "\3").message, "");
        QCOMPARE(second.ask(proxyLine("192.0.2.8") + "\3").message, "");
        QCOMPARE(third.ask(blockOfFour + "\3").message, "The host is full");
        RawClient page(host.port("http"));
        QCOMPARE(askHealth(page, forwardedFor("192.0.2.8")), 503);
    }

    void nobodyElseIsBelieved()
    {
        ProxiedHost host;
        StockClient direct(host.port(), noProxy);
        QVERIFY(direct.ask(proxyLine("192.0.2.7") + "\3").isWellFormed());
        QCOMPARE(host.newest(), "127.0.0.3");
        StockClient twice(host.port());
        QVERIFY(twice.ask(proxyLine("192.0.2.7") + proxyLine("127.0.0.1") + "\3").isWellFormed());
        QCOMPARE(host.newest(), "192.0.2.7");
        RawClient page(host.port("http"), noProxy);
        QCOMPARE(askHealth(page, forwardedFor("192.0.2.7")), 200);
        QCOMPARE(host.newest(), "127.0.0.3");
        RawClient tunnelled(host.port("http"));
        tunnelled.send(blockOfSix);
        QCOMPARE(askHealth(tunnelled, forwardedFor("127.0.0.1")), 200);
        QCOMPARE(host.newest(), "2001:db8::7");
    }

    void eachRequestOnAProxysConnectionHasItsOwnVisitor()
    {
        ProxiedHost host;
        host.ban("192.0.2.66");
        RawClient shared(host.port("http"));
        QCOMPARE(askHealth(shared, forwardedFor("192.0.2.66") + forwardedFor("192.0.2.8")), 200);
        QCOMPARE(host.newest(), "192.0.2.8");
        QCOMPARE(askHealth(shared, ""), 200);
        QCOMPARE(host.newest(), "127.0.0.1 own");
        QCOMPARE(askToJoin(shared, forwardedFor("192.0.2.7")), 201);
        QCOMPARE(host.newest(), "192.0.2.7");
        QCOMPARE(askToJoin(shared, forwardedFor("127.0.0.1, 192.0.2.66")), 403);
        QCOMPARE(host.players(), 1);
        host.ban("192.0.2.7");
        QVERIFY(host.runUntil([&] { return host.players() == 0; }));
        RawClient vague(host.port("http"));
        QCOMPARE(askHealth(vague, forwardedFor("unknown")), 400);
    }

    void aWebSocketBelongsToItsVisitor()
    {
        ProxiedHost host;
        RawClient page(host.port("http"));
        QCOMPARE(askForWebSocket(page, forwardedFor("192.0.2.7")), 101);
        QCOMPARE(host.newest(), "192.0.2.7");
        host.ban("192.0.2.0/24");
        QVERIFY(host.runUntil([&] { return host.guests().empty(); }));
        RawClient again(host.port("http"));
        QCOMPARE(askForWebSocket(again, forwardedFor("192.0.2.7")), 403);
    }

    void serveLogsTheVisitor()
    {
        ServerProcess server;
        server.serve({"original", "--trust-proxy", "127.0.0.1"});
        StockClient ann(server.port());
        QVERIFY(ann.ask(blockOfFour + "\1\3ann").isWellFormed());
        QVERIFY2(server.logs("ann joined from 192.0.2.7"), qPrintable(server.log()));
    }
};

KZ_TEST_SUITE(ProxyTest)
#include "proxy_test.moc"
