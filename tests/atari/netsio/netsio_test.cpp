#include "atari-client/machine/machine.h"
#include "atari-client/netsio/boot_disk.h"
#include "atari-client/netsio/emulator_link.h"
#include "atari-client/netsio/netsio_device.h"
#include "atari-client/program/client_view.h"
#include "tests/atari/support/fake_network.h"
#include "tests/support/paths.h"
#include "tests/support/stand_in_emulator.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>

#include <QRandomGenerator>

using namespace kz::atari;
using namespace kz::test;

namespace {

using Stage = EmulatorLink::Stage;

/// Does what an OS does with a disk's boot sectors, which ours has no code for.
Xex bootSectorOf(const QByteArray& disk)
{
    const auto start = Address(Byte(disk[2]) | Byte(disk[3]) << 8);
    const QByteArray entry = QByteArray(1, char(start + 6)) + char((start + 6) >> 8);
    return {.segments = {{start, disk.left(disk[1] * DiskDrive::sectorSize)}, {Xex::runVector, entry}}};
}

/// Gives the device datagrams in hex, and gives back in hex what it then sends.
QByteArray answersOf(NetSioDevice& device, const QByteArray& datagrams, qint64 ms = 0)
{
    for (const QByteArray& hex : datagrams.split(' '))
        device.receive(QByteArray::fromHex(hex), ms);
    QByteArrayList answers;
    for (const QByteArray& datagram : device.takeDatagrams())
        answers << datagram.toHex();
    return answers.join(' ');
}

struct LinkedEmulator {
    QTemporaryDir card;
    std::optional<StandInEmulator> emulator{std::in_place};
    EmulatorLink link{card.path()};
    Stage stage = Stage::Searching;
    QTcpServer host;

    LinkedEmulator()
    {
        QObject::connect(&link, &EmulatorLink::stageChanged, &link, [this](Stage now) { stage = now; });
        if (!host.listen(QHostAddress::LocalHost) ||
            !link.setClient({"127.0.0.1", host.serverPort()}).isEmpty() ||
            !link.start(emulator->port()).isEmpty() || !emulator->switchOn())
            qFatal("The link did not start");
    }

    /// The host's end of a new stream.
    QTcpSocket* stream()
    {
        if (!emulator->startStream(host.serverPort()) ||
            !waitUntil([&] { return host.hasPendingConnections(); }))
            qFatal("The stream did not start");
        return host.nextPendingConnection();
    }
};

} // namespace

class NetSioTest : public QObject {
    Q_OBJECT

private slots:
    void itsDiskBootsStraightIntoTheGame()
    {
        LinkedEmulator linked;
        QCOMPARE(linked.emulator->sio("31530000", 4).toHex(), "414308ffe000");
        QCOMPARE(linked.stage, Stage::Found);
        const QByteArray disk = linked.emulator->readDisk();
        QCOMPARE(linked.stage, Stage::Running);

        FakeNetwork network;
        Machine machine(network, {.disk = disk});
        machine.load(bootSectorOf(disk));
        const auto hasCalled = [&] {
            return !network.peers.empty() && network.last().fromAtari.join().contains("Atari");
        };
        QVERIFY2(machine.runUntil(hasCalled, 2000), qPrintable(machine.stopReason()));
        QCOMPARE(network.last().port, linked.host.serverPort());
    }

    void theLoaderCallsEachInitInTurnOverABadLine()
    {
        // Each part adds to $80, and the second is loaded over the first.
        const auto hex = [](const char* digits) { return QByteArray::fromHex(digits); };
        QByteArray pattern;
        for (int index = 0; index < 123 * 3; ++index)
            pattern += char(index * 7);
        const QByteArray disk = bootDisk({.segments = {{0x0700, hex("e68060")},
                                                       {Xex::runVector, hex("00300007")},
                                                       {0x0700, hex("0680068060")},
                                                       {Xex::initVector, hex("0007")},
                                                       {0x40F0, pattern},
                                                       {0x3000, hex("e6804c0230")}}});
        FakeNetwork network;
        Machine machine(network, {.disk = disk});
        machine.setLineFaults({.noiseToAtari = 0.002});
        machine.load(bootSectorOf(disk));
        QVERIFY(machine.runUntil([&] { return machine.peek(0x80) == 5; }, 3000));
        QCOMPARE(machine.peek(0x40EF, 123 * 3 + 2), '\0' + pattern + '\0');
        QVERIFY(machine.counters().bytesHarmed > 0);
    }

