#include "engine/world/art/appearance.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"
#include "tests/web/support/page_suite.h"

using namespace kz;
using namespace kz::test;

namespace {

/// A corridor with a key, a sign, a door, a crate to shoot and the crown that wins.
World corridor()
{
    return worldFrom(R"(
name = "Коридор"
about = "Βρες το στέμμα."
[player]
weapon = "Sling"
lives = 3
[match]
points = 1
seconds = 600
countdown_ms = 2000
results_ms = 60000
[[team]]
name = "Синие"
[[tile]]
name = "Sign"
mark = "s"
says = "Ключ открывает дверь."
[[tile]]
name = "Door"
mark = "D"
like = "wall"
takes = "Key"
opens = "Door"
[[tile]]
name = "Crate"
mark = "x"
like = "wall"
health = 10
colour = "#d02090"
[[item]]
name = "Key"
carry = 1
[[item]]
name = "Crown"
points = 1
colour = "#12e0a0"
[[weapon]]
name = "Sling"
[[level]]
name = "Зал"
map = '..sD..x.'
[[level.spawn]]
what = "player"
area = [0, 0, 1, 1]
[[level.spawn]]
what = "Key"
area = [1, 0, 1, 1]
respawn = false
[[level.spawn]]
what = "Crown"
area = [7, 0, 1, 1]
)");
}

constexpr uint32_t crateColour = 0xd02090;
constexpr uint32_t crownColour = 0x12e0a0;

} // namespace

/// Worlds of format 2 in the browser.
class BrowserMatchTest : public PageSuite {
    Q_OBJECT

    /// An expression: the map's canvas has a pixel of that colour in that cell.
    static QString paints(Cell cell, uint32_t colour)
    {
        return QString("(({ pen, origin, cell }) => new Uint32Array(pen.getImageData(origin.x + %1 * cell, "
                       "origin.y + %2 * cell, cell, cell).data.buffer).includes(%3))(page.map)")
            .arg(cell.x)
            .arg(cell.y)
            .arg(qRgb(qBlue(colour), qGreen(colour), qRed(colour)));
    }

    /// Makes `notes` count the notes that the page plays.
    void listen()
    {
        m_browser->value(
            "(window.notes = 0, (({ start }) => AudioScheduledSourceNode.prototype.start = "
            "function (at) { ++notes; start.call(this, at); })(AudioScheduledSourceNode.prototype), 0)");
    }

    bool isPlaying() const { return m_host->game().state().match.phase == Phase::Playing; }

private slots:
    void initTestCase() { startBrowser(); }
    void cleanup() { leavePage(); }

    void winsAMatchByKeys()
    {
        host(corridor());
        QVERIFY(m_browser->open(m_host->httpPort()));
        KZ_PAGE_SHOWS(reads("lobby", "Коридор[^]*Βρες το στέμμα"));
        QVERIFY(enter("play"));
        m_host->setPaused(true);
        m_host->step();
        KZ_PAGE_SHOWS(reads("countdown", "^[12]$") + " && " + reads("place", "Зал"));
        m_host->setPaused(false);
        KZ_PAGE_SHOWS(reads("match", R"(9:\d\d\s+Синие\s+0)") + " && " + reads("lives", "3"));
        KZ_PAGE_SHOWS(paints({6, 0}, crateColour) + " && " + paints({7, 0}, crownColour));

        m_browser->step(Direction::Right);
        KZ_PAGE_SHOWS(reads("holds", "Key"));
        m_browser->step(Direction::Right);
        KZ_PAGE_SHOWS(reads("hint", "Ключ открывает дверь"));
        m_browser->key("ArrowRight", true);
        KZ_EVENTUALLY(zoe().cell.x == 5);
        KZ_PAGE_SHOWS("$('holds').children.length === 0");
        m_browser->tapKey("Space");
        KZ_PAGE_SHOWS(reads("winner", "Синие won") + " && " + reads("standings", R"(Синие\s+1)"));
        m_browser->key("ArrowRight", false);
        QCOMPARE(m_browser->value("$('results').classList.contains('won')"), true);
    }

    void aSpectatorSeesTheSameMatch()
    {
        host(corridor());
        QVERIFY(enter("watch"));
        KZ_PAGE_SHOWS(reads("banner", "Waiting") + " && " + reads("notice", "Βρες το στέμμα"));
        KZ_PAGE_SHOWS(paints({6, 0}, crateColour) + " && " + paints({7, 0}, crownColour));
        HttpClient other(*m_host);
        const QByteArray ann = other.joinAs("Анна");
        follow("Анна");
        KZ_PAGE_SHOWS(reads("match", R"(9:\d\d\s+Синие\s+0)") + " && " + reads("lives", "3"));
        other.move(ann, "right");
        KZ_PAGE_SHOWS(reads("holds", "Key") + " && " + paints({1, 0}, playerColour(0)));
        other.move(ann, "right");
        KZ_PAGE_SHOWS(reads("hint", "Ключ открывает дверь"));
        other.move(ann, "right");

        m_host->clock.stop();
        other.post("/api/player/" + ann + "/fire", {});
        m_host->beat();
        KZ_PAGE_SHOWS("page.game.party.things('shots').length === 1");
        m_host->clock.start();
        KZ_PAGE_SHOWS('!' + paints({6, 0}, crateColour));

        // A live edit gives what is already there its new look.
        World edited = corridor();
        edited.items[1].colour = 0xe07010;
        m_host->setWorld(shared(edited));
        KZ_PAGE_SHOWS(paints({7, 0}, 0xe07010));
        for (int step = 0; step < 5; ++step)
            other.move(ann, "right");
        KZ_PAGE_SHOWS(reads("winner", "Синие won") + " && " + reads("feed", "Синие won"));
    }

