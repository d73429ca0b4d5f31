#include "engine/host/server/admission/ban_list.h"
#include "engine/host/server/admission/refused_session.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/paths.h"
#include "tests/support/server_trials.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

using namespace kz;
using namespace kz::stream;
using namespace kz::test;

namespace {

// Loopback addresses other than 127.0.0.1 stand for other machines.
const QHostAddress club("127.0.0.2");
const QHostAddress stranger("127.0.0.3");
const QByteArray joinOverHttp =
    "POST /api/player/join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 14\r\n\r\n{\"name\":\"web\"}";

/// The next thing that the host says about joining: "welcome", or a refusal's text.
QByteArray answerTo(RawClient& client)
{
    QByteArray frame;
    while (frame.size() < 100'000) {
        frame += static_cast<char>(client.byte());
        if (client.socket.state() != QAbstractSocket::ConnectedState)
            break;
        const auto payload = frame.endsWith('\0') ? fromFrame(std::exchange(frame, {})) : std::nullopt;
        if (const auto greeting = payload ? decodeGreeting(*payload) : std::nullopt)
            return std::holds_alternative<Refusal>(*greeting) ? std::get<Refusal>(*greeting).text : "welcome";
    }
    return "closed";
}

QByteArray greet(RawClient& client, stream::ClientRole role = stream::ClientRole::Player)
{
    client.send(helloFrame(role, 1, "ann"));
    return answerTo(client);
}

QByteArray httpStatus(Host& host, const QHostAddress& from)
{
    RawClient client(host.port("http"), from);
    client.send(joinOverHttp);
    return client.read(12).right(3);
}

bool isClosed(RawClient& client)
{
    return waitUntil([&] {
        client.socket.readAll();
        return client.socket.state() == QAbstractSocket::UnconnectedState;
    });
}

void pass(SteppedHost& host, int64_t ms)
{
    host.run(static_cast<int>(ms * host.game().world().rules.tickRate / 1000) + 2);
}

World smallWorld()
{
    return arena({"@....", "....."}, {}, "[rules]\ntick_rate = 10");
}

} // namespace

class AdmissionTest : public QObject {
    Q_OBJECT

private slots:
    void addressesAreReadStrictlyAndMatchedHoweverTheyArrive()
    {
        for (const char* slip : {"", "7", "10.1", "192.0.2.300", "192.0.2.1/", "192.0.2.1/33", "example"})
            QVERIFY2(!Subnet::parse(slip), slip);
        QCOMPARE(Subnet::parse("192.0.2.77/24")->text(), "192.0.2.0/24");
        QVERIFY(Subnet::parse("192.0.2.7")->contains(QHostAddress("::ffff:192.0.2.7")));
        QVERIFY(!Subnet::parse("192.0.2.7")->contains(QHostAddress("192.0.2.8")));
        QCOMPARE(Subnet::around(QHostAddress("2001:db8::5:6")).text(), "2001:db8::/64");
        QCOMPARE(Subnet::around(QHostAddress("::ffff:192.0.2.7")).text(), "192.0.2.7");
    }

    void aCrowdedHostSaysSoInEachProtocolAndHoldsTheLine()
    {
        SteppedHost host(smallWorld(),
                         {.httpPort = 0, .limits = {.inAll = 2, .perAddress = 1, .refusedPerAddress = 2}});
        RawClient first(host.port(), club);
        QCOMPARE(greet(first), "welcome");
        RawClient second(host.port(), club);
        second.send("REGISTER");
        QCOMPARE(greet(second), "The host is full");
        StockClient third(host.port(), club);
        QVERIFY(third.join("cy").isWellFormed());
        pass(host, 100);
        QCOMPARE(third.state().message, "The host is full");
        RawClient fourth(host.port(), club);
        QVERIFY(isClosed(fourth));

        RawClient other(host.port(), stranger);
        QCOMPARE(greet(other), "welcome");
        QCOMPARE(httpStatus(host, QHostAddress("127.0.0.4")), "503");
        RawClient own(host.port());
        QCOMPARE(greet(own), "welcome");
        QCOMPARE(host.players(), 3);
        QCOMPARE(second.socket.state(), QAbstractSocket::ConnectedState);

        pass(host, RefusedSession::holdMs);
        QVERIFY(isClosed(second));
        RawClient again(host.port(), club);
        QCOMPARE(greet(again), "welcome");
    }

    void theCapHoldsInEachProtocolAndRemovesNobody()
    {
        SteppedHost host(smallWorld(), {.httpPort = 0});
        RawClient ann(host.port());
        QCOMPARE(greet(ann), "welcome");
        host.setHouseRules({.playerCap = 0});
        RawClient bob(host.port());
        QCOMPARE(greet(bob), "The game is full");
        StockClient cy(host.port());
        cy.join("cy");
        QVERIFY(cy.state().message.contains("full"));
        QCOMPARE(httpStatus(host, club), "503");
        QCOMPARE(host.players(), 1);
        host.setHouseRules({});
        host.run(1);
        QCOMPARE(host.players(), 2);
    }

