#include "atari-client/machine/tcp_network.h"
#include "tests/atari/machine/probe.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace kz::atari;
using kz::test::Probe;
using State = Connection::State;

class NDeviceTest : public QObject {
    Q_OBJECT

private slots:
    void opensWritesReadsAndCloses()
    {
        Probe probe;
        QCOMPARE(probe.open("N:TCP://example.test:6809\x9B"), 1);
        QCOMPARE(probe.network.last().host, "example.test");
        QCOMPARE(probe.network.last().port, 6809);
        QCOMPARE(probe.write("hello"), 1);
        QCOMPARE(probe.network.last().fromAtari, QByteArrayList{"hello"});

        const QByteArray large = QByteArray("\xFF\x00\x9B", 3).repeated(200);
        probe.network.last().toAtari = large;
        QCOMPARE(probe.status(), "600,1,1");
        QCOMPARE(probe.read(600), 1);
        QCOMPARE(probe.reply, large);
        QCOMPARE(probe.sio({.command = 'C'}), 1);
        QVERIFY(probe.network.last().closedByAtari);
        QCOMPARE(probe.machine.counters().sioTransactions, 5);
        QCOMPARE(probe.machine.counters().overruns, 0);
    }

    void withNothingOpenAReadHangsForHalfAMinute()
    {
        Probe probe;
        QCOMPARE(probe.status(), "0,0,1");
        QCOMPARE(probe.write("x"), 139);
        const double before = probe.machine.seconds();
        QCOMPARE(probe.read(1, 3000), 138);
        QCOMPARE(qRound(probe.machine.seconds() - before), 32);
    }

    void aFailedOpenIsTriedTwiceAndExplained()
    {
        Probe probe;
        probe.network.answer = State::Refused;
        QCOMPARE(probe.open("N:TCP://server:1"), 144);
        QCOMPARE(probe.network.peers.size(), 2u);
        QCOMPARE(probe.status(), "0,0,200");
        QCOMPARE(probe.open("N:NONSENSE://server:1"), 144);
        QCOMPARE(probe.status(), "0,0,144");
        QCOMPARE(probe.open("N:server"), 144);
        QCOMPARE(probe.status(), "0,0,165");
    }

    void anOpenWaitsForASlowServerButNotForEver()
    {
        Probe probe;
        probe.network.answer = State::Connecting;
        QCOMPARE(probe.open("N:TCP://server:1", 100), Probe::hung);
        probe.network.last().state = State::Open;
        QCOMPARE(probe.call("call_sio", 0, 3), 1);

        QCOMPARE(probe.open("N:TCP://server:1", 700), 144);
        QCOMPARE(probe.status(), "0,0,202");
    }

    void newBytesShowOnlyOnceTheOldAreRead()
    {
        Probe probe;
        probe.open("N:TCP://server:1");
        probe.network.last().toAtari = "abc";
        QCOMPARE(probe.status(), "3,1,1");
        probe.network.last().toAtari = "defg";
        QCOMPARE(probe.status(), "3,1,1");
        QCOMPARE(probe.read(8), 1);
        QCOMPARE(probe.reply, "abc" + QByteArray(5, '\xA5'));
        QCOMPARE(probe.status(), "4,1,1");
    }

    void readingNothingIsAnErrorUntilDataComes()
    {
        Probe probe;
        probe.open("N:TCP://server:1");
        QCOMPARE(probe.read(2), 144);
        QCOMPARE(probe.status(), "0,1,202");
        probe.network.last().toAtari = "a";
        QCOMPARE(probe.status(), "1,1,1");
    }

