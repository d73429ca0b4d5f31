#include "engine/host/scores/score_keeper.h"
#include "engine/host/scores/score_store.h"
#include "engine/record/recording.h"
#include "engine/world/formats/world_writer.h"
#include "engine/world/generators.h"
#include "netclient/player_client.h"
#include "netclient/spectator_client.h"
#include "tests/support/arena.h"
#include "tests/support/paths.h"
#include "tests/support/raw_client.h"
#include "tests/support/server_trials.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"
#include "tests/support/worlds.h"
#include "tests/web/support/web_host.h"

#include <QSqlQuery>

using namespace kz;
using namespace kz::test;

class ServerProcessTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void reloadsItsWorldAndKeepsItWhenTheNewOneIsBad()
    {
        ServerProcess server;
        server.serve({save(arena({"@.."}))});
        SpectatorClient watcher;
        watcher.open({"127.0.0.1", server.port()});
        const auto width = [&] {
            return watcher.view().world ? watcher.view().world->levels[0].terrain.width() : 0;
        };
        QVERIFY(waitUntil([&] { return width() == 3; }));

        writeAll(worldPath(), "format = 1\n[[level]\n");
        QVERIFY(server.logs("Keeping the old world: " + worldPath() + ":2: error"));
        QFile::remove(worldPath());
        QVERIFY(server.logs("no such file"));
        QCOMPARE(width(), 3);
        save(arena({"@...."}));
        QVERIFY(waitUntil([&] { return width() == 5; }));
        QVERIFY(server.stopsWell());
    }

    void theConsoleCommandsTheHost()
    {
        ServerProcess server;
        server.serve({save(arena({"@.."})), "--console", "--max-players", "1"});
        const auto answers = [&](const QByteArray& line, const QString& answer) {
            server.write(line + "\r\n");
            return server.logs(answer);
        };
        StockClient ann(server.port());
        StockClient bob(server.port());
        ann.join("ann");
        QCOMPARE(bob.join("bob").health, 0);
        QVERIFY(answers("cap off", "bob joined from 127.0.0.1"));
        QVERIFY(answers("who", "#1 ann (classic, 127.0.0.1)"));
        QVERIFY(answers("kick ann", "ann left"));
        QVERIFY(answers("kick #1", "No connection matches \"#1\""));
        QVERIFY(answers("say last round", "The host says: last round"));
        QCOMPARE(bob.state().message, "Host: last round");
        QVERIFY(answers("ban 7", "Usage: ban"));
        QVERIFY(answers("ban 127.0.0.9/30\nbans", "Bans: 127.0.0.8/30"));
        QVERIFY(answers("unban 127.0.0.8/30", "Lifted the ban"));
        QVERIFY(answers("spectators off", "Spectators are refused"));
        QVERIFY(answers("world nowhere", "Keeping the old world"));
        QVERIFY(answers("world original", "Loaded original"));
        QVERIFY(answers("scores", "KILLS"));
        QVERIFY(answers("dance", "no command \"dance\""));
        QVERIFY(server.stopsWell());
    }

    void noNameBreaksALogLine()
    {
        ServerProcess server;
        server.serve({save(arena({"@.."}))});
        StockClient client(server.port());
        client.join("a\nb\x1b[2J\xe2\x80\xae\xe2\x80\xa8%1z");
        QVERIFY(server.logs("\"a b [2J %1z\" joined"));
        QVERIFY(server.stopsWell());
        for (const QString& line : server.log().trimmed().split('\n'))
            QVERIFY2(line.contains(QRegularExpression(R"(^[\d-]{10}T[\d:]{8}Z [ -~]+$)")), qPrintable(line));
    }

    void aKilledServerLosesAtMostTwoSecondsOfScores()
    {
        ServerProcess server;
        const World world = arena({"@M"}, feeble + still, "[rules]\nsteps_per_second = 0", "respawn_ms = 1");
        server.serve({save(world), "--data", m_folder->path()});
        StockClient ann(server.port());
        ann.join("ann");
        qint64 kills = 0;
        const auto fight = [&] {
            if (ann.state().kinds.size() > 1)
                kills += ann.move('r').fought ? 1 : 0;
            return kills >= 5;
        };
        QVERIFY(waitUntil(fight));
        const qint64 safe = kills;
        for (const QDeadlineTimer promised(2000); !promised.hasExpired(); runFor(20))
            fight();
        server.kill();
        QVERIFY(server.waitForFinished());

        ScoreStore store(ScoreKeeper::pathIn(m_folder->path()));
        QVERIFY(!store.open());
        const qint64 kept = store.ranking().value().at(0).kills;
        QVERIFY2(kept >= safe && kept <= kills, qPrintable(QString("%1 of %2").arg(kept).arg(kills)));
        QSqlQuery check("PRAGMA integrity_check",
                        QSqlDatabase::database(QSqlDatabase::connectionNames().first()));
        QVERIFY(check.next());
        QCOMPARE(check.value(0).toString(), "ok");
    }

    void stoppingItClosesTheRecording()
    {
        const QString file = m_folder->filePath("Игра 世界.kzrec");
        ServerProcess server;
        server.serve({"--record", file, "--console"});
        server.write("say Привет, 世界\n");
        QVERIFY(server.logs("The host says: Привет, 世界"));
        QVERIFY(server.stopsWell());
        QString error;
        const auto recording = record::Recording::open(file, error);
        QVERIFY2(recording && recording->wasClosed(), qPrintable(error));
    }

    void itsClockRunsAndItStopsUnderUnbrokenTraffic()
    {
        ServerProcess server;
        server.serve({"original", "--max-rate", "0"});
        std::atomic<bool> isOver = false;
        const std::unique_ptr<QThread> talker(QThread::create([&isOver, port = server.port()] {
            std::array<QTcpSocket, 8> sockets;
            for (QTcpSocket& socket : sockets) {
                socket.connectToHost(QHostAddress::LocalHost, port);
                socket.waitForConnected();
            }
            for (const QDeadlineTimer end(patienceMs); !isOver && !end.hasExpired();) {
                for (QTcpSocket& socket : sockets) {
                    socket.write(classic::encode(classic::StateRequest{}));
                    socket.flush();
                    socket.waitForReadyRead(0);
                    socket.readAll();
                }
            }
        }));
        talker->start();
        StockClient ann(server.port());
        const int first = ann.state().tick;
        const bool ran = waitUntil([&] { return static_cast<uint16_t>(ann.state().tick - first) > 20; });
        const bool stopped = server.stopsWell() && talker->isRunning();
        isOver = true;
        talker->wait();
        QVERIFY(ran);
        QVERIFY(stopped);
    }

    void theHeaviestHuntersLeaveItAnswering()
    {
        World world{
            .rules = {.tickRate = 240},
            .mobs = {{.name = "Mob", .behaviour = Behaviour::Hunt, .sight = 510, .chaseMs = 1}},
            .levels = {{"Maze", generateLevel({Generator::Maze, maxLevelSide, maxLevelSide, 1, 0, 0})}}};
        world.levels[0].spawns = {{"Mob", {}, 20000}};
        world.player.bonus = 100000 * milli;
        ServerProcess server;
        server.serve({save(world)});
        StockClient ann(server.port());
        ann.join("ann");
        // Unbounded, these ticks would take minutes.
        const int joinedAt = ann.state().tick;
        KZ_EVENTUALLY(static_cast<uint16_t>(ann.state().tick - joinedAt) > 100);
        QVERIFY(server.stopsWell());
    }

    void aDataFolderThatCannotBeUsedIsReportedAndTheGameGoesOn()
    {
        ServerProcess server;
        server.serve({"--data", save(arena({"@."})) + "/below-a-file"});
        QVERIFY(server.logs("Scores will not outlast this game"));
        QVERIFY(StockClient(server.port()).join("ann").health > 0);
    }

    void honestPlayersPlayOnAmongTwoHundredBadClients()
    {
        ServerProcess server;
        server.serve();
        const SiegeResult result = besiege(server, 3000);
        QCOMPARE(result.breaks, 0);
        QVERIFY(result.fewestUpdates > 0);
        QVERIFY(server.stopsWell());
    }

    void serveRunsRoomsAndTheConsoleRunsTheEvening()
    {
        ServerProcess server;
        server.serve({"--room", "hall=classic", "--room", "pit=flags,arena", "--fill", "4", "--console"});
        const auto pit = [&](const char* key) {
            return HttpClient(server.port("http")).get("/api/rooms")["rooms"][1][key];
        };
        const auto answers = [&](const QString& line, const QString& answer) {
            server.write(line.toUtf8() + '\n');
            return server.logs(answer);
        };
        QCOMPARE(pit("name"), "pit");
        QCOMPARE(pit("players"), 4);
        QCOMPARE(pit("max_players"), bundledWorld("flags").rules.maxPlayers);
        PlayerClient ann;
        ann.open({"127.0.0.1", server.port(), "pit"}, "ann");
        QVERIFY(server.logs("[pit] ann joined"));
        QVERIFY(answers("match end", "This world has no matches"));
        QVERIFY(answers("room pit\nteam ann=Blue", "ann moves to Blue"));
        KZ_EVENTUALLY(pit("phase") == "playing");
        QCOMPARE(pit("bots"), 3);
        QVERIFY(answers("match end", "Ending the match"));
        KZ_EVENTUALLY(pit("phase") == "results");
        QVERIFY(answers("export standings " + m_folder->filePath("evening.csv"), "Wrote"));
        QVERIFY(readAll(m_folder->filePath("evening.csv")).contains("1,ann,"));
        server.write("match skip\n");
        KZ_EVENTUALLY(pit("world") == bundledWorld("arena").name);
        KZ_EVENTUALLY(pit("phase") == "playing");
        QVERIFY(answers("world fruit", "Loaded fruit"));
        KZ_EVENTUALLY(pit("phase") == "countdown");
        QVERIFY(server.stopsWell());
    }

private:
    QString worldPath() const { return m_folder->filePath("served.kzworld"); }

    QString save(const World& world) const
    {
        writeAll(worldPath(), writeWorld(world));
        return worldPath();
    }

    std::optional<QTemporaryDir> m_folder;
};

KZ_TEST_SUITE(ServerProcessTest)
#include "server_process_test.moc"