    void aStreamCarriesEveryByteBothWaysAndOnlyWithTheMotorOn()
    {
        LinkedEmulator linked;
        StandInEmulator& emulator = *linked.emulator;
        QVERIFY(emulator.sio("70e80000", 140).mid(2 + 125).startsWith("v1.6"));
        QTcpSocket* peer = linked.stream();
        QByteArray all;
        for (int value = 0; value < 256; ++value) {
            all += char(value);
            emulator.send(QByteArray("\x01") + char(value));
            QCoreApplication::processEvents();
        }
        peer->write(all);
        KZ_EVENTUALLY(peer->bytesAvailable() == 8 + 256 && emulator.received == all);
        QCOMPARE(peer->readAll(), "REGISTER" + all);
        QCOMPARE(linked.stage, Stage::Connected);

        // RESET. What the host says now must not be taken for an acknowledgement.
        emulator.send("\xFE");
        emulator.send("\x20");
        QCOMPARE(emulator.sio("70fa0000", 1), "AC\x03");
        peer->write("late");
        peer->flush();
        QVERIFY(emulator.sio("70e80000", 140).startsWith("AC"));
        linked.stream()->write("again");
        KZ_EVENTUALLY(emulator.received == "again" && peer->state() == QAbstractSocket::UnconnectedState);
    }

    void anEmulatorMayQuitWithoutAWordAndStartAgain()
    {
        LinkedEmulator linked;
        const QTcpSocket* peer = linked.stream();
        const quint16 port = linked.emulator->port();
        linked.emulator.reset();
        KZ_EVENTUALLY(linked.stage == Stage::Searching && peer->state() == QAbstractSocket::UnconnectedState);
        linked.emulator.emplace(port);
        QVERIFY(linked.emulator->switchOn());
        QVERIFY(settingsOf(linked.emulator->readProgram()));
        linked.link.stop();
        KZ_EVENTUALLY(!linked.emulator->isConnected);
    }

    void aColdStartHangsUpAndBootsWithTheNameThatWasKept()
    {
        LinkedEmulator linked;
        StandInEmulator& emulator = *linked.emulator;
        QCOMPARE(emulator.sio("70dc0000", 0, QByteArray::fromHex("5a4b01000100")), "AAC");
        QCOMPARE(emulator.sio("70de4000", 0, QByteArray("Ada").leftJustified(64, '\0')), "AAC");
        const QTcpSocket* peer = linked.stream();
        emulator.send("\xFF");
        KZ_EVENTUALLY(peer->state() == QAbstractSocket::UnconnectedState);
        QCOMPARE(settingsOf(emulator.readProgram())->name, "Ada");
    }

    void whatItDoesNotKnowIsRefusedAndItCarriesOn()
    {
        LinkedEmulator linked;
        StandInEmulator& emulator = *linked.emulator;
        QCOMPARE(emulator.sio("32530000", 4), ""); // Drive 2.
        QCOMPARE(emulator.sio("31570100"), "N");   // A write to the disk.
        QCOMPARE(emulator.sio("31520000"), "N");   // Sector 0.
        QCOMPARE(emulator.sio("70fd0000"), "N");   // A scan for Wi-Fi.
        QCOMPARE(emulator.sio("71530000", 4).toHex(), "414300000001");
    }

    void itHeedsNobodyButTheEmulator()
    {
        LinkedEmulator linked;
        QTcpSocket* peer = linked.stream();
        QUdpSocket stranger;
        for (const char* bytes : {"\xFF", "\x01x"})
            stranger.writeDatagram(bytes, QHostAddress::LocalHost, linked.emulator->devicePort());
        linked.emulator->send("\x01y");
        KZ_EVENTUALLY(peer->bytesAvailable() > 8);
        QCOMPARE(peer->readAll(), "REGISTERy");
        QVERIFY(!stranger.hasPendingDatagrams());
    }

    void creditLimitsItOnlyOnceSomeWasGranted()
    {
        FakeNetwork network;
        NetSioDevice device(network, {});
        QCOMPARE(answersOf(device, "11 0270fa00006bff 1807"), "810701410000 02430303");
        QCOMPARE(answersOf(device, "c701 11 0270fa00006bff 1808"), "810801410000 c600");
        QCOMPARE(answersOf(device, "c5"), "");
        QCOMPARE(answersOf(device, "c703"), "02430303");
    }

