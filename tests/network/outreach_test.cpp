#include "tests/support/program.h"
#include "tests/support/server_process.h"
#include "tests/support/stand_in_services.h"
#include "tests/support/suite.h"
#include "tests/web/support/web_host.h"

#include <QJsonArray>

using namespace kz;
using namespace kz::test;

Q_DECLARE_METATYPE(StandInRouter::Speaks)

namespace {

/// A `killzone serve` that listens everywhere in the test's own network. It is a process of its own, since it
/// waits for the stand-ins as it stops.
class OpenServer : public ServerProcess {
public:
    explicit OpenServer(const QStringList& options) { serve(QStringList{"--bind", "0.0.0.0"} + options); }

    QJsonValue tells(const char* key) const { return HttpClient(port("http")).get("/api/rooms")[key]; }

    bool stops()
    {
        askToStop();
        return waitUntil([this] { return !isUp(); }) && exitCode() == 0;
    }
};

void addRouters()
{
    QTest::addColumn<StandInRouter::Speaks>("speaks");
    QTest::newRow("UPnP") << StandInRouter::Speaks::Upnp;
    QTest::newRow("NAT-PMP") << StandInRouter::Speaks::NatPmp;
}

QStringList listedIn(const StandInLobby& lobby)
{
    return {"--lobby", lobby.url().toString() + '/', "--lobby-appkey", "77"};
}

} // namespace

class OutreachTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!hasOwnNetwork())
            QSKIP("These run only under tests/own-network, on a system that allows network namespaces");
    }

    void aPortInUseOnAnyOverlappingAddressIsReported()
    {
        const QTemporaryDir data;
        for (const auto& [first, second] : {std::pair{"0.0.0.0", "127.0.0.1"}, {"127.0.0.1", "0.0.0.0"}}) {
            ServerProcess server;
            server.serve({"--bind", first});
            for (const QString kind : {"game", "tnfs"}) {
                const QString port = QString::number(server.port(kind));
                const ProgramResult rival =
                    runKillzone({"serve", "--bind", second, "--data", data.path(), "--short-port", "off",
                                 "--http-port", "off", "--port", kind == "game" ? port : "0", "--tnfs-port",
                                 kind == "tnfs" ? port : "off"});
                QCOMPARE(rival.status, 1);
                QVERIFY2(rival.messages.contains(port + " is already in use"), qPrintable(rival.messages));
            }
        }
    }

    void theRouterForwardsEveryPortUntilTheHostStops_data() { addRouters(); }
    void theRouterForwardsEveryPortUntilTheHostStops()
    {
        QFETCH(const StandInRouter::Speaks, speaks);
        StandInRouter router(speaks);
        OpenServer server({"--map-ports"});
        const QString game = QString("11.22.33.44:%1").arg(server.port());
        QVERIFY(server.logs("The router forwards the game from " + game));
        QCOMPARE(router.forwards.size(), 4U);
        QCOMPARE(router.forwards[QString("UDP %1").arg(server.port("tnfs"))], server.port("tnfs"));
        QCOMPARE(server.tells("address"), game);
        QCOMPARE(server.tells("page"), QString("http://11.22.33.44:%1/").arg(server.port("http")));
        QVERIFY(server.stops());
        QCOMPARE(router.forwards.size(), 0U);
    }

    void aPortThatIsTakenOutsideGivesWayToAnother_data() { addRouters(); }
    void aPortThatIsTakenOutsideGivesWayToAnother()
    {
        QFETCH(const StandInRouter::Speaks, speaks);
        StandInRouter router(speaks);
        OpenServer server({"--map-ports"});
        router.takenPorts = {server.port()};
        QVERIFY(server.logs(QString("from 11.22.33.44:%1").arg(server.port() + 1)));
        QCOMPARE(router.forwards[QString("TCP %1").arg(server.port() + 1)], server.port());
    }

    void leasesAreRenewedAndANewAddressIsNoticed()
    {
        StandInRouter router(StandInRouter::Speaks::NatPmp);
        router.longestLease = 1;
        OpenServer server({"--map-ports"});
        KZ_EVENTUALLY(router.grants >= 8);
        router.publicAddress = QHostAddress("11.22.33.55");
        QVERIFY(server.logs("from 11.22.33.55:"));
    }

    void aFailureIsExplainedAndNoAddressIsClaimed_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("absent") << "No router answered. Turn on UPnP or NAT-PMP";
        QTest::newRow("shared") << "100.64.0.9, is not a public one: your provider shares an address";
        QTest::newRow("refusing") << "The router would not forward port";
    }

    void aFailureIsExplainedAndNoAddressIsClaimed()
    {
        QFETCH(const QString, words);
        std::optional<StandInRouter> router;
        if (const QString kind = QTest::currentDataTag(); kind != "absent") {
            router.emplace(StandInRouter::Speaks::Upnp).refuses = kind == "refusing";
            if (kind == "shared")
                router->publicAddress = QHostAddress("100.64.0.9");
        }
        OpenServer server({"--map-ports"});
        QVERIFY2(server.logs(words), qPrintable(server.log()));
        QVERIFY(server.tells("address").isUndefined());
        QVERIFY(!router || router->forwards.empty());
    }

    void theRouterIsNotAskedUnasked()
    {
        const StandInRouter router(StandInRouter::Speaks::Upnp);
        OpenServer open({"--public-address", "club.example:7000"});
        ServerProcess shutIn;
        shutIn.serve({"--map-ports"});
        QVERIFY(shutIn.logs("The router was not asked"));
        QCOMPARE(open.tells("address"), "club.example:7000");
        QVERIFY(open.stops());
        QCOMPARE(router.grants, 0);
    }

    void roomsAreListedKeptCurrentAndWithdrawn()
    {
        StandInLobby lobby;
        OpenServer server(listedIn(lobby) + QStringList{"--room", "hall=classic", "--room", "pit=arena",
                                                        "--fill", "3", "--public-address",
                                                        "club.example:7000"});
        QVERIFY2(server.logs("Rooms listed in the Lobby: 2."), qPrintable(server.log()));
        const auto listed = [&](const char* room, const char* key) {
            return lobby.rooms.at(QString("tcp://club.example:7000/") + room).value(key);
        };
        QCOMPARE(listed("pit", "server"), "pit");
        QCOMPARE(listed("pit", "appkey"), 77);
        QCOMPARE(listed("pit", "clients")[0]["url"],
                 QString("tnfs://club.example:%1/pit.xex").arg(server.port("tnfs")));
        QCOMPARE(listed("hall", "curplayers"), 0);
        StockClient ann(server.port());
        ann.join("ann");
        KZ_EVENTUALLY(listed("hall", "curplayers") == 1);
        QVERIFY(server.stops());
        QVERIFY(lobby.rooms.empty());
    }

    void aRefusingLobbyIsQuoted()
    {
        StandInLobby lobby;
        lobby.mood = StandInLobby::Mood::Refusing;
        OpenServer server(listedIn(lobby));
        QVERIFY(server.logs("The Lobby refused, with status 400: Not today; <b>closed</b> for painting"));
    }

    void aSilentLobbyHoldsUpNeitherTheGameNorItsEnd()
    {
        StandInLobby lobby;
        lobby.mood = StandInLobby::Mood::Silent;
        OpenServer server(listedIn(lobby));
        KZ_EVENTUALLY(lobby.requests > 0);
        StockClient ann(server.port());
        ann.join("ann");
        QVERIFY(server.logs("ann joined"));
        QVERIFY(server.stops());
        QVERIFY(!server.log().contains("Lobby"));
    }
};

KZ_TEST_SUITE(OutreachTest)
#include "outreach_test.moc"
