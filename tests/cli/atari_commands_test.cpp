#include "atari-client/program/client_file.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/server_process.h"
#include "tests/support/stand_in_emulator.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QImage>
#include <QJsonArray>
#include <QNetworkDatagram>
#include <QTemporaryDir>
#include <QUdpSocket>

using namespace kz::atari;
using namespace kz::test;

namespace {

QString screenOf(const ProgramResult& result)
{
    return result.json()["screen"].toVariant().toStringList().join('\n');
}

bool isPlaying(const QJsonObject& json)
{
    return json["updates"].toInt() >= 5;
}

} // namespace

class AtariCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    ServerProcess m_host;

private slots:
    void initTestCase() { m_host.serve({"original"}); }

    void exportChangesOnlyTheAddress()
    {
        const QString path = m_folder.filePath("игра.xex");
        const ProgramResult result =
            runKillzone({"atari", "export", path, "--server", "den.example:7000/cave"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.messages, "");
        QVERIFY(settingsOf(readAll(path)) == (ClientSettings{"den.example", 7000, "", "cave"}));
        QCOMPARE(patchClient(readAll(path), {}).file, readAll(programPath("killzone.xex")));
    }

    void aRefusedExportLeavesTheOldFile()
    {
        const QString path = m_folder.filePath("kept.xex");
        writeAll(path, "old");
        const ProgramResult result =
            runKillzone({"atari", "export", path, "--server", QString(62, 'h') + ":1"});
        QCOMPARE(result.status, 1);
        QVERIFY(result.messages.contains("61"));
        QCOMPARE(runKillzone({"atari", "export", path, "--server", "[::1]:6809"}).status, 1);
        QCOMPARE(runKillzone({"atari", "export", path}).status, 2);
        QCOMPARE(readAll(path), "old");
        QCOMPARE(runKillzone({"atari", "export", path + "/inside.xex", "--server", "den"}).status, 1);
    }

    void netsioServesAnEmulatorUntilItIsStopped()
    {
        StandInEmulator emulator;
        const QString port = QString::number(emulator.port());
        StoppableProcess netsio;
        netsio.start(programPath("killzone"),
                     {"atari", "netsio", "--server", m_host.address(), "--port", port});
        QVERIFY(emulator.switchOn());
        QVERIFY(settingsOf(emulator.readProgram()) == (ClientSettings{"127.0.0.1", m_host.port(), "Atari"}));
        netsio.askToStop();
        KZ_EVENTUALLY(netsio.state() == QProcess::NotRunning && !emulator.isConnected);
        QCOMPARE(netsio.exitCode(), 0);
        QVERIFY(netsio.readAllStandardError().contains("-netsio " + port.toLatin1() + " -no-kbdjoy1"));

        const auto statusWith = [&](const QString& server, const QString& udpPort) {
            return runKillzone({"atari", "netsio", "--server", server, "--port", udpPort, "--seconds", "0.1"})
                .status;
        };
        QCOMPARE(statusWith(m_host.address(), port), 0);
        QCOMPARE(statusWith("[::1]:6809", port), 1);
        QCOMPARE(statusWith(m_host.address(), "0"), 2);
    }

    void runJoinsByItself_data()
    {
        QTest::addColumn<QString>("firmware");
        QTest::newRow("NetStream") << "1.6";
        QTest::newRow("N:") << "1.5";
    }

    void runJoinsByItself()
    {
        QFETCH(QString, firmware);
        const QString picture = m_folder.filePath(firmware + ".png");
        const ProgramResult result =
            runKillzoneUntil({"atari", "run", "--server", m_host.address(), "--name", "Ada" + firmware,
                              "--firmware", firmware, "--screenshot", picture},
                             isPlaying);
        QCOMPARE(result.status, 0);
        QCOMPARE(result.json()["screen"].toArray().size(), 24);
        QVERIFY2(screenOf(result).contains("Ada" + firmware), result.output);
        QVERIFY(result.json()["updates_per_s"].toDouble() > 0);
        QCOMPARE(result.json()["overruns"].toInt(-1), 0);
        QCOMPARE(QImage(picture).size(), QSize(336, 240));
    }

    void anotherProgramIsRedirectedToTheServer()
    {
        // Without its marker our client is a stranger, which dials a port where nothing listens.
        const QString path = m_folder.filePath("stranger.xex");
        writeAll(path,
                 patchClient(builtInClient(), {"127.0.0.1", 1, "Grace"}).file.replace("KZ-SET", "kz-set"));
        const ProgramResult result =
            runKillzoneUntil({"atari", "run", path, "--server", m_host.address()}, isPlaying);
        QVERIFY2(result.json()["updates"].toInt() > 0, result.output);
    }

    void withNoServerItShowsTheTitle()
    {
        const ProgramResult result = runKillzone({"atari", "run", "--seconds", "0.5", "--json"});
        QCOMPARE(result.status, 0);
        QVERIFY(screenOf(result).contains("Join the game"));
        QCOMPARE(result.json()["updates_per_s"].toDouble(-1), 0.0);
    }

    void aScriptWorksTheStickTheButtonAndTheKeys()
    {
        const ProgramResult result = runKillzone({"atari", "run", "--seconds", "1.6", "--json", "--press",
                                                  "wait:0.5 down wait:0.2 down fire", "--press", "o o K"});
        QVERIFY2(screenOf(result).contains("WHICH HOST?") && screenOf(result).contains(" ooK_"),
                 result.output);
        for (const char* script : {"jump", "up+", "up:", "up:-1", "up:nan"}) {
            const ProgramResult refused = runKillzone({"atari", "run", "--press", script});
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.messages.contains("--press"), qPrintable(refused.messages));
        }
    }

    void whatCannotRunIsStatusOne()
    {
        const QString path = m_folder.filePath("bad.xex");
        writeAll(path, "not a program");
        QCOMPARE(runKillzone({"atari", "run", path}).status, 1);
        QCOMPARE(runKillzone({"atari", "run", path + ".absent"}).status, 1);
        QCOMPARE(runKillzone({"atari", "run", "--screenshot", path + "/inside.png"}).status, 1);
        QCOMPARE(runKillzone({"atari", "run", "--firmware", "2"}).status, 2);
        QCOMPARE(runKillzone({"atari"}).status, 2);

        // JSR $D800, into the floating point ROM.
        writeAll(path, QByteArray::fromHex("ffff 0020 0220 2000d8 e002 e102 0020"));
        const ProgramResult result = runKillzone({"atari", "run", path});
        QCOMPARE(result.status, 1);
        QVERIFY2(result.messages.contains("$D800"), qPrintable(result.messages));
    }

    void serveOffersTheAddressedClientOverTnfs()
    {
        QUdpSocket socket;
        QByteArray session(2, '\0');
        char sequence = 0;
        const auto ask = [&](const QByteArray& request) {
            socket.writeDatagram(session + ++sequence + request, QHostAddress::LocalHost,
                                 m_host.address("tnfs").section(':', 1).toUShort());
            const QByteArray reply = socket.waitForReadyRead(30'000) ? socket.receiveDatagram().data() : "";
            session = reply.left(2);
            return reply.mid(5);
        };
        ask(QByteArray::fromHex("00 0201 2f00 00 00"));
        const QByteArray handle = ask(QByteArray::fromHex("29 0100 0000") + "/killzone.xex" + '\0');
        QByteArray file;
        for (QByteArray part; !(part = ask('\x21' + handle + QByteArray::fromHex("0002"))).isEmpty();)
            file += part.mid(2);
        QCOMPARE(file, clientAddressedTo("127.0.0.1", m_host.address().section(':', 1).toUShort()));
        QCOMPARE(settingsOf(file).value().host, "127.0.0.1");
    }
};

KZ_TEST_SUITE(AtariCommandsTest)
#include "atari_commands_test.moc"
