#include "engine/host/scores/score_keeper.h"
#include "engine/host/scores/score_store.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"
#include "tests/web/support/page_suite.h"

#include <QTcpServer>

using namespace kz;
using namespace kz::test;

namespace {

/// Stands between the browser and a host, and can be a network that is down.
class FailingNetwork : public QTcpServer {
public:
    explicit FailingNetwork(quint16 hostPort)
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, [this, hostPort] {
            QTcpSocket* near = nextPendingConnection();
            if (m_isDown && m_refuses)
                return near->abort();
            if (m_isDown)
                return;
            auto* far = new QTcpSocket(near);
            far->connectToHost(QHostAddress::LocalHost, hostPort);
            for (const auto& [from, to] : {std::pair(near, far), std::pair(far, near)})
                connect(from, &QIODevice::readyRead, to,
                        [from = from, to = to] { to->write(from->readAll()); });
        });
    }

    /// One that does not refuse just goes silent.
    void failFor(int ms, bool refuses)
    {
        m_isDown = true;
        m_refuses = refuses;
        for (QTcpSocket* socket : findChildren<QTcpSocket*>()) {
            disconnect(socket, &QIODevice::readyRead, nullptr, nullptr);
            if (refuses)
                socket->abort();
        }
        QTimer::singleShot(ms, Qt::PreciseTimer, this, [this] { m_isDown = false; });
    }

private:
    bool m_isDown = false;
    bool m_refuses = false;
};

} // namespace

/// What makes the page pleasant or annoying, apart from the game itself.
class BrowserComfortTest : public PageSuite {
    Q_OBJECT

private slots:
    void initTestCase() { startBrowser(); }
    void cleanup() { leavePage(); }

