#include "engine/host/scores/score_keeper.h"
#include "tests/studio/hosting/rig.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

namespace {

struct GuestsRig : HostingRig {
    explicit GuestsRig(const char* page)
        : HostingRig(arena({"@M..", "...."}, feeble + still, "[rules]\nsteps_per_second = 0"))
    {
        bar->host();
        open(page);
    }

    bool select(const QString& name) const
    {
        auto* list = find<QTreeWidget>("guests.list");
        if (!waitUntil([&] { return !list->findItems(name, Qt::MatchExactly).isEmpty(); }))
            return false;
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->findItems(name, Qt::MatchExactly).first()).center());
        return true;
    }
};

bool isDropped(const RawClient& client)
{
    return waitUntil([&] { return client.socket.state() == QAbstractSocket::UnconnectedState; });
}

} // namespace

class GuestsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetProfile(); }

    void kicksBansAndLiftsABan()
    {
        const GuestsRig rig("host.guests");
        const QHostAddress elsewhere("127.0.0.2");
        StockClient ann(rig.port());
        StockClient bob(rig.port(), elsewhere);
        ann.join("<b>ann");
        bob.join("bob");
        QVERIFY(rig.select("<b>ann"));
        QVERIFY(!rig.find<QWidget>("guests.ban")->isEnabled());
        rig.click("guests.kick");
        QVERIFY(isDropped(ann));
        QVERIFY(!rig.find<QWidget>("guests.kick")->isEnabled());

        QVERIFY(rig.select("bob"));
        rig.click("guests.ban");
        QVERIFY(isDropped(bob));
        QCOMPARE(StockClient(rig.port(), elsewhere).state().message, "You are banned here");
        auto* bans = rig.find<QListWidget>("guests.bans");
        QCOMPARE(bans->item(0)->text(), "127.0.0.2");
        bans->setCurrentRow(0);
        rig.click("guests.unban");
        QVERIFY(StockClient(rig.port(), elsewhere).join("bob").health > 0);

        rig.type("guests.typed-ban", "127.0.1");
        QCOMPARE(bans->count(), 0);
        rig.type("guests.typed-ban", "127.0.1.0/24");
        QCOMPARE(bans->count(), 1);
    }

    void aBanThatWouldRemoveOthersAsksFirst()
    {
        const GuestsRig rig("host.guests");
        const QHostAddress club("127.0.0.2");
        StockClient ann(rig.port(), club);
        StockClient bob(rig.port(), club);
        ann.join("ann");
        bob.join("bob");
        QVERIFY(rig.select("bob"));
        rig.clickAndAnswer("guests.ban", "Cancel");
        whenAskedPress("Cancel");
        rig.type("guests.typed-ban", "127.0.0.0/24");
        QCOMPARE(rig.column("guests.bans"), QStringList());
        rig.clickAndAnswer("guests.ban", "Ban Everyone");
        QVERIFY(isDropped(ann) && isDropped(bob));
    }

    void announcesAndKeepsItsCapForTheNextGame()
    {
        GuestsRig rig("host.guests");
        const QString words = "This is the last round before the tea break, so make it count";
        rig.type("guests.announcement", words);
        KZ_EVENTUALLY(rig.game.spectator().view().notice.contains(words));
        QVERIFY(rig.find<QWidget>("manage.dialog")->isVisible());
        rig.type("guests.cap", "1");
        QVERIFY(rig.game.start({}));
        StockClient ann(rig.port());
        QVERIFY(ann.join("ann").health > 0);
        QCOMPARE(StockClient(rig.port()).join("bob").health, 0);
    }

    void theRankingFollowsTheGameAndExportsNamesAsText()
    {
        const GuestsRig rig("host.ranking");
        StockClient ann(rig.port());
        ann.join("=1+1");
        QVERIFY(ann.move('r').fought);
        const auto* table = rig.find<QTableWidget>("ranking.table");
        QVERIFY(waitUntil([&] { return table->rowCount() == 1; }));
        QCOMPARE(table->item(0, 0)->text(), "=1+1");
        QCOMPARE(table->item(0, 2)->text(), "1");
        const QByteArray csv = rig.exported("ranking.export");
        QVERIFY2(csv.contains("'=1+1") && csv.contains("Matches won"), csv);
    }

    void theCapLeavesTheOtherRulesAlone()
    {
        const GuestsRig rig("host.rooms");
        rig.type("rooms.fill", "3");
        rig.open("host.matches");
        rig.tick("matches.record");
        HouseRules wanted = rig.game.houseRules();
        QVERIFY(wanted.fill == 3 && !wanted.matchFolder.isEmpty());
        rig.open("host.guests");
        rig.type("guests.cap", "5");
        rig.tick("guests.spectators");
        wanted.playerCap = 5;
        wanted.spectators = false;
        QVERIFY(rig.game.houseRules() == wanted);
    }

    void aNameOrASeasonGoesOnlyOnceConfirmed_data()
    {
        QTest::addColumn<bool>("whileHosting");
        QTest::newRow("hosting") << true;
        QTest::newRow("stopped") << false;
    }

    void aNameOrASeasonGoesOnlyOnceConfirmed()
    {
        QFETCH(bool, whileHosting);
        {
            ScoreKeeper earlier(defaultDataFolder());
            earlier.record({{"<b>ann", "bob"}, {"cy", {}}, {.winner = "cy", .isMatch = true}});
            earlier.start();
        }
        GuestsRig rig("host.ranking");
        if (!whileHosting)
            rig.game.stop();
        KZ_EVENTUALLY(rig.column("ranking.table", 0) == QStringList({"<b>ann", "cy", "bob"}));
        QCOMPARE(rig.column("ranking.table", 5), QStringList({"0", "1", "0"}));
        QVERIFY(!rig.find<QWidget>("ranking.remove")->isEnabled());

        rig.clickRow("ranking.table", 2);
        rig.clickAndAnswer("ranking.remove", "Cancel");
        rig.clickAndAnswer("ranking.new-season", "Cancel");
        rig.clickRow("ranking.table", 0);
        rig.clickAndAnswer("ranking.remove", "Remove");
        KZ_EVENTUALLY(rig.column("ranking.table", 0) == QStringList({"cy", "bob"}));
        QVERIFY(!rig.find<QWidget>("ranking.remove")->isEnabled());
        rig.clickAndAnswer("ranking.new-season", "New Season");
        KZ_EVENTUALLY(rig.column("ranking.table", 0).isEmpty());
    }

    void theStudiosBotsAreNeverRanked_data()
    {
        QTest::addColumn<bool>("classic");
        QTest::newRow("stream") << false;
        QTest::newRow("classic") << true;
    }

    void theStudiosBotsAreNeverRanked()
    {
        QFETCH(bool, classic);
        HostingRig rig(
            arena({"@M", "MM"}, feeble + still, "[rules]\nsteps_per_second = 0", "respawn_ms = 100"));
        bool hasFought = false;
        connect(&rig.game.spectator(), &SpectatorClient::frameReceived, [&] {
            for (const Event& event : rig.game.spectator().view().events)
                hasFought = hasFought || (event.type == EventType::Fight && event.winner().name == "Bot1");
        });
        rig.game.setBotsClassic(classic);
        rig.game.setBots(1);
        rig.bar->host();
        KZ_EVENTUALLY(hasFought);
        rig.game.stop();
        // A person's fight comes after the bot's, so that a ranking which has it is up to date.
        rig.game.setBots(0);
        rig.bar->host();
        StockClient ann(rig.port());
        ann.join("ann");
        QVERIFY(ann.move('r').fought);
        rig.open("host.ranking");
        KZ_EVENTUALLY(rig.column("ranking.table", 0).contains("ann"));
        QCOMPARE(rig.column("ranking.table", 0), QStringList{"ann"});
    }
};

KZ_TEST_SUITE(GuestsTest)
#include "guests_test.moc"