    void lastWordsOutliveTheConnection()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QByteArray address = "N:TCP://localhost:" + QByteArray::number(server.serverPort());
        TcpNetwork network;
        Probe probe({}, &network);
        QCOMPARE(probe.open(address), 1);
        QVERIFY(server.waitForNewConnection(20'000));
        QTcpSocket* peer = server.nextPendingConnection();
        QCOMPARE(probe.write("ping"), 1);
        QVERIFY(peer->waitForReadyRead());
        QCOMPARE(peer->readAll(), "ping");

        peer->write("adieu");
        peer->flush();
        peer->close();
        QTRY_COMPARE_WITH_TIMEOUT(probe.status(), "5,0,136", kz::test::patienceMs);
        QCOMPARE(probe.read(5), 1);
        QCOMPARE(probe.reply, "adieu");
        QCOMPARE(probe.status(), "0,0,136");
        QCOMPARE(probe.write("x"), 144);

        server.close();
        QCOMPARE(probe.open(address), 144);
        QCOMPARE(probe.status(), "0,0,200");
    }

    void transactionsTakeTheirTimeOnTheWire()
    {
        Probe probe;
        probe.open("N:TCP://server:1");
        const auto milliseconds = [&](const Probe::Request& request) {
            Probe::prepare(probe.machine, request);
            return probe.call("time_sio") * 2.0 * cyclesPerLine * 1000 / cyclesPerSecond(Video::Ntsc);
        };
        // A FujiNet takes about 8.0 ms for a status, and each further byte 0.52 ms.
        const double status = milliseconds({.command = 'S', .replySize = 4});
        QVERIFY2(status >= 8.0 && status < 9.0, qPrintable(QString::number(status)));
        probe.network.last().toAtari = QByteArray(14, 'x');
        const double tenMore = milliseconds({.command = 'R', .aux = 14, .replySize = 14}) - status;
        QVERIFY2(qAbs(tenMore - 5.2) < 0.3, qPrintable(QString::number(tenMore)));
        const double write = milliseconds({.command = 'W', .aux = 1, .payload = "x"});
        QVERIFY2(write >= 8.0 && write < 11.0, qPrintable(QString::number(write)));
    }

    void proceedInterruptsOnlyWhileSomethingWaits()
    {
        Probe probe;
        const auto interruptsInASecond = [&] {
            probe.machine.poke(probe.labels["proceeds"], 0);
            probe.machine.runFrames(60);
            return int(probe.machine.peek(probe.labels["proceeds"]));
        };
        probe.call("hook_proceed");
        QCOMPARE(interruptsInASecond(), 0);
        probe.open("N:TCP://server:1");
        QCOMPARE(interruptsInASecond(), 5);
        probe.status();
        QCOMPARE(interruptsInASecond(), 0);
        QCOMPARE(probe.sio({.command = 'Z', .aux = 20}), 1);
        probe.network.last().toAtari = "x";
        QCOMPARE(interruptsInASecond(), 25);
    }

    void withNoFujiNetACallTimesOutWithinASecond()
    {
        Probe absent({.firmware = Firmware::Absent});
        const double before = absent.machine.seconds();
        QCOMPARE(absent.status(), "error 138");
        QVERIFY(absent.machine.seconds() - before > 0.85 && absent.machine.seconds() - before < 1);
    }

    void anUnpluggedFujiNetFallsSilentAndComesBackAfresh()
    {
        Probe probe;
        probe.open("N:TCP://server:1");
        probe.machine.setPlugged(false);
        QCOMPARE(probe.status(), "error 138");
        QVERIFY(!probe.network.last().closedByAtari);
        probe.machine.setPlugged(true);
        QVERIFY(probe.network.last().closedByAtari);
        QCOMPARE(probe.status(), "0,0,1");
    }

    void theOsRetriesThroughLossAndNoise()
    {
        Probe probe;
        probe.machine.loseBytesToAtari(1);
        QCOMPARE(probe.status(), "0,0,1");
        QVERIFY(probe.machine.counters().sioTransactions > 1);
        probe.machine.setLineFaults({.noiseFromAtari = 0.2});
        for (int call = 0; call < 10; ++call)
            QCOMPARE(probe.status(), "0,0,1");
        QVERIFY(probe.machine.counters().bytesHarmed > 5);
    }

    void aCallStallsTheSecondStageAndSilencesTheSound()
    {
        constexpr Address critic = 0x42;
        constexpr Address timer3 = 0x21C;
        Probe probe;
        probe.store(0xD201, 0xAA);
        QCOMPARE(probe.machine.sound().volume(1), 10);
        probe.machine.poke(critic, 1);
        probe.machine.poke(timer3, 100);
        probe.open("N:TCP://server:1");
        QVERIFY(probe.machine.peek(timer3) >= 99);
        QCOMPARE(probe.machine.peek(critic), 0);
        QCOMPARE(probe.machine.sound().volume(1), 0);
        QCOMPARE(probe.machine.sound().frequency[2], 40);
    }
};

KZ_TEST_SUITE(NDeviceTest)
#include "n_device_test.moc"