    void aDeadPlayerOnAPhoneFindsTheirRow_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("upright") << upright;
        QTest::newRow("sideways") << sideways;
    }

    void aDeadPlayerOnAPhoneFindsTheirRow()
    {
        QFETCH(QSize, size);
        const QTemporaryDir folder;
        std::vector<Bout> bouts(30);
        for (int rival = 0; rival < std::ssize(bouts); ++rival)
            bouts[rival] = {QString("rival %1").arg(rival), "zoë"};
        ScoreStore store(ScoreKeeper::pathIn(folder.path()));
        QVERIFY(!store.open() && !store.record(bouts));
        host(arena({"@M", "..", "..", ".."}, mighty + still), {.dataFolder = folder.path()});
        QVERIFY(enter("play", size, true));
        m_browser->click("toggle-scores");
        KZ_PAGE_SHOWS("document.querySelector('tr.own')?.innerText.startsWith('31\\tzoë')");
        m_browser->value("document.querySelector('tr.own td').id = 'own-place'");
        QVERIFY(m_browser->isInSight("own-place"));

        m_browser->swipe(m_browser->centreOf("own-place") + QPoint(60, -20), 80);
        KZ_PAGE_SHOWS("$('ranking').closest('.scrolls').scrollTop > 0");
        QCOMPARE(m_browser->value("page.game.party.firstInput + page.game.party.inputs.length"), 1);

        m_browser->step(Direction::Right);
        KZ_PAGE_SHOWS(reads("death", "Mob defeats zoë") + " && " + reads("recent", "Mob defeats zoë"));
        QVERIFY(m_browser->isInSight("respawn"));
        QVERIFY(!m_browser->boxOf("death").intersects(m_browser->boxOf("scores")));
        KZ_PAGE_SHOWS(
            "[...$('ranking').rows].every(({cells}) => cells[1].scrollWidth <= cells[1].clientWidth)");
        m_browser->screenshot(QString("scores-") + QTest::currentDataTag());
        m_host.reset();
    }

    void aNameStopsWhereTheWireWouldCutIt()
    {
        host(arena({"@.."}));
        QVERIFY(m_browser->open(m_host->httpPort()));
        m_browser->click("name");
        m_browser->type("Александра Петровна");
        const QString fitted = "Александра Петро";
        QCOMPARE(m_browser->value("$('name').value"), fitted);
        QVERIFY(!m_browser->text("name-limit").isEmpty());
        m_browser->click("play");
        KZ_PAGE_SHOWS(reads("own-name", '^' + fitted + '$'));
        QVERIFY(m_host->player(fitted).alive);
    }

    void aWatcherKeepsTheFightsAndIsNotHandedToAStranger()
    {
        host(arena({"M@M", ".M."}, feeble + still));
        QVERIFY(enter("watch"));
        HttpClient other(*m_host);
        const QByteArray bob = other.joinAs("bob");
        follow("bob");
        KZ_PAGE_SHOWS(reads("stats", "Health"));
        for (const char* direction : {"left", "right", "down"})
            other.move(bob, direction);
        KZ_PAGE_SHOWS("$('feed').innerText.split('bob defeats Mob').length === 4");

        m_host->clock.stop();
        other.leave(bob);
        other.join("eve");
        m_host->clock.start();
        KZ_PAGE_SHOWS(reads("feed", "bob left[^]*eve joined"));
        QCOMPARE(m_browser->value("$('follow').selectedOptions[0].text"), "One");
        m_browser->tapKey("KeyT");
        KZ_PAGE_SHOWS(reads("recent", "(bob defeats Mob[^]*){3}"));
    }

    void aTabKeepsItsOwnNameAndExplainsARestart()
    {
        const World world = arena({"@.."});
        host(world);
        QVERIFY(enter("play"));
        // As when another tab has joined.
        m_browser->value("localStorage.setItem('name', 'Bob')");
        QVERIFY(m_browser->reload());
        KZ_PAGE_SHOWS(reads("own-name", "zoë"));

        const quint16 port = m_host->httpPort();
        m_host.reset();
        KZ_PAGE_SHOWS(reads("state", "The host has stopped"));
        m_browser->value("window.before = page.game.link.dialled");
        KZ_PAGE_SHOWS("page.game.link.dialled > before && !page.game.link.socket");
        QVERIFY(m_browser->text("state").startsWith("The host has stopped"));
        host(world, {.httpPort = port});
        KZ_PAGE_SHOWS(reads("state", "The host has restarted, so you have a new body"));
        QVERIFY(zoe().alive);
    }

    void aHeldFingerFindsTheDoorAndGoesRoundWhatHurts()
    {
        host(arena({"@..#...", "...#...", ".^.#...", ".......", "...#..."}, {},
                   "[[tile]]\nname = 'Embers'\nmark = '^'\ndamage = 10"));
        QVERIFY(enter("play", upright, true));
        KZ_PAGE_SHOWS(isAt(0, 0));
        for (const Cell goal : {Cell{5, 0}, Cell{1, 1}, Cell{1, 4}}) {
            m_browser->touch(m_browser->centreOfCell(goal.x, goal.y), true);
            KZ_EVENTUALLY(zoe().cell == goal);
            m_browser->touch({}, false);
        }
        QCOMPARE(zoe().health, 100);
    }

    void cmdLetsGoOfTheKeys()
    {
        host(arena({"@.."}));
        QVERIFY(enter("play"));
        m_browser->key("KeyD", true);
        QCOMPARE(m_browser->value("page.controls.held.size"), 1);
        m_browser->key("MetaLeft", true);
        m_browser->key("MetaLeft", false);
        QCOMPARE(m_browser->value("page.controls.held.size"), 0);
    }

    void aBodyOutlastsAnOutageOfEightSeconds_data()
    {
        QTest::addColumn<bool>("refuses");
        QTest::newRow("refusing") << true;
        QTest::newRow("silent") << false;
    }

    void aBodyOutlastsAnOutageOfEightSeconds()
    {
        QFETCH(bool, refuses);
        host(arena({"@.."}));
        FailingNetwork network(m_host->httpPort());
        QVERIFY(m_browser->enter(network.serverPort(), "play", "zoë"));
        const uint32_t birth = zoe().birth;
        network.failFor(8000, refuses);
        KZ_PAGE_SHOWS(reads("state", "Reconnecting"));
        KZ_PAGE_SHOWS("page.game.link.joined");
        QCOMPARE(zoe().birth, birth);
        QCOMPARE(m_browser->text("state"), "");
    }

    void aKickIsExplainedOnASidewaysPhone()
    {
        host(arena({"@.."}));
        QVERIFY(enter("play", sideways, true));
        m_host->kickPlayer("zoë");
        KZ_PAGE_SHOWS(reads("refusal", "."));
        QVERIFY(m_browser->isInSight("refusal") && m_browser->isInSight("play"));
        m_browser->screenshot("kicked");
    }

    void withoutItsScriptThePageSaysSo()
    {
        host(arena({"@.."}));
        m_browser->call("Network.setBlockedURLs", {{"urls", QJsonArray{"*/player.js"}}});
        m_browser->call("Page.navigate", {{"url", QString("http://127.0.0.1:%1/").arg(m_host->httpPort())}});
        const QString check = "document.querySelector('#play:disabled') && "
                              "getComputedStyle(document.querySelector('#loading span')).opacity === '1'";
        KZ_EVENTUALLY(
            m_browser->call("Runtime.evaluate", {{"expression", check}}).value("result")["value"].toBool());
        m_browser->call("Network.setBlockedURLs", {{"urls", QJsonArray()}});
        QVERIFY(m_browser->reload());
        QCOMPARE(m_browser->value("$('loading') === null && !$('play').disabled"), true);
    }

    void aMessageDoesNotCoverThePlayer()
    {
        QByteArrayList rows(19, QByteArray(20, '.'));
        World world = arena(rows << "..........@.........");
        world.about = "Find the way out.";
        host(world);
        QVERIFY(enter("play", upright, true));
        KZ_PAGE_SHOWS(
            reads("hint", "way out") +
            " && $('hint').getBoundingClientRect().bottom < $('map').getBoundingClientRect().top + 80");
    }

    void theFirstScreenFitsTheNarrowestPhone()
    {
        host(bundledWorld("dungeon"));
        QVERIFY(enter("play", {320, 568}, true));
        m_browser->value("$('leave').click()");
        KZ_PAGE_SHOWS("$('cast').children.length === 5 && $('cast').checkVisibility() && "
                      "$('cast').offsetWidth === $('name').offsetWidth");
    }

    void theHelpExplainsTheWorld()
    {
        host(bundledWorld("keep"));
        QVERIFY(enter("play"));
        m_browser->tapKey("KeyH");
        KZ_PAGE_SHOWS(reads("help", "gold ring[^]*Sanctuary No fights[^]*Portal"));
        for (const MobType& mob : m_host->game().world().mobs)
            QVERIFY(m_browser->text("legend").contains(mob.name + ' ' + infoOf(mob.behaviour).help));
        m_browser->screenshot("help");
        m_browser->tapKey("KeyT");
        KZ_PAGE_SHOWS(reads("scores", "Elo is a rating") + " && $('help').hidden");
    }
};

KZ_TEST_SUITE(BrowserComfortTest)
#include "browser_comfort_test.moc"
