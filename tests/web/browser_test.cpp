#include "atari-client/machine/tcp_network.h"
#include "tests/atari/support/atari_player.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"
#include "tests/web/support/page_suite.h"

using namespace kz;
using namespace kz::test;

namespace {

const QString markup = "<img src=//x.invalid>&amp;";

/// The page's terrain and figures, in a form that sceneOf() also gives.
const QString pageScene = R"((({ ground, figures }) => ground.tiles.map((tile) => tile % 5).join('') + ' ' +
    figures.map((it) => it.x + ',' + it.y).sort().join(' '))(page.game.party.scene()))";

QString sceneOf(const Game& game, int level)
{
    QString tiles;
    for (const Terrain terrain : game.world().levels[level].terrain.cells())
        tiles += QString::number(static_cast<int>(terrain));
    QStringList cells;
    for (const Entity& entity : game.state().entities) {
        if (entity.alive && entity.level == level)
            cells << QString("%1,%2").arg(entity.cell.x).arg(entity.cell.y);
    }
    cells.sort();
    return tiles + ' ' + cells.join(' ');
}

} // namespace

class BrowserTest : public PageSuite {
    Q_OBJECT

private slots:
    void initTestCase() { startBrowser(); }
    void cleanup() { leavePage(); }

    void playsAGameWithAnAtari()
    {
        const World world = arena({"#######", "#@....#", "#######"}, {}, "[rules]\nsteps_per_second = 10");
        host(world);
        QVERIFY(enter("play"));
        m_browser->key("ArrowRight", true);
        KZ_EVENTUALLY(zoe().cell == (Cell{5, 1}));
        m_browser->key("ArrowRight", false);

        atari::TcpNetwork network;
        AtariPlayer ann(network, {"127.0.0.1", m_host->port(), "ann"});
        const auto running = connect(&m_host->clock, &QTimer::timeout, [&ann] { ann.runFrames(3); });
        const auto stop = qScopeGuard([&running] { disconnect(running); });
        const auto annSees = [&ann](const char* row) {
            return QRegularExpression(row).match(ann.field().value(1)).hasMatch();
        };
        KZ_EVENTUALLY(annSees(R"(#@\.\.\.\w#)"));
        m_browser->tapKey("KeyA");
        KZ_EVENTUALLY(annSees(R"(#@\.\.\w\.#)"));
        ann.machine.type("d");
        KZ_PAGE_SHOWS(pageScene + ".endsWith(' 2,1 4,1')");

        m_browser->key("ArrowLeft", true);
        KZ_PAGE_SHOWS("$('fight').textContent.includes('defeats')");
        m_browser->key("ArrowLeft", false);
        const bool won = zoe().alive;
        const QString outcome = won ? "zoë defeats ann" : "ann defeats zoë";
        KZ_PAGE_SHOWS("$('fight').textContent.startsWith('" + outcome + "')");
        KZ_PAGE_SHOWS(won ? "$('kills').textContent === '1'" : "$('deaths').textContent === '1'");
        KZ_EVENTUALLY(ann.shows(QString(outcome).replace("ë", "e")));
        m_browser->tapKey("KeyT");
        KZ_PAGE_SHOWS("/Name[^]*ann/.test($('scores').innerText) && $('scores').innerText.includes('zoë')");
    }

