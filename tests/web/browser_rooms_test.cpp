#include "engine/host/room/rooms.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"
#include "tests/web/support/page_suite.h"

using namespace kz;
using namespace kz::test;

class BrowserRoomsTest : public PageSuite {
    Q_OBJECT

private slots:
    void initTestCase() { startBrowser(); }
    void cleanup() { leavePage(); }

    void aPlayerChoosesARoomAndFollowsTheEvening_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("desk") << QSize(1280, 720);
        QTest::newRow("upright") << upright;
        QTest::newRow("sideways") << sideways;
    }

    void aPlayerChoosesARoomAndFollowsTheEvening()
    {
        QFETCH(const QSize, size);
        const QString tag = QTest::currentDataTag();
        m_host = std::make_unique<WebHost>(
            std::vector<RoomPlan>{{"hall", {shared(bundledWorld("classic"))}},
                                  {"pit", {shared(bundledWorld("flags"))}}},
            HostOptions{.house = {.fill = 3}, .outreach = {.publicHost = "club.example"}});
        m_host->clock.start(50);
        Room& pit = m_host->rooms().find("pit")->room;
        QVERIFY(m_browser->open(m_host->httpPort(), size, tag != "desk"));
        KZ_PAGE_SHOWS(reads("rooms", "hall[^]*3 bots[^]*pit[^]*3 bots"));
        m_browser->click("room-pit");
        KZ_PAGE_SHOWS(reads("world", pit.game().world().name) + " && location.pathname === '/pit'");
        KZ_PAGE_SHOWS(reads("address", QString("club.example:%1.pit$").arg(m_host->port())));
        m_browser->screenshot("rooms-" + tag);
        QVERIFY(m_browser->isInSight("play"));
        m_browser->value("$('name').value = 'zoë'");
        m_browser->click("play");
        KZ_EVENTUALLY(!m_host->guests().empty() && m_host->guests().back().room == "pit");
        KZ_PAGE_SHOWS(reads("own-name", "zoë"));
        QVERIFY(m_browser->reload());
        KZ_PAGE_SHOWS(reads("own-name", "zoë"));

        while (pit.game().state().match.phase != Phase::Playing)
            m_host->runSeconds(0.25);
        pit.referee(input::Referee::End);
        m_host->runSeconds(0.25);
        pit.referee(input::Referee::Restart);
        while (pit.game().state().match.phase != Phase::Playing)
            m_host->runSeconds(0.25);
        m_host->announce("Supper is in the back room in ten minutes, so this is the last match but one");
        KZ_PAGE_SHOWS(reads("announcement", "^Host: Supper.*but one$"));
        QVERIFY(QRect({}, size).contains(m_browser->boxOf("announcement")));
        m_browser->screenshot("announcement-" + tag);
        m_browser->click("toggle-scores");
        KZ_PAGE_SHOWS(reads("this-match", "Red[^]*Bot") + " && " + reads("evening", "1\\tzoë"));
        QCOMPARE(m_browser->value("document.querySelectorAll('tr.own').length"), 3);
        m_browser->screenshot("evening-" + tag);
    }

    void theRoomThatALinkNamesIsInSight()
    {
        std::vector<RoomPlan> plans;
        for (const char* name : {"a", "b", "c", "d", "e", "f", "classic"})
            plans.push_back({name, {shared(bundledWorld("classic"))}});
        m_host = std::make_unique<WebHost>(plans, HostOptions());
        QVERIFY(m_browser->open(m_host->httpPort(), upright, true));
        m_browser->value("history.replaceState(null, '', 'classic')");
        QVERIFY(m_browser->reload());
        KZ_PAGE_SHOWS("$('room-classic')?.checked");
        QVERIFY(m_browser->isInSight("room-classic"));
        QCOMPARE(m_browser->value("$('room-classic').parentElement.textContent"), "classicEmpty");
    }
};

KZ_TEST_SUITE(BrowserRoomsTest)
#include "browser_rooms_test.moc"
