#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/server_process.h"
#include "tests/support/suite.h"

#include <QImageReader>

using namespace kz::test;

namespace {

class RecordingServer : public ServerProcess {
public:
    RecordingServer() = default;
    explicit RecordingServer(const QString& file) { record(file); }

    void record(const QString& file) { serve({"--bots", "8", "--record", file}); }

    /// The last of the next so many ticks.
    int watch(int frames) const
    {
        const QByteArray lines =
            runKillzone({"watch", address(), "--json", "--frames", QString::number(frames)}).output;
        return QJsonDocument::fromJson(lines.trimmed().split('\n').last())["tick"].toInt();
    }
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
        const QString file = m_folder.filePath("игра.kzrec");
        const QByteArray older = readAll(fixturePath("recordings/format-1.kzrec"));
        writeAll(file, older);
        RecordingServer server(file);
        const int tick = server.watch(10);
        QVERIFY(server.stopsWell());
        const ProgramResult result = verify(file);
        QCOMPARE(result.status, 0);
        QVERIFY(tick >= 10 && result.json()["ticks"].toInt() >= tick && result.json()["closed"].toBool());
        QCOMPARE(readAll(m_folder.filePath("игра-1.kzrec")), older);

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
        const QString file = m_folder.filePath("full.kzrec");
        RecordingServer server;
#ifdef Q_OS_UNIX
        server.limitFileSize(1536);
#else
        QSKIP("Only Unix can limit the size of a program's files");
#endif
        server.record(file);
        QVERIFY(server.logs("has stopped"));
        const int tick = server.watch(5);
        const ProgramResult result = verify(file);
        QCOMPARE(result.status, 0);
        QVERIFY(tick > result.json()["last_tick"].toInt());
    }

    void aPartOfARecordingIsExportedAsAGif()
    {
        const QString path = m_folder.filePath("part.gif");
        const auto exportWith = [](const QStringList& words) {
            return runKillzone(QStringList{"replay", "export", fixturePath("recordings/format-1.kzrec")} +
                               words);
        };
        QVERIFY(exportWith({path, "--from", "100", "--to", "140"}).output.startsWith("Wrote 2.0 seconds"));
        QImageReader gif(path);
        const QImage first = gif.read();
        QVERIFY(!first.isNull() && gif.read() != first);
        QCOMPARE(gif.loopCount(), -1);

        const QByteArray written = readAll(path);
        QVERIFY(exportWith({path, "--to", "20", "--follow", "Zed"}).messages.contains("nobody named Zed"));
        QVERIFY(exportWith({path, "--from", "99999"}).messages.contains("holds only ticks"));
        QCOMPARE(exportWith({path, "--from", "9", "--to", "8"}).status, 2);
        QCOMPARE(exportWith({m_folder.filePath("part.png")}).status, 2);
        QCOMPARE(readAll(path), written);
    }

    void badPathsFailPlainly()
    {
        const auto refusalOf = [](const QString& file) {
            const ProgramResult result =
                runKillzone({"serve", "--port", "0", "--short-port", "off", "--http-port", "off",
                             "--tnfs-port", "off", "--record", file});
            return result.status == 1 ? result.messages : QString();
        };
        QVERIFY(refusalOf(m_folder.filePath("no/such.kzrec")).contains("Cannot record to"));
        const QString world = m_folder.filePath("mine.kzworld");
        writeAll(world, "format = 1");
        QVERIFY(refusalOf(world).contains("not a recording"));
        QCOMPARE(readAll(world), "format = 1");
        QVERIFY(verify(sourcePath("LICENSE")).messages.contains("not a KillZone recording"));
        QCOMPARE(runKillzone({"replay", "verify"}).status, 2);
    }
};

KZ_TEST_SUITE(ReplayTest)
#include "replay_test.moc"
