#include "app/studio/document/world_document.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/hosting_bar.h"
#include "app/studio/hosting/ranking_page.h"
#include "app/studio/widgets/banner.h"
#include "tests/support/arena.h"
#include "tests/support/raw_client.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QtWidgets>

using namespace kz;
using namespace kz::test;

namespace {

struct Rig {
    explicit Rig(const char* action)
    {
        game.setBots(0);
        game.start({});
        bar.findChild<QAction*>(action)->trigger();
    }

    quint16 port() const { return game.address().port; }

    template <typename Widget>
    Widget* find(const char* id) const
    {
        return bar.findChild<Widget*>(id);
    }

    void click(const char* id) const { QTest::mouseClick(find<QWidget>(id), Qt::LeftButton); }

    void type(const char* id, const QString& text) const
    {
        QTest::keyClick(find<QWidget>(id), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(find<QWidget>(id), text);
        QTest::keyClick(find<QWidget>(id), Qt::Key_Return);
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

    WorldDocument document{arena({"@M..", "...."}, feeble + still, "[rules]\nsteps_per_second = 0")};
    HostedGame game{document};
    Banner banner;
    HostingBar bar{game, &banner};
};

bool isDropped(const RawClient& client)
{
    return waitUntil([&] { return client.socket.state() == QAbstractSocket::UnconnectedState; });
}

} // namespace

class GuestsTest : public QObject {
    Q_OBJECT

private slots:
    void kicksBansAndLiftsABan()
    {
        const Rig rig("host.guests");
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

    void announcesAndKeepsItsCapForTheNextGame()
    {
        Rig rig("host.guests");
        rig.type("guests.announcement", "last round");
        QVERIFY(waitUntil([&] { return rig.game.spectator().view().notice == "last round"; }));
        QVERIFY(rig.find<QWidget>("guests.dialog")->isVisible());
        rig.type("guests.cap", "1");
        QVERIFY(rig.game.start({}));
        StockClient ann(rig.port());
        QVERIFY(ann.join("ann").health > 0);
        QCOMPARE(StockClient(rig.port()).join("bob").health, 0);
    }

    void theRankingFollowsTheGameAndExportsNamesAsText()
    {
        const Rig rig("host.ranking");
        StockClient ann(rig.port());
        ann.join("=1+1");
        QVERIFY(ann.move('r').fought);
        const auto* table = rig.find<QTableWidget>("ranking.table");
        QVERIFY(waitUntil([&] { return table->rowCount() == 1; }));
        QCOMPARE(table->item(0, 0)->text(), "=1+1");
        QCOMPARE(table->item(0, 2)->text(), "1");
        const QByteArray csv = toCsv(rig.bar.findChild<RankingPage*>()->table());
        QVERIFY2(csv.contains("'=1+1"), csv);
    }
};

KZ_TEST_SUITE(GuestsTest)
#include "guests_test.moc"
