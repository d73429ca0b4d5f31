#include "atari-client/machine/tcp_network.h"
#include "tests/atari/machine/probe.h"
#include "tests/support/suite.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace kz::atari;
using kz::test::Probe;
using State = Connection::State;

namespace {

constexpr Address stimer = 0xD209;
constexpr Address skres = 0xD20A;
constexpr Address serin = 0xD20D;
constexpr Address irqStatus = 0xD20E;
constexpr Address skstat = 0xD20F;
constexpr Address pactl = 0xD302;
constexpr int motorOn = 0x34;
constexpr int motorOff = 0x3C;

QByteArray countingBytes(int count)
{
    QByteArray bytes;
    for (int index = 0; index < count; ++index)
        bytes += char(index + index / 256);
    return bytes;
}

QByteArray deliver(Probe& probe, const QByteArray& bytes, int frames = 5)
{
    probe.network.last().toAtari += bytes;
    probe.machine.runFrames(frames);
    return probe.received();
}

QByteArray heardAfterSending(Probe& probe, const QByteArray& bytes)
{
    probe.send(bytes);
    probe.machine.runFrames(5);
    return probe.network.last().fromAtari.join();
}

} // namespace

class NetStreamTest : public QObject {
    Q_OBJECT

private slots:
    void everyByteValuePassesBothWaysAtOnce_data()
    {
        QTest::addColumn<bool>("pal");
        QTest::addColumn<int>("audf3");
        QTest::newRow("NTSC 19200") << false << 39;
        QTest::newRow("PAL 19200") << true << 39;
        QTest::newRow("SIO's own divisor, which falls back to 19200") << false << 40;
        QTest::newRow("NTSC 31250") << false << 21;
    }

    void everyByteValuePassesBothWaysAtOnce()
    {
        QFETCH(bool, pal);
        QFETCH(int, audf3);
        Probe probe({.video = pal ? Video::Pal : Video::Ntsc});
        probe.startStream(audf3);
        QVERIFY(probe.machine.isStreaming());
        QCOMPARE(probe.network.last().port, 6809);
        const QByteArray bytes = countingBytes(2000);
        probe.send(bytes);
        QCOMPARE(deliver(probe, bytes, 70), bytes);
        QCOMPARE(probe.network.last().fromAtari.join(), "REGISTER" + bytes);
        QCOMPARE(probe.machine.counters().overruns, 0);
        QVERIFY(probe.machine.counters().worstReceiveDelay < 20 * (audf3 + 7));
    }

    void aBurstComesAtTheWiresRateAndMoreAtTheFirmwares()
    {
        Probe probe;
        probe.startStream(21);
        probe.machine.runFrames(5);
        QVERIFY(qAbs(deliver(probe, countingBytes(2000), 3).size() - 3 * 262 * 114 / 560) <= 1);
        const qsizetype early = deliver(probe, {}, 20).size();
        QVERIFY(qAbs(deliver(probe, {}, 30).size() - early - 1923 / 2) <= 5);
    }

    void outputIsBatchedForThreeMilliseconds()
    {
        Probe probe;
        probe.startStream();
        heardAfterSending(probe, "abcdefghijklm");
        QCOMPARE(probe.network.last().fromAtari, (QByteArrayList{"REGISTER", "abcdef", "ghijkl", "m"}));
    }

    void aFullRingDropsItsOldestBytes()
    {
        Probe probe;
        probe.startStream();
        const QByteArray bytes = countingBytes(3000);
        QCOMPARE(deliver(probe, bytes, 100), bytes.right(2048));
        QCOMPARE(probe.machine.counters().streamBytesDropped, 952);
    }

    void maskedInterruptsOverrunTheLatch()
    {
        Probe probe;
        probe.startStream();
        probe.call("mask");
        deliver(probe, "abcd");
        QCOMPARE(probe.machine.counters().overruns, 3);
        QCOMPARE(probe.fetch(skstat) & 0xE0, 0xC0);
        QCOMPARE(probe.fetch(serin), 'd');
        QCOMPARE(probe.fetch(irqStatus) & 0x20, 0); // Reading SERIN does not acknowledge.
        probe.call("unmask");
        QCOMPARE(probe.received(), "d");
        QVERIFY(probe.machine.counters().worstReceiveDelay > 4 * 920);
        probe.store(skres, 0);
        QCOMPARE(probe.fetch(skstat) & 0xE0, 0xE0);
    }