    void aKickTakesTheBodyOutAtOnce()
    {
        SteppedHost host(smallWorld(), {.httpPort = 0});
        RawClient ann(host.port());
        QCOMPARE(greet(ann), "welcome");
        StockClient bob(host.port());
        bob.join("bob");
        QCOMPARE(httpStatus(host, club), "201");
        for (const Guest& guest : host.guests())
            QVERIFY(host.kick(guest.info.id));
        QCOMPARE(host.players(), 0);
        QCOMPARE(answerTo(ann), "The host removed you");
        QCOMPARE(greet(ann), "The host removed you");
        host.run(1);
        QVERIFY(isClosed(bob));
        QVERIFY(host.guests().empty());
    }

    void aBanCoversEveryListenerAndOutlastsTheGame()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("bans.txt");
        writeAll(file, "\xef\xbb\xbf# pests\r\nnonsense\r\n");
        {
            SteppedHost host(smallWorld(), {.dataFolder = folder.path()});
            const QSignalSpy troubles(&host, &Host::troubled);
            RawClient ann(host.port(), club);
            QCOMPARE(greet(ann), "welcome");
            host.bans().add(*Subnet::parse("127.0.0.0/24"));
            QCOMPARE(answerTo(ann), "You are banned here");
            QCOMPARE(host.players(), 0);
            QVERIFY(troubles.at(0).at(0).toString().contains("bans.txt:2:"));
        }
        QCOMPARE(readAll(file), "# pests\nnonsense\n127.0.0.0/24\n");

        SteppedHost host(smallWorld(), {.httpPort = 0, .dataFolder = folder.path()});
        StockClient bob(host.port("short"), stranger);
        QCOMPARE(bob.state().message, "You are banned here");
        QCOMPARE(httpStatus(host, club), "403");
        // A page from elsewhere could not read the reason without this.
        RawClient page(host.port("http"), club);
        page.send(joinOverHttp);
        QVERIFY(page.read(120).contains("Access-Control-Allow-Origin: *"));
        QCOMPARE(httpStatus(host, QHostAddress::LocalHost), "201");
        writeAll(file, "");
        QVERIFY(waitUntil([&] { return host.bans().all().empty(); }));
        QCOMPARE(httpStatus(host, club), "201");
    }

    void spectatorsCanBeRefusedButNotTheHostsOwn()
    {
        SteppedHost host(smallWorld());
        RawClient early(host.port(), club);
        QCOMPARE(greet(early, stream::ClientRole::Lockstep), "welcome");
        host.setHouseRules({.spectators = false});
        QCOMPARE(answerTo(early), "The host removed you");
        RawClient late(host.port(), club);
        QCOMPARE(greet(late, stream::ClientRole::Spectator), "No spectators here");
        QCOMPARE(greet(late), "welcome");
        RawClient own(host.port());
        QCOMPARE(greet(own, stream::ClientRole::Spectator), "welcome");
    }

    void aStockClientMayWaitAtItsPromptButNotForEver()
    {
        SteppedHost host(smallWorld());
        StockClient typing(host.port());
        RawClient silent(host.port());
        QVERIFY(waitUntil([&] { return host.guests().size() == 2; }));
        pass(host, 590'000);
        QVERIFY(typing.join("ann").health > 0);
        pass(host, 10'000);
        QVERIFY(isClosed(silent));
        QCOMPARE(host.players(), 1);
    }

    void endlessNoiseBeforeAHelloEndsTheConnection()
    {
        SteppedHost host(smallWorld());
        RawClient client(host.port());
        client.send(QByteArray(100'000, 'x'));
        QVERIFY(isClosed(client));
    }

    void aClientThatStopsReadingIsDropped()
    {
        SteppedHost host(smallWorld());
        RawClient deaf(host.port());
        deaf.socket.setReadBufferSize(1);
        deaf.socket.write(QByteArray(1'000'000, '\3'));
        QVERIFY(waitUntil([&] { return !host.guests().empty(); }));
        int beats = 0;
        for (qint64 before = -1; beats < 3000 && !host.guests().empty(); ++beats) {
            while (std::exchange(before, host.guests().front().info.bytesOut) != before)
                QCoreApplication::processEvents();
            host.run(1);
        }
        QVERIFY2(beats >= 600 && beats < 3000, qPrintable(QString::number(beats)));
    }

    void aFloodOfJoinsIsSlowedAndNoneIsDropped()
    {
        SteppedHost host(smallWorld(), 1000);
        StockClient client(host.port());
        for (int number = 0; number < 50; ++number)
            client.send(classic::encode(classic::JoinRequest{QByteArray::number(number)}));
        for (int number = 0; number < 20; ++number)
            QVERIFY(client.reply().isWellFormed());
        host.run(1);
        QVERIFY(host.guests().front().info.name.toInt() < 25);
        QVERIFY(host.runUntil([&] { return host.guests().front().info.name == "49"; }));
    }
};

KZ_TEST_SUITE(AdmissionTest)
#include "admission_test.moc"
