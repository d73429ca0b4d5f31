#include "engine/record/recording.h"
#include "engine/world/formats/world_writer.h"
#include "tests/support/paths.h"
#include "tests/support/raw_client.h"
#include "tests/support/server_trials.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <csignal>
#include <sys/stat.h>

using namespace kz;
using namespace kz::test;

/// `killzone serve` among signals, pipes and descriptor limits.
class UnixProcessTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void aLogThatNobodyReadsStopsNeitherTheGameNorItsEnd()
    {
        QFile pipe(m_folder->filePath("log"));
        QCOMPARE(mkfifo(QFile::encodeName(pipe.fileName()).constData(), S_IRUSR | S_IWUSR), 0);
        QVERIFY(pipe.open(QIODevice::ReadWrite));
        ServerProcess server;
        server.setStandardErrorFile(pipe.fileName());
        server.serve();
        QCOMPARE(joinAndLeave(server.port(), 0, 1500, 120'000), 1500); // Twice what a pipe holds.
        QVERIFY(server.stopsWell());
    }

    void aHangUpClosesTheRecording()
    {
        // The server would inherit it if the tests themselves ran under nohup.
        std::signal(SIGHUP, SIG_DFL);
        const QString file = m_folder->filePath("game.kzrec");
        ServerProcess server;
        server.serve({"--record", file});
        StockClient(server.port()).join("ann");
        ::kill(static_cast<pid_t>(server.processId()), SIGHUP);
        QVERIFY(server.waitForFinished());
        QString error;
        const auto recording = record::Recording::open(file, error);
        QVERIFY2(recording && recording->wasClosed(), qPrintable(error));
    }

    void aClockThatFallsBehindIsLogged()
    {
        ServerProcess server;
        server.serve({"original"});
        StockClient client(server.port());
        // Suspending it stands for a busy machine, however fast this one is.
        QVERIFY(waitUntil([&] {
            ::kill(static_cast<pid_t>(server.processId()), SIGSTOP);
            runFor(700);
            ::kill(static_cast<pid_t>(server.processId()), SIGCONT);
            client.state();
            return server.log().contains("fallen behind its clock");
        }));
    }

    void fiveHundredBotsFitUnderTheUsualDescriptorLimit()
    {
        World world = bundledWorld("original");
        world.rules.maxPlayers = 500;
        world.rules.tickRate = 2;
        ServerProcess server;
        server.limitDescriptors(256, 4096);
        const QString path = m_folder->filePath("crowd.kzworld");
        writeAll(path, writeWorld(world));
        server.serve({path, "--bots", "500"});
        QVERIFY(waitUntil([&] { return server.log().count(" joined") >= 500; }));
        QVERIFY(!server.log().contains("must wait"));
    }

    void joinsAndLeavesLeaveNoDescriptorBehind()
    {
        ServerProcess server;
        server.setStandardErrorFile(QProcess::nullDevice());
        server.serve();
        QCOMPARE(joinAndLeave(server.port(), 0, 1000, 120'000), 1000);
        QVERIFY(waitUntil([&] { return server.descriptors() < 30; }));
    }

    void runningOutOfDescriptorsIsReportedAndSurvived()
    {
        if (isSanitized)
            QSKIP("UBSan needs descriptors of its own to check a virtual call");
        ServerProcess server;
        const FamineResult result = starveOfDescriptors(server, 1500);
        QVERIFY(result.reported);
        QVERIFY(result.updates > 0);
        QVERIFY(result.recovered);
        QVERIFY(server.stopsWell());
    }

private:
#ifdef KZ_SANITIZED
    static constexpr bool isSanitized = true;
#else
    static constexpr bool isSanitized = false;
#endif

    std::optional<QTemporaryDir> m_folder;
};

KZ_TEST_SUITE(UnixProcessTest)
#include "unix_process_test.moc"