    void interruptsLatchOnlyWhileEnabled()
    {
        Probe probe;
        probe.startStream();
        probe.call("mask");
        deliver(probe, "a");
        probe.store(irqStatus, 0xC0);
        deliver(probe, "b");
        probe.store(irqStatus, 0xE0);
        QCOMPARE(probe.fetch(irqStatus), 0xF7); // Bit 3 shows the idle shifter although it is disabled.
        QCOMPARE(probe.machine.counters().overruns, 0);
    }

    void theOutputDoneInterruptCannotBeAcknowledged()
    {
        Probe probe;
        probe.store(irqStatus, 0x08);
        QCOMPARE(probe.call("fetch", 0, 10), Probe::hung);
    }

    void aWrongReceiverGarbles_data()
    {
        QTest::addColumn<int>("asked");
        QTest::addColumn<int>("audf3");
        QTest::addColumn<int>("skctl");
        QTest::newRow("another speed") << 39 << 21 << 0x13;
        QTest::newRow("a speed that the firmware lacks") << 30 << 30 << 0x13;
        QTest::newRow("a forgotten speed") << 0 << 39 << 0x13;
        QTest::newRow("synchronous input") << 39 << 39 << 0x23;
    }

    void aWrongReceiverGarbles()
    {
        QFETCH(int, asked);
        QFETCH(int, audf3);
        QFETCH(int, skctl);
        Probe probe;
        probe.machine.poke(probe.labels["stream_skctl"], Byte(skctl));
        probe.enableStream("server", 6809, 0x07, asked);
        probe.call("start_stream", audf3);
        QVERIFY(deliver(probe, "a") != "a");
        QCOMPARE(probe.machine.counters().framingErrors, 1);
        QCOMPARE(probe.fetch(skstat) & 0x80, 0);
    }

    void restartingTheTimersSpoilsTheByteInFlight()
    {
        Probe probe;
        probe.startStream();
        deliver(probe, countingBytes(200), 1);
        probe.store(stimer, 0);
        QCOMPARE(probe.machine.counters().framingErrors, 1);
    }

    void nothingIsSentWithoutAClock_data()
    {
        QTest::addColumn<int>("flags");
        QTest::addColumn<int>("skctl");
        QTest::newRow("$13 without the FujiNet's clock") << 0x03 << 0x13;
        QTest::newRow("$33") << 0x07 << 0x33;
    }

    void nothingIsSentWithoutAClock()
    {
        QFETCH(int, flags);
        QFETCH(int, skctl);
        Probe probe;
        probe.machine.poke(probe.labels["stream_skctl"], Byte(skctl));
        probe.enableStream("server", 6809, flags);
        probe.call("start_stream", 39);
        QCOMPARE(heardAfterSending(probe, "abc"), "REGISTER");
        QCOMPARE(deliver(probe, "in"), "in");
    }

    void writingEarlyReplacesTheWaitingByte()
    {
        Probe probe;
        probe.startStream();
        probe.send({});
        probe.call("send_hastily");
        QCOMPARE(probe.network.last().fromAtari.join(), "REGISTER\x01\x03");
        QCOMPARE(probe.machine.counters().outputOverwrites, 1);
    }

    void motorOffIsAPause()
    {
        Probe probe;
        probe.startStream();
        probe.store(pactl, motorOff);
        QCOMPARE(deliver(probe, "kept"), "");
        probe.store(pactl, motorOn);
        QCOMPARE(deliver(probe, {}), "kept");
        QCOMPARE(probe.network.peers.size(), 1u);
    }

    void aDroppedConnectionIsRemadeInSilence()
    {
        Probe probe;
        probe.startStream();
        probe.network.last().state = State::Closed;
        probe.network.answer = State::Refused;
        QCOMPARE(deliver(probe, "last"), "last");
        heardAfterSending(probe, "lost");
        probe.network.answer = State::Open;
        QVERIFY(probe.machine.runUntil([&] { return probe.network.last().state == State::Open; }, 20));
        QCOMPARE(heardAfterSending(probe, "new"), "REGISTERnew");
        QCOMPARE(probe.received(), "last");
        QCOMPARE(probe.machine.counters().connections, 2);
    }