    void aStalledBootIsNotFloodedWithTheSectorThatItRetries()
    {
        FakeNetwork network;
        NetSioDevice device(network, {.disk = QByteArray(256, '\0')});
        const QByteArray first = "11 023152010084ff 18";
        const QByteArray second = "11 023152020085ff 18";
        const QByteArray sector = " 0243" + QByteArray(129, '\0').toHex();
        // Tries that piled up during a stall get one answer between them, and only when the queue has
        // drained.
        QCOMPARE(answersOf(device, first + "01 " + first + "02"), "810200000000");
        QCOMPARE(answersOf(device, first + "03", 100), "810300000000");
        QCOMPARE(answersOf(device, first + "04", 300), "810401410000" + sector);
        QCOMPARE(answersOf(device, second + "05", 300), "810501410000" + sector);
    }

    void aHostThatIsDownIsNotFloodedAndDoesNotHoldUpTheBus()
    {
        FakeNetwork network;
        network.answer = Connection::State::Refused;
        NetSioDevice device(network, {.isDeafWhileCalling = false});
        const QByteArray request = QByteArray("h\0\x07\x27", 4).leftJustified(64, '\0');
        QCOMPARE(answersOf(device, "11 0270f01a9915ff 1801 02" + request.toHex() + "ff 099602 21"),
                 "810101414100 810201410000 0243");
        for (int ms = 0; ms < 1000; ++ms)
            device.poll(ms);
        QCOMPARE(network.peers.size(), 4U);

        network.answer = Connection::State::Connecting;
        device.poll(2000);
        QCOMPARE(network.last().state, Connection::State::Connecting);
        QCOMPARE(answersOf(device, "20 11 0270fa00006bff 1803", 2000), "810301410000 02430303");
    }

    void itAcknowledgesACapturedSessionAsFujiNetPcDid()
    {
        const QString path = samplePath("captures/netsio.txt");
        if (path.isEmpty())
            QSKIP("The capture of atari800 with FujiNet-PC is not beside the checkout");
        // Up to here it boots from another disk than ours. The middle of a long datagram is cut, and was
        // zeros.
        const QString capture = QString(readAll(path)).section("# Version query", 1);
        const QRegularExpression line(R"(([\d.]+) (A>F|F>A)((?: \w\w)+)(?: \.\.([ \w]+)\((\d+)\))?)");
        FakeNetwork network;
        NetSioDevice device(network, {});
        QByteArrayList ours;
        QByteArrayList theirs;
        for (const QRegularExpressionMatch& match : line.globalMatch(capture)) {
            const QByteArray end = QByteArray::fromHex(match.captured(4).toLatin1());
            const QByteArray datagram = QByteArray::fromHex(match.captured(3).toLatin1())
                                            .leftJustified(match.captured(5).toInt() - end.size(), '\0') +
                                        end;
            if (match.captured(2) == "F>A")
                theirs << datagram;
            else if (Byte(datagram.front()) != NetSioDevice::CreditGrant)
                device.receive(datagram, qRound(match.captured(1).toDouble() * 1000));
            ours << device.takeDatagrams();
        }
        for (QByteArrayList* sent : {&ours, &theirs})
            sent->removeIf(
                [](const QByteArray& bytes) { return Byte(bytes[0]) != NetSioDevice::SyncResponse; });
        QCOMPARE(theirs.size(), 5);
        QCOMPARE(ours, theirs);
        QCOMPARE(network.last().port, 6809);
        QVERIFY(network.last().fromAtari.join().startsWith(QByteArray("REGISTER\0\x05KZ", 12)));
        QVERIFY(network.last().closedByAtari);
    }

    void noDatagramStopsIt()
    {
        FakeNetwork network;
        NetSioDevice device(network, {});
        QRandomGenerator dice(15);
        const QByteArray messages = QByteArray::fromHex("0102091011182021c7fe");
        for (int round = 0; round < 5000; ++round) {
            QByteArray datagram(dice() % 8, 0);
            std::ranges::generate(datagram, [&] { return char(dice()); });
            device.receive(datagram.replace(0, 1, messages.mid(dice() % 11, 1)), round);
        }
        for (const char* hex : {"10", "20", "c7ff"}) {
            device.receive(QByteArray::fromHex(hex), 5000);
            while (!device.takeDatagrams().isEmpty())
                device.receive(QByteArray::fromHex("c7ff"), 5000);
        }
        for (const char* hex : {"11", "0270fa00006bff", "1801"})
            device.receive(QByteArray::fromHex(hex), 5000);
        QCOMPARE(device.takeDatagrams().value(1).toHex(), "02430303");
    }
};

KZ_TEST_SUITE(NetSioTest)
#include "netsio_test.moc"
