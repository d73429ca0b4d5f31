#include "engine/host/outreach/beacon.h"
#include "netclient/host_finder.h"
#include "netclient/spectator_client.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QNetworkDatagram>
#include <QTcpServer>

using namespace kz;
using namespace kz::test;

namespace {

/// Answers each read with the next of its replies, as an original server answers a State request.
class ScriptedServer : public QTcpServer {
public:
    explicit ScriptedServer(QByteArrayList script) : m_replies(std::move(script))
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, [this, socket] {
                heard += socket->readAll();
                if (!m_replies.isEmpty())
                    socket->write(m_replies.takeFirst());
            });
        });
    }

    Address address() const { return {"127.0.0.1", serverPort()}; }

    QByteArray heard;

private:
    QByteArrayList m_replies;
};

QByteArray state(uint16_t tick, const QByteArray& message, std::vector<classic::StateReply::Entry> entities)
{
    return classic::encode(classic::StateReply{tick, message, std::move(entities)}, Protocol::ClassicLong);
}

} // namespace

class OtherGamesTest : public QObject {
    Q_OBJECT

private slots:
    void classicEntitiesKeepTheirIdsAndTicksPassTheWrap()
    {
        GameView view;
        showClassicState(view, {65'535, "", {{'P', {1, 1}}, {'E', {5, 5}}, {'E', {20, 5}}, {'H', {9, 9}}}});
        showClassicState(view, {2, "ann killed Goblin", {{'P', {2, 1}}, {'E', {21, 5}}, {'H', {200, 9}}}});
        QCOMPARE(view.tick, Tick{65'538});
        QVERIFY(view.bodies[0].isPlayer() && view.bodies[0].cell == Cell(2, 1));
        QVERIFY(!view.bodies[1].alive && view.bodies[2].cell == Cell(21, 5) && !view.bodies[3].alive);
        QCOMPARE(view.events.at(0).text, "ann killed Goblin");
        showClassicState(view, {3, "ann killed Goblin", {}});
        QVERIFY(view.events.empty());
    }

    void watchClassicWarnsPollsSlowlyAndNeverJoins()
    {
        ScriptedServer server({state(7, "", {{'H', {3, 4}}}), state(8, "", {}), state(9, "", {})});
        QElapsedTimer clock;
        clock.start();
        const ProgramResult result =
            runKillzone({"watch", server.address().text(), "--classic", "--json", "--frames", "3"});
        QVERIFY(clock.elapsed() >= 990);
        QCOMPARE(result.status, 0);
        QVERIFY(result.messages.contains("each poll advances"));
        QCOMPARE(server.heard, "\3\3\3");
        const auto first = QJsonDocument::fromJson(result.output.split('\n').first());
        QCOMPARE(first["tick"].toInt(), 7);
        QCOMPARE(first["bytes"].toInt(), 8);
        QCOMPARE(first["entities"][0]["name"].toString(), "Hunter");
        QCOMPARE(runKillzone({"watch", server.address().text(), "--classic", "--lockstep"}).status, 2);
    }

    void aServerThatTalksNonsenseIsNamedAndDialledAgain()
    {
        ScriptedServer server({"HTTP/1.1 400 Bad Request\r\n", state(1, "", {}) + QByteArray(5000, '\3'),
                               state(2, "", {{'P', {1, 1}}})});
        SpectatorClient client;
        const QSignalSpy lost(&client, &SpectatorClient::lost);
        client.open(server.address(), SpectatorClient::Mode::Classic);
        QTRY_COMPARE_WITH_TIMEOUT(client.view().tick, Tick{2}, patienceMs);
        QCOMPARE(lost.size(), 2);
        QVERIFY(lost[0][0].toString().endsWith("does not answer in the classic protocol"));
    }

    void aHostOnLoopbackHasNoBeacon()
    {
        SteppedHost host(arena({"@M"}));
        QVERIFY(Beacon::addIfOpen(host) == nullptr);
    }

    void aSearchFindsEachHostOnce()
    {
        SteppedHost host(bundledWorld("classic"), {.house = {.playerCap = 12}});
        const auto* beacon = new Beacon(host, QHostAddress::LocalHost, 0);
        HostFinder finder;
        const QSignalSpy finished(&finder, &HostFinder::finished);
        // A search ends at a set time, which a stalled machine can miss.
        for (int searches = 1; searches <= 10 && finder.hosts().empty(); ++searches) {
            finder.search({{QHostAddress::LocalHost}, beacon->port()});
            KZ_EVENTUALLY(finished.size() == searches);
        }
        QCOMPARE(finder.hosts().size(), size_t{1});
        const FoundHost& found = finder.hosts()[0];
        QVERIFY(found.address == host.address() && found.world == "Classic" && found.maxPlayers == 12);
    }

    void noReplyIsLargerThanItsQuery()
    {
        World world = arena({"@M"});
        world.name = QString(64, QChar(0x4e16));
        SteppedHost host(world);
        const auto* beacon = new Beacon(host, QHostAddress::LocalHost, 0);
        QUdpSocket asker;
        QVERIFY(asker.bind(QHostAddress::LocalHost));
        for (const QByteArray& query : {discovery::encodeQuery(1).chopped(1), QByteArray(),
                                        QByteArray(500, 'x'), discovery::encodeQuery(2)})
            asker.writeDatagram(query, QHostAddress::LocalHost, beacon->port());
        QTRY_VERIFY_WITH_TIMEOUT(asker.hasPendingDatagrams(), patienceMs);
        const QByteArray reply = asker.receiveDatagram().data();
        QVERIFY(reply.size() <= discovery::querySize);
        QCOMPARE(discovery::decodeReply(reply).value().nonce, 2U);
        QCOMPARE(discovery::decodeReply(reply).value().world, world.name.left(32));
    }
};

KZ_TEST_SUITE(OtherGamesTest)
#include "other_games_test.moc"