    void realSocketsNeedNoEventLoopAndOutliveARestart()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        TcpNetwork network;
        network.redirect("127.0.0.1", server.serverPort());
        Machine machine(network);
        machine.load(kz::test::testProgram("echo"));
        for (const char* word : {"first", "second"}) {
            QVERIFY(machine.runUntil([&] { return server.waitForNewConnection(1); }, 5000));
            const std::unique_ptr<QTcpSocket> peer(server.nextPendingConnection());
            peer->write(word);
            peer->flush();
            const auto isEchoed = [&] {
                peer->waitForReadyRead(1);
                return peer->peek(100) == QByteArray("REGISTER") + word;
            };
            QVERIFY(machine.runUntil(isEchoed, 5000));
        }
    }

    void theFirmwareIsDeafWhileItConnects()
    {
        Probe probe;
        probe.network.answer = State::Connecting;
        QCOMPARE(probe.enableStream("server", 6809), 1);
        QCOMPARE(probe.status(), "error 138");
        probe.machine.runFrames(110 * 60);
        QCOMPARE(probe.status(), "error 138");
        probe.machine.runFrames(10 * 60);
        QCOMPARE(probe.status(), "0,0,1");
    }

    void enablingSucceedsWithNoServerAndOnOldFirmware()
    {
        Probe refused;
        refused.network.answer = State::Refused;
        QCOMPARE(refused.enableStream("server", 6809), 1);

        Probe old({.firmware = Firmware::V15});
        QCOMPARE(old.enableStream("server", 6809), 1);
        QVERIFY(old.network.peers.empty());
        QCOMPARE(old.open("N:TCP://server:6809"), 1);
    }

    void theFirmwareTellsItsVersion()
    {
        for (const Firmware firmware : {Firmware::V15, Firmware::V16}) {
            Probe probe({.firmware = firmware});
            QCOMPARE(probe.sio({.device = 0x70, .command = 0xE8, .replySize = 140}), 1);
            QCOMPARE(probe.reply.mid(125, 4), firmware == Firmware::V15 ? "v1.5" : "v1.6");
        }
    }

    void sioHangsOnTheProgramsVectors()
    {
        Probe probe;
        probe.startStream();
        probe.store(pactl, motorOff);
        QCOMPARE(probe.sio({.command = 'S', .replySize = 4}), Probe::hung);
    }

    void sioWithTheMotorOnEndsTheStream()
    {
        Probe probe;
        probe.startStream();
        probe.call("restore_vectors");
        QCOMPARE(probe.status(), "error 138");
        QVERIFY(probe.network.last().closedByAtari);
        probe.store(pactl, motorOff);
        QCOMPARE(probe.status(), "0,0,1");
    }

    void sioWithTheMotorOffKeepsTheConnectionUntilStop()
    {
        for (const int audf3 : {39, 21}) {
            Probe probe;
            probe.startStream(audf3);
            probe.store(pactl, motorOff);
            probe.call("restore_vectors");
            QCOMPARE(probe.status(), "0,0,1");
            QCOMPARE(probe.machine.counters().sioTransactions, audf3 == 39 ? 2 : 4);
            QVERIFY(!probe.network.last().closedByAtari);
            QCOMPARE(probe.enableStream("STOP", 0), 1);
            QCOMPARE(probe.network.peers.size(), 1u);
            QVERIFY(probe.network.last().closedByAtari);
        }
    }

    void resetLeavesTheConnectionOpenAndSilent()
    {
        Probe probe;
        probe.startStream();
        probe.machine.pressReset();
        probe.machine.runFrames(20);
        QVERIFY(!probe.machine.isStreaming());
        QVERIFY(!probe.network.last().closedByAtari);
        probe.startStream();
        QVERIFY(probe.network.peers.front()->closedByAtari);
        QCOMPARE(deliver(probe, "again"), "again");
    }

    void faultsAreCountedAndRepeatWithTheSeed()
    {
        const QByteArray bytes = countingBytes(1000);
        const auto run = [&](std::uint32_t seed, const LineFaults& faults) {
            Probe probe({.seed = seed});
            probe.startStream();
            probe.machine.setLineFaults(faults);
            const QByteArray received = deliver(probe, bytes, 40);
            return std::pair(received, probe.machine.counters().bytesHarmed);
        };
        const auto [thinned, lost] = run(1, {.lossToAtari = 0.1});
        QCOMPARE(thinned.size() + lost, 1000);
        QVERIFY(lost > 60 && lost < 140);
        QCOMPARE(run(1, {.lossToAtari = 0.1}).first, thinned);
        QVERIFY(run(2, {.lossToAtari = 0.1}).first != thinned);

        const auto [noisy, changed] = run(1, {.noiseToAtari = 0.1});
        QCOMPARE(noisy.size(), 1000);
        QCOMPARE(std::inner_product(bytes.begin(), bytes.end(), noisy.begin(), 0, std::plus(),
                                    std::not_equal_to()),
                 changed);
    }
};

KZ_TEST_SUITE(NetStreamTest)
#include "net_stream_test.moc"