    void predictsStepsBeforeAnyUpdate()
    {
        host(arena({"@._M", ".#~."}, mighty + still));
        QVERIFY(enter("play"));
        KZ_PAGE_SHOWS(isAt(0, 0) + " && page.game.party.canAct()");
        m_host->clock.stop();
        for (const char* code :
             {"ArrowUp", "ArrowRight", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowRight"})
            m_browser->tapKey(code);
        QCOMPARE(m_browser->value(isAt(2, 0) + " && page.game.party.picture.slots[0].x === 0"), true);
        m_host->clock.start();
        KZ_PAGE_SHOWS(isAt(2, 0) + " && page.game.party.inputs.length === 0");
        QCOMPARE(zoe().cell, (Cell{2, 0}));
    }

    void walksByMouseDiesAndPlaysAgain()
    {
        host(arena({"@.......", "......M."}, mighty + still));
        QVERIFY(enter("play"));
        KZ_PAGE_SHOWS(isAt(0, 0));
        const QPoint goal = m_browser->centreOfCell(4, 1);
        m_browser->mouse(goal, true);
        KZ_EVENTUALLY(zoe().cell == (Cell{4, 1}));
        m_browser->mouse(goal, false);
        m_browser->key("KeyD", true);
        KZ_PAGE_SHOWS("$('death').innerText.includes('Mob defeats zoë') && !$('death').hidden");
        m_browser->key("KeyD", false);
        m_browser->screenshot("death");
        m_browser->tapKey("Enter");
        KZ_PAGE_SHOWS("$('death').hidden && " + isAt(0, 0));
        m_browser->click("leave");
        KZ_EVENTUALLY(m_host->players() == 0);
    }

    void playsByTouchOnAPhone()
    {
        host(arena({'@' + QByteArray(39, '.'), QByteArray(40, '.'), QByteArray(40, '.')}));
        QVERIFY(enter("play", {360, 740}, true));
        KZ_PAGE_SHOWS(isAt(0, 0));
        m_browser->touch(m_browser->centreOfCell(1, 2), true);
        KZ_EVENTUALLY(zoe().cell == (Cell{1, 2}));
        m_browser->touch({}, false);
        m_browser->touch(m_browser->centreOf("pad") + QPoint(56, 0), true);
        KZ_EVENTUALLY(zoe().cell.x >= 18);
        m_browser->touch({}, false);
        KZ_PAGE_SHOWS("page.map.origin.x < 0 && page.map.cell / devicePixelRatio >= 22");
        KZ_PAGE_SHOWS("innerWidth === 360 && $('leave').getBoundingClientRect().right <= innerWidth");
    }

    void keepsItsBodyThroughALostLinkAndAReload()
    {
        const World world = arena({"@...#"});
        host(world);
        QVERIFY(enter("play"));
        m_browser->key("KeyD", true);
        KZ_EVENTUALLY(zoe().cell.x == 3);
        m_browser->key("KeyD", false);
        const uint32_t birth = zoe().birth;
        m_browser->value("(window.lost = page.game.link.socket).close()");
        KZ_PAGE_SHOWS("page.game.link.socket !== lost && page.game.link.joined && " + isAt(3, 0));
        QVERIFY(m_browser->reload());
        KZ_PAGE_SHOWS("page.game && " + isAt(3, 0));
        QVERIFY(m_host->players() == 1 && zoe().birth == birth);

        host(world, {.httpPort = m_host->httpPort()});
        KZ_PAGE_SHOWS(isAt(0, 0) + " && $('state').textContent.endsWith('you have a new body')");
    }

    void waitsForAPlaceInAFullGame()
    {
        host(arena({"@.."}, {}, "[rules]\nmax_players = 1"));
        HttpClient other(*m_host);
        const QByteArray id = other.joinAs("bob");
        QVERIFY(m_browser->open(m_host->httpPort()));
        m_browser->screenshot("lobby");
        m_browser->click("play");
        KZ_PAGE_SHOWS("$('state').textContent.includes('full')");
        HttpClient(*m_host).leave(id);
        KZ_PAGE_SHOWS(isAt(0, 0));
    }

    void aSpectatorZoomsAndFollows()
    {
        host(bundledWorld("wilds"));
        QVERIFY(enter("watch"));
        QCOMPARE(m_host->players(), 0);
        KZ_PAGE_SHOWS("page.map.cell < 8 && page.map.shown.size > 1000");
        m_browser->screenshot("wilds");
        m_browser->click("map");
        KZ_PAGE_SHOWS("page.map.cell >= 22");
        HttpClient(*m_host).join(markup);
        follow(markup);
        const Cell cell = m_host->player(markup).cell;
        KZ_PAGE_SHOWS(QString("Math.hypot(page.map.camera.x - %1, page.map.camera.y - %2) < 1")
                          .arg(cell.x)
                          .arg(cell.y));
    }

    void aKickedPlayerIsToldAndStaysOut()
    {
        host(arena({"@.."}));
        QVERIFY(enter("play"));
        m_host->kickPlayer("zoë");
        KZ_PAGE_SHOWS("page.game === null && $('refusal').innerText !== ''");
        QCOMPARE(m_host->players(), 0);
    }

    void showsWhatTheHostHas_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("world");
        QTest::addColumn<QSize>("size");
        QTest::newRow("play") << "play"
                              << "classic" << QSize(1280, 720);
        QTest::newRow("watch") << "watch"
                               << "keep" << QSize(1280, 720);
        QTest::newRow("phone-play") << "play"
                                    << "wilds" << QSize(390, 780);
        QTest::newRow("phone-sideways") << "play"
                                        << "keep" << QSize(780, 360);
        QTest::newRow("phone-watch") << "watch"
                                     << "classic" << QSize(390, 780);
    }

    void showsWhatTheHostHas()
    {
        QFETCH(QString, button);
        QFETCH(QString, world);
        QFETCH(QSize, size);
        World edited = bundledWorld(world);
        host(edited);
        QVERIFY(enter(button, size, size.width() < 800));
        const int start = edited.startLevel();
        edited.levels[start].terrain.set({0, 0}, Terrain::Water);
        m_host->setWorld(shared(edited));
        QCOMPARE(HttpClient(*m_host).join(markup).status, 201);
        m_browser->click("toggle-scores");
        KZ_PAGE_SHOWS("$('scores').innerText.includes('<img src')");

        const Tick until = m_host->game().state().tick + 20;
        KZ_EVENTUALLY(m_host->game().state().tick >= until);
        m_host->setPaused(true);
        m_host->announce(markup);
        KZ_PAGE_SHOWS("$('announcement').textContent === 'Host: " + markup + "'");
        KZ_PAGE_SHOWS("$('state').textContent.startsWith('Paused')");
        QCOMPARE(m_browser->value("document.images.length"), 0);
        // A player has slots for only the nearest of a crowd.
        const QString scene = sceneOf(m_host->game(), start);
        const bool crowded = button == "play" && scene.count(' ') > UINT8_MAX;
        KZ_PAGE_SHOWS(crowded ? "(page.game.party.scene().figures.length >= 254) && " + pageScene +
                                    ".split(' ').every((part) => ' " + scene + " '.includes(` ${part} `))"
                              : pageScene + " === '" + scene + "'");
        const QImage picture = m_browser->screenshot(QTest::currentDataTag());
        QSet<QRgb> colours;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                colours << picture.pixel(x, y);
        }
        const QRgb floor = 0xff232a33;
        QVERIFY(colours.contains(floor));
        m_browser->click("toggle-scores");
    }
};

KZ_TEST_SUITE(BrowserTest)
#include "browser_test.moc"
