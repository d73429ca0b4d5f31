#include "netclient/player_client.h"
#include "tests/support/duel.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/server_process.h"
#include "tests/support/suite.h"
#include "tests/support/system.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTcpServer>

using namespace kz::test;

namespace {

QList<QJsonObject> jsonLines(const QByteArray& output)
{
    QList<QJsonObject> lines;
    for (const QByteArray& line : output.trimmed().split('\n'))
        lines << QJsonDocument::fromJson(line).object();
    return lines;
}

} // namespace

class NetworkCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_host.serve({"keep", "--seed", "1", "--bots", "2"});
        const QRegularExpression expected(
            R"(^listening game 127.0.0.1:\d+\nlistening short \S+\nlistening http \S+\nlistening tnfs \S+\nready\n$)");
        QVERIFY2(m_host.output().contains(expected), qPrintable(m_host.output()));
        m_address = m_host.address();
    }

    void cleanupTestCase() { QVERIFY(m_host.stopsWell()); }

    void watchPrintsEveryTickWithItsBytes_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("deltas") << QStringList();
        QTest::newRow("lockstep") << QStringList{"--lockstep"};
    }

    void watchPrintsEveryTickWithItsBytes()
    {
        QFETCH(QStringList, flags);
        const ProgramResult result =
            runKillzone(QStringList{"watch", m_address, "--json", "--frames", "12"} + flags);
        QCOMPARE(result.status, 0);
        const QList<QJsonObject> frames = jsonLines(result.output);
        QCOMPARE(frames.size(), 12);
        int bytesSoFar = 0;
        for (int index = 0; index < frames.size(); ++index) {
            const QJsonObject& frame = frames[index];
            QCOMPARE(frame["tick"].toInt(), frames[0]["tick"].toInt() + index);
            const QJsonObject entity = frame["entities"].toArray().first().toObject();
            for (const char* key : {"id", "name", "kind", "level", "x", "y", "health"})
                QVERIFY2(entity.contains(key), key);
            QJsonObject self;
            for (const QJsonValue client : frame["clients"].toArray())
                self = client["name"] == "Spectator" ? client.toObject() : self;
            if (index > 0)
                QCOMPARE(self["bytes_out"].toInt(), bytesSoFar);
            bytesSoFar += frame["bytes"].toInt();
        }
    }

    void watchTellsAMatch()
    {
        const QTemporaryDir folder;
        writeAll(folder.filePath("duel.kzworld"), "format = 2\n" + duelWorld);
        ServerProcess host;
        host.serve({folder.filePath("duel.kzworld")});
        StoppableProcess watcher;
        watcher.start(QCoreApplication::applicationDirPath() + "/killzone",
                      {"watch", host.address(), "--json"});
        QJsonObject now;
        QJsonObject events;
        QJsonArray shots;
        connect(&watcher, &QProcess::readyReadStandardOutput, [&] {
            while (watcher.canReadLine()) {
                now = QJsonDocument::fromJson(watcher.readLine()).object();
                for (const QJsonValue event : now.value("events").toArray())
                    events[event["type"].toString()] = event;
                shots = shots.isEmpty() ? now.value("shots").toArray() : shots;
            }
        });
        const auto phase = [&] { return now.value("match")["phase"].toString(); };
        KZ_EVENTUALLY(phase() == "waiting");
        std::array<kz::PlayerClient, 2> players;
        for (int index = 0; const char* name : {"Ann", "Bob"}) {
            kz::PlayerClient& player = players[index++];
            player.open({"127.0.0.1", host.port()}, name);
            KZ_EVENTUALLY(player.isJoined());
        }
        KZ_EVENTUALLY(phase() == "playing");
        QCOMPARE(now.value("items")[0].toObject(),
                 (QJsonObject{{"name", "Key"}, {"level", 0}, {"x", 2}, {"y", 1}}));
        for (int x = 2; x <= 3; ++x) {
            players[0].step(kz::Direction::Right);
            KZ_EVENTUALLY(now.value("entities")[0]["x"] == x);
        }
        QCOMPARE(now.value("entities")[0]["holds"].toObject(), (QJsonObject{{"Key", 1}, {"Gem", 1}}));
        QCOMPARE(events.value("pickup")["item"].toString(), "Gem");
        players[0].step(kz::Direction::Right);
        KZ_EVENTUALLY(events.contains("open"));
        players[0].fire();
        KZ_EVENTUALLY(phase() == "results");
        QCOMPARE(shots.at(0)["name"].toString(), "Sling");
        QCOMPARE(events.value("kill")["winner"].toString() + events.value("kill")["loser"].toString(),
                 "AnnBob");
        QCOMPARE(events.value("match_end")["winner"].toString(), "Red");
        QCOMPARE(now.value("match")["sides"][0].toObject(), (QJsonObject{{"name", "Red"}, {"points", 1}}));
        QCOMPARE(now.value("entities")[0]["team"].toString(), "Red");
        QVERIFY(!events.contains("fire"));
        QVERIFY(runKillzone({"watch", host.address(), "--frames", "1"}).output.contains(" s left: Red "));
        watcher.askToStop();
        QVERIFY(watcher.waitForFinished());
    }

    void botsKeepToTheirBudget()
    {
        const auto hasFilledOne = [](const QJsonObject& json) {
            return json["largest_update"].toInt() >= 40;
        };
        const QJsonObject summary =
            runKillzoneUntil({"bots", m_address, "--count", "3", "--budget", "40"}, hasFilledOne).json();
        QVERIFY(summary["updates"].toInt() > 0);
        QVERIFY(summary["bytes_received"].toInt() > 7 * summary["updates"].toInt());
        QCOMPARE(summary["largest_update"].toInt(), 40);
    }

    void classicBotsAndTheLoadGeneratorGetAnswers()
    {
        const auto polled = [](const QJsonObject& json) { return json["updates"].toInt() >= 4; };
        QVERIFY(polled(runKillzoneUntil({"bots", m_address, "--protocol", "classic"}, polled).json()));
        const auto loaded = [](const QJsonObject& json) { return json["rounds"].toInt() >= 2; };
        QVERIFY(loaded(runKillzoneUntil({"load", m_address, "--count", "2"}, loaded).json()));
    }

    void failuresSayWhy()
    {
        const QString port = m_address.section(':', 1);
        const ProgramResult busy = runKillzone({"serve", "--port", port});
        QCOMPARE(busy.status, 1);
        QVERIFY2(busy.messages.contains(port + " is already in use"), qPrintable(busy.messages));

        QTcpServer closed;
        closed.listen(QHostAddress::LocalHost);
        const QString nobody = "127.0.0.1:" + QString::number(closed.serverPort());
        closed.close();
        for (const char* command : {"watch", "bots", "load"}) {
            const ProgramResult refused = runKillzone({command, nobody});
            QCOMPARE(refused.status, 1);
            QVERIFY2(refused.messages.contains("Nothing is listening at " + nobody),
                     qPrintable(refused.messages));
        }
        QCOMPARE(runKillzone({"watch", "127.0.0.1:99999"}).status, 2);
        QCOMPARE(runKillzone({"bots", m_address, "--budget", "31"}).status, 2);
        QCOMPARE(runKillzone({"serve", "--port", "many"}).status, 2);
        QCOMPARE(runKillzone({"serve", "--port", "off", "--short-port", "off", "--bots", "1"}).status, 2);
    }

private:
    ServerProcess m_host;
    QString m_address;
};

KZ_TEST_SUITE(NetworkCommandsTest)
#include "network_commands_test.moc"
