#include "tests/studio/hosting/rig.h"
#include "tests/support/stand_in_services.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

class InternetPageTest : public QObject {
    Q_OBJECT

    static void listIn(const HostingRig& rig, const StandInLobby& lobby)
    {
        rig.type("internet.lobby", lobby.url().toString());
        rig.type("internet.game-number", "77");
        rig.tick("internet.listed");
    }

private slots:
    void initTestCase()
    {
        if (!hasOwnNetwork())
            QSKIP("These run only under tests/own-network, on a system that allows network namespaces");
    }

    void init() { forgetProfile(); }

    void theRouterIsAskedOnlyWhileTheBoxIsTicked()
    {
        const StandInRouter router(StandInRouter::Speaks::Upnp);
        const HostingRig rig;
        rig.bar->host();
        rig.bar->openToNetwork();
        KZ_EVENTUALLY(rig.text("hosting.players").startsWith("0 of"));
        QCOMPARE(router.grants, 0);

        rig.open("host.internet");
        QVERIFY(rig.find<QWidget>("internet.router-news")->isVisible());
        const QString outside = QString("11.22.33.44:%1").arg(rig.port());
        KZ_EVENTUALLY(rig.text("internet.router-news").contains(outside));
        KZ_EVENTUALLY(rig.text("hosting.address") == outside);
        QCOMPARE(router.forwards.size(), 3U);

        rig.tick("internet.open");
        KZ_EVENTUALLY(router.forwards.empty() && rig.text("hosting.address") != outside);
    }

    void aSharedAddressIsExplainedWhereverTheHostIsLooking()
    {
        StandInRouter router(StandInRouter::Speaks::Upnp);
        router.publicAddress = QHostAddress("100.64.0.9");
        const HostingRig rig;
        rig.open("host.internet");
        rig.click("manage.close");
        rig.bar->host();
        KZ_EVENTUALLY(rig.banner->text().contains("your provider shares an address"));
        QCOMPARE(rig.text("internet.router-news"), rig.banner->text());
        QVERIFY(!rig.text("hosting.address").contains("100.64"));
    }

    void roomsAreListedAtTheTypedAddressAndWithdrawn()
    {
        const StandInLobby lobby;
        storeRooms({{"hall"}, {"pit", {":/worlds/arena.kzworld"}}});
        const HostingRig rig;
        rig.bar->host();
        rig.open("host.outreach");
        rig.type("internet.address", "not an address");
        QVERIFY(rig.find<QWidget>("internet.address-complaint")->isVisible());
        rig.type("internet.address", "club.example:7000");
        QCOMPARE(rig.text("hosting.address"), "club.example:7000");
        QVERIFY(rig.get("/api/rooms").contains("club.example:7000"));
        rig.tick("internet.listed");
        QVERIFY(rig.text("internet.lobby-news").startsWith("First give the Lobby's URL"));

        listIn(rig, lobby);
        KZ_EVENTUALLY(rig.text("internet.lobby-news").startsWith("Rooms listed in the Lobby: 2."));
        QCOMPARE(lobby.rooms.at("tcp://club.example:7000/pit").value("appkey"), 77);
        rig.tick("internet.listed");
        KZ_EVENTUALLY(lobby.rooms.empty());
    }

    void aRefusalIsQuotedAndTheNextStudioAsksNothing()
    {
        StandInLobby lobby;
        lobby.mood = StandInLobby::Mood::Refusing;
        {
            const HostingRig rig;
            rig.bar->host();
            rig.open("host.outreach");
            rig.type("internet.address", "club.example");
            listIn(rig, lobby);
            KZ_EVENTUALLY(rig.text("internet.lobby-news").contains("Not today; <b>closed</b>"));
            QCOMPARE(rig.find<QLabel>("internet.lobby-news")->textFormat(), Qt::PlainText);
            QVERIFY(rig.game.isRunning());
        }
        const HostingRig again;
        QCOMPARE(again.text("internet.lobby"), lobby.url().toString());
        QVERIFY(again.game.outreach().lobby.isEmpty() && !again.game.isOpenToInternet());
    }

    void aNamedProxySpeaksForItsVisitor()
    {
        const HostingRig rig;
        rig.bar->host();
        rig.open("host.guests");
        rig.type("guests.typed-ban", "192.0.2.7");
        const QByteArray visitor = "X-Forwarded-For: 192.0.2.7\r\n";
        QVERIFY(rig.get("/api/rooms", visitor).contains("\"rooms\""));

        rig.open("host.outreach");
        rig.type("internet.proxies", "127.1");
        QVERIFY(rig.text("internet.proxy-complaint").contains("127.1"));
        rig.type("internet.proxies", "localhost");
        QVERIFY(!rig.get("/api/rooms", visitor).contains("\"rooms\""));
        QVERIFY(rig.get("/api/rooms", "X-Forwarded-For: 192.0.2.8\r\n").contains("\"rooms\""));
    }
};

KZ_TEST_SUITE(InternetPageTest)
#include "outreach_test.moc"
