#include "tests/atari/support/atari800.h"
#include "tests/atari/support/atari_player.h"
#include "tests/atari/support/fake_network.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

using namespace kz::atari;
using namespace kz::test;

namespace {

const ClientSettings joinsByItself{"host.test", 6809, "ann"};

/// The client, after a launcher that leaves `bytes` at `address`.
QByteArray clientAfterPoking(Address address, const QByteArray& bytes)
{
    const auto word = [](qsizetype value) { return QByteArray(1, char(value)) + char(value >> 8); };
    return builtInClient() + word(address) + word(address + bytes.size() - 1) + bytes;
}

struct Practice {
    FakeNetwork network;
    AtariPlayer atari;

    Practice() : atari(network, {}, {.firmware = Firmware::Absent})
    {
        atari.awaits("Practise");
        atari.type("p");
        atari.awaits("Move to begin");
        atari.runSeconds(0.5);
    }
};

} // namespace

class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    void takesAnAddressAndAName()
    {
        FakeNetwork network;
        AtariPlayer atari(network, {});
        KZ_AWAIT_TEXT(atari, "Join the game");
        atari.type("\n");
        KZ_AWAIT_TEXT(atari, "WHICH HOST?");
        atari.type("Moon-1.tesx\bt:7000\n");
        KZ_AWAIT_TEXT(atari, "YOUR NAME?");
        atari.type(" Anne B and far too long\n");
        KZ_AWAIT(atari,
                 !network.peers.empty() && network.last().fromAtari.join().contains("\x0F"
                                                                                    "Anne B and far "));
        QCOMPARE(network.last().host, "Moon-1.test");
        QCOMPARE(network.last().port, 7000);
    }

    void saysWhatIsWrongWithAnAddress_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("message");
        QTest::newRow("nothing") << ""
                                 << "Use letters";
        QTest::newRow("a blank") << "a b"
                                 << "Use letters";
        QTest::newRow("port 0") << "a:0"
                                << "The port must";
        QTest::newRow("no port") << "a:"
                                 << "The port must";
        QTest::newRow("port 65536") << "a:65536"
                                    << "The port must";
        QTest::newRow("port 70000") << "a:70000"
                                    << "The port must";
        QTest::newRow("letters in the port") << "a:12x"
                                             << "The port must";
        QTest::newRow("too long") << QString(62, 'a') << "61 characters";
    }

    void saysWhatIsWrongWithAnAddress()
    {
        QFETCH(QString, typed);
        QFETCH(QString, message);
        FakeNetwork network;
        AtariPlayer atari(network, {});
        KZ_AWAIT_TEXT(atari, "Choose a host");
        atari.type('h' + typed + '\n');
        KZ_AWAIT_TEXT(atari, message);
        atari.type("\x1b");
        KZ_AWAIT_TEXT(atari, "Join the game");
        QVERIFY(network.peers.empty());
    }

    void needsNoKeyboard()
    {
        FakeNetwork network;
        AtariPlayer atari(network, {"host.test"});
        const auto fire = [&] {
            atari.machine.setJoystick({.fire = true});
            atari.runFrames(20);
            atari.machine.setJoystick({});
            atari.runFrames(5);
        };
        KZ_AWAIT_TEXT(atari, "host.test:6809");
        atari.runFrames(10);
        atari.walk("d");
        fire();
        KZ_AWAIT_TEXT(atari, "PRACTICE");
        atari.machine.setConsoleKeys({.option = true});
        KZ_AWAIT_TEXT(atari, "> J  Join");
        fire();
        QVERIFY(atari.shows("YOUR NAME?"));
        fire();
        KZ_AWAIT(atari, !network.peers.empty() && network.last().fromAtari.join().contains("Atari"));
    }

    void explainsWhyItCannotJoin_data()
    {
        using State = FakeNetwork::State;
        QTest::addColumn<int>("firmware");
        QTest::addColumn<int>("answer");
        QTest::addColumn<QString>("message");
        QTest::newRow("no FujiNet") << int(Firmware::Absent) << int(State::Open) << "NO FUJINET";
        for (const Firmware firmware : {Firmware::V15, Firmware::V16}) {
            const auto add = [&](const char* name, State answer, const char* message) {
                QTest::addRow("%s, firmware %d", name, int(firmware))
                    << int(firmware) << int(answer) << message;
            };
            add("refused", State::Refused, "CONNECTION REFUSED");
            add("unreachable", State::Unreachable, "HOST NOT REACHED");
            add("never connects", State::Connecting, "HOST NOT REACHED");
            add("silent", State::Open, "NO ANSWER");
            add("hangs up", State::Closed, "NO ANSWER");
        }
    }

    void explainsWhyItCannotJoin()
    {
        QFETCH(int, firmware);
        QFETCH(int, answer);
        QFETCH(QString, message);
        FakeNetwork network;
        network.answer = FakeNetwork::State(answer);
        AtariPlayer atari(network, joinsByItself, {.firmware = Firmware(firmware)});
        KZ_AWAIT_TEXT(atari, message);
        QVERIFY(!atari.machine.isStreaming());
        atari.type("p");
        KZ_AWAIT_TEXT(atari, "Move to begin");
    }

    void triesAgainOnceAFujiNetIsThere()
    {
        FakeNetwork network;
        AtariPlayer atari(network, joinsByItself);
        atari.machine.setPlugged(false);
        QVERIFY(atari.awaits("NO FUJINET", 2));
        atari.machine.setPlugged(true);
        atari.type("t");
        KZ_AWAIT(atari, atari.machine.isStreaming());
    }

    void blamesTheHostWhileTheFujiNetIsStillCallingIt()
    {
        FakeNetwork network;
        network.answer = FakeNetwork::State::Connecting;
        AtariPlayer atari(network, joinsByItself);
        KZ_AWAIT_TEXT(atari, "still calling");
        for (const bool resets : {false, true}) {
            resets ? atari.machine.pressReset() : atari.type("t");
            KZ_AWAIT_TEXT(atari, "CALLING");
            KZ_AWAIT_TEXT(atari, "HOST NOT REACHED");
        }
        atari.machine.setPlugged(false);
        atari.runSeconds(150);
        atari.type("t");
        KZ_AWAIT_TEXT(atari, "NO FUJINET");
    }

    void hasItsOwnKeyTable()
    {
        constexpr Address keyDef = 0x79;
        FakeNetwork network;
        AtariPlayer atari(network, {}, {}, clientAfterPoking(keyDef, QByteArray(2, '\0')));
        KZ_AWAIT_TEXT(atari, "Choose a host");
        atari.type("h");
        QString characters;
        for (char character = '!'; character <= '|'; ++character)
            characters += keyFor(character) ? QString(character) : QString();
        for (; !characters.isEmpty(); characters.remove(0, 30)) {
            atari.machine.tap(Key(Byte(Key::Backspace) | 0x40));
            atari.type(characters.left(30) + "x\b z");
            QVERIFY2(atari.shows(' ' + characters.left(30) + " z"), atari.dump());
        }
    }

    void survivesALauncherThatLeftProceedEnabled()
    {
        constexpr Address pactl = 0xD302;
        FakeNetwork network;
        AtariPlayer atari(network, joinsByItself, {.firmware = Firmware::V15},
                          clientAfterPoking(pactl, "\x3D"));
        KZ_AWAIT(atari, !network.peers.empty());
        // The FujiNet signals that these are waiting, and later that the host has hung up.
        network.last().toAtari = QByteArray(3000, 'x');
        network.last().state = FakeNetwork::State::Closed;
        KZ_AWAIT_TEXT(atari, "NO ANSWER");
    }

    void escapeEndsAnyWait()
    {
        for (const Firmware firmware : {Firmware::Absent, Firmware::V15, Firmware::V16}) {
            for (const double seconds : {0.2, 0.7, 4.7}) {
                FakeNetwork network;
                network.answer = FakeNetwork::State::Connecting;
                AtariPlayer atari(network, joinsByItself, {.firmware = firmware});
                atari.runSeconds(seconds);
                atari.type("\x1b");
                QVERIFY2(atari.awaits("Join the game", 1), atari.dump());
            }
        }
    }

    void theArrowKeysStepWithOrWithoutControl()
    {
        constexpr Byte control = 0x80;
        Practice practice;
        AtariPlayer& atari = practice.atari;
        // The view scrolls, so count from the sanctuary's last cell.
        const auto place = [&] {
            const QStringList field = atari.field();
            const int last = int(field.join("").lastIndexOf('_'));
            return atari.find('@') - QPoint(last % int(field[0].size()), last / int(field[0].size()));
        };
        for (const Byte without : {Byte(0), control}) {
            for (const auto& [arrow, step] : {std::pair(Key::Down, QPoint(0, 1)),
                                              {Key::Up, {0, -1}},
                                              {Key::Left, {-1, 0}},
                                              {Key::Right, {1, 0}}}) {
                const QPoint wanted = place() + step;
                atari.machine.tap(Key(Byte(arrow) & ~without));
                atari.runFrames(15);
                QCOMPARE(place(), wanted);
            }
        }
    }

    void practiceCanBeWonAndLost()
    {
        Practice practice;
        AtariPlayer& atari = practice.atari;
        // From the sanctuary, which mobs cannot enter, strike whatever comes next to it.
        atari.walk("du");
        const auto strike = [&] {
            const QPoint me = atari.find('@');
            const QStringList field = atari.field();
            const auto isMob = [&](int dx, int dy) { return field[me.y() + dy][me.x() + dx] == 'G'; };
            if (me.x() >= 0 && (isMob(0, -1) || isMob(0, 1) || isMob(-1, 0) || isMob(1, 0)))
                atari.walk(isMob(0, -1) ? "u" : isMob(0, 1) ? "d" : isMob(-1, 0) ? "l" : "r");
            return atari.shows("Wave 2");
        };
        QVERIFY2(atari.runUntil(strike, 90), atari.dump());
        KZ_AWAIT(atari, atari.row(AtariPlayer::statusRow).contains("KILLS 4"));

        atari.walk("llll");
        QVERIFY2(atari.awaits("YOU DIED", 60), atari.dump());
        atari.type("\t");
        KZ_AWAIT_TEXT(atari, "Most kills  ");
        atari.type("\t ");
        KZ_AWAIT_TEXT(atari, "======== 100  KILLS 0");
        QVERIFY(!atari.shows("YOU DIED"));
    }

    void soundsOnItsOwnChannelsUnlessMuted()
    {
        Practice practice;
        AtariPlayer& atari = practice.atari;
        int loudest = 0;
        atari.beforeFrame = [&] {
            const auto sound = atari.machine.sound();
            loudest = std::max({loudest, sound.volume(1), sound.volume(2)});
            QCOMPARE(sound.volume(3) + sound.volume(4), 0);
        };
        atari.walk("dr");
        QVERIFY(loudest > 0);
        atari.type("m");
        loudest = 0;
        atari.walk("ul");
        QCOMPARE(loudest, 0);
    }

    void looksTheSameOnAtari800_data()
    {
        QTest::addColumn<bool>("isPal");
        QTest::addColumn<QString>("keys");
        using Model = Atari800::Model;
        QTest::addColumn<Model>("model");
        QTest::newRow("title") << false << "" << Model::Xl;
        QTest::newRow("practice") << false << "p" << Model::Xl;
        QTest::newRow("practice on PAL") << true << "p" << Model::Xl;
        QTest::newRow("practice with BASIC on") << false << "p" << Model::XlWithBasic;
        QTest::newRow("no FujiNet") << true << "ja.test\nann\n" << Model::Xl;
        QTest::newRow("practice on a 48 KB 800") << false << "p" << Model::Atari800;
        QTest::newRow("typing on a 48 KB 800") << false << "jA-1.test\nAnn" << Model::Atari800;
    }

    void looksTheSameOnAtari800()
    {
        KZ_REQUIRE_ATARI800();
        QFETCH(bool, isPal);
        QFETCH(QString, keys);
        QFETCH(Atari800::Model, model);
        const Video video = isPal ? Video::Pal : Video::Ntsc;
        const auto theirs =
            Atari800(video, model).wait(30).type(keys).wait(120).run(programPath("killzone.xex"));
        QVERIFY2(theirs.error.isEmpty(), qPrintable(theirs.error));

        FakeNetwork network;
        AtariPlayer atari(network, {}, {video, Firmware::Absent});
        atari.runFrames(30);
        atari.type(keys);
        atari.runFrames(120);
        QCOMPARE(atari.machine.screen().text(), theirs.text());
        QCOMPARE(Atari800::checksumOf(atari.machine.screen()), theirs.pictureChecksum);
    }
};

KZ_TEST_SUITE(ScreensTest)
#include "screens_test.moc"
