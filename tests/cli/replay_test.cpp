#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

using namespace kz::test;

namespace {

/// `killzone serve --record` on a free loopback port.
class RecordingServer : public QProcess {
public:
    /// `shellSetUp` runs first, in a shell that then becomes the server.
    explicit RecordingServer(const QString& file, const QString& shellSetUp = {})
    {
        QStringList arguments{"serve", "--port", "0", "--bots", "8", "--record", file};
        const QString help = QString::fromUtf8(runKillzone({"serve", "--help"}).output);
        for (const auto& flag : QRegularExpression("\\n +(--[a-z]+-port)").globalMatch(help))
            arguments << flag.captured(1) << "off";
        if (shellSetUp.isEmpty())
            start(programPath("killzone"), arguments);
        else
            start("sh", QStringList{"-c", shellSetUp + "; exec \"$0\" \"$@\"", programPath("killzone")} +
                            arguments);
        QByteArray said;
        while (!said.contains("ready") && waitForReadyRead(60'000))
            said += readAllStandardOutput();
        m_address = QRegularExpression("listening game (\\S+)").match(QString::fromUtf8(said)).captured(1);
    }

    ~RecordingServer() override
    {
        kill();
        waitForFinished();
    }

    /// The last of the next so many ticks.
    int watch(int frames) const
    {
        const QByteArray lines =
            runKillzone({"watch", m_address, "--json", "--frames", QString::number(frames)}).output;
        return QJsonDocument::fromJson(lines.trimmed().split('\n').last())["tick"].toInt();
    }

private:
    QString m_address;
};

ProgramResult verify(const QString& file)
{
    return runKillzone({"replay", "verify", file, "--json"});
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void aStoppedServerLeavesAWholeRecordingAndKeepsTheOldOne()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no SIGTERM");
#endif
        const QString file = m_folder.filePath("игра.kzrec");
        writeAll(file, "older");
        RecordingServer server(file);
        const int tick = server.watch(10);
        server.terminate();
        QVERIFY(server.waitForFinished() && server.exitCode() == 0);
        const ProgramResult result = verify(file);
        QCOMPARE(result.status, 0);
        QVERIFY(tick >= 10 && result.json()["ticks"].toInt() >= tick && result.json()["closed"].toBool());
        QCOMPARE(readAll(m_folder.filePath("игра-1.kzrec")), "older");

        QByteArray bytes = readAll(file);
        bytes[bytes.size() - 20] = static_cast<char>(~bytes[bytes.size() - 20]);
        writeAll(file, bytes);
        const ProgramResult damaged = verify(file);
        QCOMPARE(damaged.status, 1);
        QVERIFY(damaged.messages.contains("damaged at byte") && damaged.messages.contains("after tick"));
    }

    void aKilledServerLosesUnderTwoSeconds()
    {
        const QString file = m_folder.filePath("killed.kzrec");
        const int tick = RecordingServer(file).watch(50);
        const ProgramResult result = verify(file);
        QCOMPARE(result.status, 0);
        QVERIFY(tick >= 50 && result.json()["last_tick"].toInt() >= tick - 40);
        QVERIFY(result.messages.contains("never closed"));
    }

    void theGameOutlivesAFullDisk()
    {
#ifndef Q_OS_UNIX
        QSKIP("The test fills the disk with ulimit");
#endif
        const QString file = m_folder.filePath("full.kzrec");
        RecordingServer server(file, "ulimit -f 3");
        QByteArray messages;
        QVERIFY(QTest::qWaitFor(
            [&] { return (messages += server.readAllStandardError()).contains("has stopped"); }, 60'000));
        const int tick = server.watch(5);
        const ProgramResult result = verify(file);
        QCOMPARE(result.status, 0);
        QVERIFY(tick > result.json()["last_tick"].toInt());
    }

    void badPathsFailPlainly()
    {
        RecordingServer server(m_folder.filePath("no/such.kzrec"));
        server.waitForFinished();
        QCOMPARE(server.exitCode(), 1);
        QVERIFY(server.readAllStandardError().contains("Cannot record to"));
        QVERIFY(verify(sourcePath("LICENSE")).messages.contains("not a KillZone recording"));
        QCOMPARE(runKillzone({"replay", "verify"}).status, 2);
    }
};

KZ_TEST_SUITE(ReplayTest)
#include "replay_test.moc"
