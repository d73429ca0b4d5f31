#include "tests/atari/support/scripted_host.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::atari;
using namespace kz::stream;
using namespace kz::test;

/// Getting in, being turned away, resuming and leaving.
class HandshakeTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsInputsWhenItResumes()
    {
        ScriptedHost host;
        host.begin();
        host.atari.walk("ddd");
        const Hello first = host.hellos.back();
        QVERIFY(host.atari.awaits("Link lost", 2.5));
        KZ_AWAIT(host.atari, host.hellos.back().nonce != first.nonce);
        QCOMPARE(host.hellos.back().token, Token(0x0807060504030201));

        host.greet(Welcome{.nonce = first.nonce});
        QVERIFY(host.atari.shows("Link lost"));
        host.greet(Welcome{.nonce = host.hellos.back().nonce, .resumed = true, .lastInput = 1});
        host.sendHex("81 2A 01 82 05 00 00 00 28 14 E7 00 05 04 00 64");
        QCOMPARE(host.atari.find('@'), QPoint(5, 6));
        QCOMPARE(host.report.firstInput, uint8_t(2));
        QVERIFY(!host.atari.shows("Link lost"));
    }

    void waitsForAPlaceInAFullGame()
    {
        ScriptedHost host;
        for (int round = 0; round < 3; ++round) {
            host.greet(Refusal::because(Refusal::Full));
            QVERIFY(host.atari.shows("The game is full"));
            const size_t asked = host.hellos.size();
            host.atari.runSeconds(2);
            QCOMPARE(host.hellos.size(), asked);
            KZ_AWAIT(host.atari, host.hellos.size() > asked);
        }
        host.begin();
        QCOMPARE(host.atari.state().link, ClientState::Link::NetStream);
    }

    void givesTheHostsReasonForTurningItAway()
    {
        ScriptedHost host;
        host.greet(Refusal{Refusal::NotAllowed, "This game is for members of the club only, \x9b\x01 sorry"});
        KZ_AWAIT_TEXT(host.atari, "Try again");
        QVERIFY(host.atari.shows("TURNED AWAY"));
        QVERIFY2(host.atari.shows("only, ?? sorry"), host.atari.dump());
    }

    void fallsBackToNWhenAStreamStaysSilent()
    {
        ScriptedHost host;
        KZ_AWAIT(host.atari, host.network.peers.size() == 2);
        QVERIFY(host.network.peers.front()->closedByAtari);
        host.atari.runSeconds(0.5);
        host.begin();
        QCOMPARE(host.atari.state().link, ClientState::Link::NDevice);
    }

    void givesItsLastHelloTimeForAnAnswer()
    {
        for (const Firmware firmware : {Firmware::V16, Firmware::V15}) {
            ScriptedHost host(firmware);
            const auto first = host.network.peers.front();
            double askedAt = 0;
            for (size_t asked = 0; !first->closedByAtari && host.atari.machine.seconds() < 10;) {
                if (std::exchange(asked, host.hellos.size()) != host.hellos.size())
                    askedAt = host.atari.machine.seconds();
                host.atari.runFrames(1);
            }
            QVERIFY(first->closedByAtari);
            QVERIFY(host.atari.machine.seconds() - askedAt > 0.4);
        }
    }

    void saysByeAndHangsUp()
    {
        for (const Firmware firmware : {Firmware::V16, Firmware::V15}) {
            ScriptedHost host(firmware);
            host.begin();
            host.atari.type("\x1b");
            KZ_AWAIT_TEXT(host.atari, "Join the game");
            QVERIFY(host.saidBye);
            QVERIFY(host.network.last().closedByAtari);
            QCOMPARE(host.atari.state().link, ClientState::Link::None);
        }
    }
};

KZ_TEST_SUITE(HandshakeTest)
#include "handshake_test.moc"
