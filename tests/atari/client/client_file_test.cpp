#include "atari-client/program/client_file.h"
#include "tests/atari/support/atari_player.h"
#include "tests/atari/support/fake_network.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

using namespace kz::atari;
using namespace kz::test;

class ClientFileTest : public QObject {
    Q_OBJECT

private slots:
    void embedsTheBuiltFile() { QCOMPARE(builtInClient(), readAll(programPath("killzone.xex"))); }

    void fitsItsLimits()
    {
        QVERIFY(builtInClient().size() <= 28'000);
        // 48 KB, less a BASIC cartridge and the OS's screen.
        for (const Segment& segment : Xex::parse(builtInClient()).segments)
            QVERIFY(segment.last() < 0x9C00);
    }

    void contactsNobodyUnasked()
    {
        QVERIFY(settingsOf(builtInClient()) == ClientSettings());
        for (const ClientSettings& client : {ClientSettings(), {"127.0.0.1"}, {.name = "ann"}}) {
            FakeNetwork network;
            AtariPlayer atari(network, client);
            atari.runSeconds(2);
            QVERIFY(atari.shows("Join the game"));
            QCOMPARE(atari.machine.counters().bytesFromAtari, 0);
        }
    }

    void dialsWhatWasPatchedIn_data()
    {
        QTest::addColumn<int>("firmware");
        QTest::newRow("NetStream") << int(Firmware::V16);
        QTest::newRow("N:") << int(Firmware::V15);
    }

    void dialsWhatWasPatchedIn()
    {
        QFETCH(int, firmware);
        const ClientSettings longest{QString(56, 'h') + ".test", 65535, "Fifteen letters"};
        FakeNetwork network;
        AtariPlayer atari(network, longest, {.firmware = Firmware(firmware)});
        KZ_AWAIT(atari,
                 !network.peers.empty() && network.last().fromAtari.join().contains("Fifteen letters"));
        QCOMPARE(network.last().host, longest.host);
        QCOMPARE(network.last().port, longest.port);
    }

    void patchesAgainLeavingNoTrace()
    {
        const ClientSettings settings{"a-long-name.test", 256, "KZ-SETTINGS-1:", "sixteen-letters-"};
        const QByteArray once = patchClient(builtInClient(), settings).file;
        QVERIFY(settingsOf(once) == settings);
        QCOMPARE(patchClient(once, {}).file, builtInClient());
    }

    void aRoomLiesOutsideTheReleasedBlock()
    {
        const QByteArray plain = patchClient(builtInClient(), {"den", 1, "ann"}).file;
        QByteArray withRoom = patchClient(builtInClient(), {"den", 1, "ann", "cave"}).file;
        const qsizetype end = plain.indexOf("KZ-SETTINGS-1:") + 14 + 80;
        QCOMPARE(withRoom.left(end), plain.left(end));

        const QByteArray released = withRoom.replace("KZ-ROOM:", "any data");
        QVERIFY(settingsOf(released) == (ClientSettings{"den", 1, "ann"}));
        QCOMPARE(patchClient(released, {"other"}).file.mid(end), released.mid(end));
        QVERIFY(patchClient(released, {.room = "cave"}).error.contains("before there were rooms"));
    }

    void saysWhatCannotBePatchedIn()
    {
        const auto errorFor = [](const ClientSettings& settings) {
            const PatchedClient patched = patchClient(builtInClient(), settings);
            return patched.file.isEmpty() ? patched.error : QString();
        };
        QVERIFY(errorFor({QString(62, 'h')}).contains("at most 61"));
        QVERIFY(errorFor({"::1"}).contains("IPv4"));
        QVERIFY(errorFor({"host\n"}).contains("IPv4"));
        QVERIFY(errorFor({"host", 0}).contains("port"));
        QVERIFY(errorFor({.name = "Sixteen letters!"}).contains("15"));
        QVERIFY(errorFor({.room = QString(17, 'r')}).contains("No room"));
        QVERIFY(errorFor({.name = "Zoë"}).contains("ASCII"));
    }

    void knowsOtherProgramsFromItsOwn()
    {
        const QByteArray other = readAll(programPath("test-programs/console.xex"));
        const QByteArray cutOff = builtInClient().left(builtInClient().indexOf("KZ-SETTINGS") + 40);
        for (const QByteArray& file : {other, cutOff, QByteArray()}) {
            QVERIFY(!settingsOf(file));
            QVERIFY(patchClient(file, {}).error.contains("no settings block"));
        }
        FakeNetwork network;
        Machine machine(network);
        machine.load(Xex::parse(other));
        machine.runFrames(30);
        QVERIFY(!clientState(machine));
        QCOMPARE(plainText(machine.screen()), machine.screen().text());
    }
};

KZ_TEST_SUITE(ClientFileTest)
#include "client_file_test.moc"