    void anOwnShotShowsBeforeAnyUpdateAndIsHeardUnlessMuted()
    {
        host(
            arena({"@....#."}, {}, "[player]\nweapon = 'Gun'\n[[weapon]]\nname = 'Gun'\ncolour = '#12e0a0'"));
        QVERIFY(enter("play"));
        KZ_PAGE_SHOWS("page.game.party.isArmed() && page.speaker.audio.state === 'running'");
        m_browser->step(Direction::Right);
        KZ_EVENTUALLY(zoe().cell.x == 1);
        listen();
        m_host->clock.stop();
        m_browser->tapKey("Space");
        KZ_PAGE_SHOWS(paints({4, 0}, 0x12e0a0) + " && notes === 1");
        QCOMPARE(m_browser->value("page.game.party.picture.slots.filter(Boolean).length"), 1);
        m_host->clock.start();
        KZ_PAGE_SHOWS(
            "page.game.party.scene().figures.length === 1 && performance.now() > page.game.party.nextShot");

        m_browser->click("mute");
        m_browser->tapKey("Space");
        KZ_PAGE_SHOWS("page.game.party.firstInput === 4");
        QCOMPARE(m_browser->value("notes"), 1);
        QVERIFY(m_browser->reload());
        KZ_PAGE_SHOWS("$('mute').ariaPressed === 'true'");
    }

    void walksAndFiresWithTwoThumbs_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("upright") << upright;
        QTest::newRow("sideways") << sideways;
    }

    void walksAndFiresWithTwoThumbs()
    {
        QFETCH(QSize, size);
        // After two fingers at once, Chromium's emulation gives the next page no touches.
        m_browser = std::make_unique<Browser>();
        host(corridor());
        QVERIFY(enter("play", size, true));
        KZ_PAGE_SHOWS(reads("fire", "Fire") + " && " + reads("clock", "9:"));
        for (const char* id : {"pad", "fire", "clock", "sides", "leave", "own-name", "lives"})
            QVERIFY2(m_browser->isInSight(id), id);
        const QPoint left = m_browser->centreOf("pad") + QPoint(50, 0);
        const QPoint right = m_browser->centreOf("fire");
        QVERIFY(left.x() < size.width() / 2 && right.x() > size.width() / 2);
        const QJsonArray thumbs{QJsonObject{{"id", 0}, {"x", left.x()}, {"y", left.y()}},
                                QJsonObject{{"id", 1}, {"x", right.x()}, {"y", right.y()}}};
        m_browser->call("Input.dispatchTouchEvent", {{"type", "touchStart"}, {"touchPoints", thumbs}});
        KZ_PAGE_SHOWS(reads("winner", "Синие won"));
        m_browser->touch({}, false);
        QVERIFY(m_browser->isInSight("winner"));
    }

    void theLastOfACrowdFindsTheirResultAndPassesForNoBot()
    {
        host(arena({"@@@@@@@@@@@@"}, {},
                   "[player]\nkill_points = 1\n"
                   "[match]\nmin_players = 10\ncountdown_ms = 0\nseconds = 1\nresults_ms = 60000"));
        for (int rival = 0; rival < 9; ++rival)
            HttpClient(*m_host).join(QString("rival %1").arg(rival));
        QVERIFY(m_browser->enter(m_host->httpPort(), "play", "Bot1", sideways, true));
        KZ_PAGE_SHOWS(reads("results", R"(Nobody won[^]*Bot1\(player\))"));
        m_browser->value("document.querySelector('#standings .own').id = 'own-result'");
        QVERIFY(m_browser->isInSight("own-result"));
    }

    void playersDifferAndOneWhoIsOutWatches()
    {
        host(arena({"@^.....@"}, {},
                   "[player]\nlives = 2\nrespawn_ms = 3000\n[match]\nmin_players = 2\ncountdown_ms = "
                   "0\nseconds = 600\n"
                   "[[tile]]\nname = 'Lava'\nmark = '^'\ndamage = 1000"));
        QVERIFY(enter("play"));
        KZ_PAGE_SHOWS(reads("banner", "Waiting"));
        HttpClient(*m_host).join("李雷");
        KZ_EVENTUALLY(isPlaying());
        KZ_PAGE_SHOWS(
            "page.game.party.canAct() && (([one, other]) => one?.name === '李雷' && one.sprite && "
            "other.sprite && one.sprite.colour !== other.sprite.colour)(page.game.party.scene().figures)");
        for (const int lives : {1, 0}) {
            const char* towardsLava = zoe().cell.x == 0 ? "ArrowRight" : "ArrowLeft";
            m_browser->key(towardsLava, true);
            KZ_EVENTUALLY(zoe().lives == lives);
            m_host->setPaused(true);
            m_browser->key(towardsLava, false);
            if (lives == 0)
                break;
            KZ_PAGE_SHOWS(reads("death", "Lava[^]*Respawn in") + " && $('respawn').disabled");
            m_host->setPaused(false);
            KZ_PAGE_SHOWS(reads("death", "Play again") + " && !$('respawn').disabled");
            m_browser->click("respawn");
            KZ_PAGE_SHOWS("page.game.party.canAct()");
        }
        KZ_PAGE_SHOWS(reads("banner", "You are out") + " && $('death').hidden");
    }
};

KZ_TEST_SUITE(BrowserMatchTest)
#include "browser_match_test.moc"
