#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace kz::test;

namespace {

QJsonObject fightOf(const ProgramResult& result, const QString& attacker, const QString& defender)
{
    for (const QJsonValue fight : result.json()["fights"].toArray()) {
        if (fight["attacker"] == attacker && fight["defender"] == defender)
            return fight.toObject();
    }
    return {};
}

double playerBeats(const ProgramResult& result, const QString& mob)
{
    return fightOf(result, "player", mob)["attacker_wins"].toDouble();
}

} // namespace

class BalanceCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void oddsListsEveryPairing()
    {
        const ProgramResult result = runKillzone({"odds", "original", "--json"});
        QCOMPARE(result.json()["fights"].toArray().size(), 9);
        QCOMPARE(playerBeats(result, "Goblin"), 1156.0 / 1331);
        QCOMPARE(fightOf(result, "Hunter", "player")["attacker_wins"].toDouble(), 175.0 / 1331);
        QVERIFY(runKillzone({"odds"}).output.contains("70.00%"));
    }

    void setChangesOnlyTheBonuses()
    {
        const QString path = m_folder.filePath("tuned.kzworld");
        const QByteArray before = readAll(sourcePath("resources/worlds/keep.kzworld"));
        writeAll(path, before);
        QCOMPARE(
            runKillzone({"odds", "--set", "Hunter=55%", "--set", "Bat=0,9", path, "--output", path}).status,
            0);
        const ProgramResult result = runKillzone({"odds", path, "--json"});
        QVERIFY(std::abs(playerBeats(result, "Hunter") - 0.55) < 0.0005);
        QVERIFY(std::abs(playerBeats(result, "Bat") - 0.9) < 0.0005);

        const QByteArrayList oldLines = before.split('\n');
        QByteArrayList newLines = readAll(path).split('\n');
        QCOMPARE(newLines.size(), oldLines.size());
        newLines.removeIf([&](const QByteArray& line) { return oldLines.contains(line); });
        QCOMPARE(newLines.size(), 2);
    }

    void oddsFollowWhatIsHeldAndHowHurt()
    {
        const ProgramResult result = runKillzone(
            {"odds", "arena", "--holds", "Shield", "--health", "50%", "--opponent-health", "0,3", "--json"});
        const double p = 470.0 / 520;
        const double q = 1 - p;
        QCOMPARE(playerBeats(result, "player"), p * p * p * (p * p + 5 * p * q + 10 * q * q));
        const QJsonObject blaster = result.json()["shots"].toArray().first().toObject();
        QCOMPARE(blaster["to_kill"].toInt(), 2);
        QCOMPARE(blaster["player_wins_after"].toArray().first().toDouble(), playerBeats(result, "player"));
        QCOMPARE(blaster["player_wins_after"].toArray().last().toDouble(), 1.0);
        QVERIFY(runKillzone({"odds", "arena"}).output.contains("player's Railgun at player"));

        QVERIFY(runKillzone({"odds", "arena", "--holds", "Sheild"}).messages.contains("Railgun, Shield"));
        QVERIFY(runKillzone({"odds", "arena", "--holds", "Shield=2"}).messages.contains("at most 1"));
        QCOMPARE(runKillzone({"odds", "arena", "--health", "50"}).status, 2);
    }

    void targetsAreKeptAndSolvedTogether()
    {
        const QString path = m_folder.filePath("targets.kzworld");
        QVERIFY(runKillzone({"odds", "keep", "--solve", "--output", path})
                    .messages.contains("no mob has a target"));
        QCOMPARE(
            runKillzone({"odds", "keep", "--target", "Knight=25%", "--target", "Bat=.95", "--output", path})
                .status,
            0);
        const ProgramResult result = runKillzone({"odds", path, "--solve", "--output", path, "--json"});
        QCOMPARE(result.json()["targets"].toObject(), (QJsonObject{{"Bat", 0.95}, {"Knight", 0.25}}));
        QVERIFY(std::abs(playerBeats(result, "Knight") - 0.25) < 0.0005);
        QVERIFY(std::abs(playerBeats(result, "Bat") - 0.95) < 0.0005);
        QCOMPARE(playerBeats(result, "Hunter"),
                 playerBeats(runKillzone({"odds", "keep", "--json"}), "Hunter"));
    }

    void aBadTargetWritesNothing_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("certain") << "Goblin=100%" << 1 << "at most 99.99%";
        QTest::newRow("hopeless") << "Goblin=0" << 1 << "at least";
        QTest::newRow("no percent sign") << "Goblin=70" << 1 << "0.7 or 70%";
        QTest::newRow("unknown mob") << "Gobblin=0.5" << 1 << "Goblin, Hunter";
        QTest::newRow("no rate") << "Goblin" << 2 << "MOB=RATE";
        QTest::newRow("not a number") << "Goblin=nan" << 2 << "MOB=RATE";
    }

    void aBadTargetWritesNothing()
    {
        QFETCH(const QString, target);
        QFETCH(const QString, message);
        const QString path = m_folder.filePath("never.kzworld");
        const ProgramResult result =
            runKillzone({"odds", "original", "--set", "Hunter=0.5", "--set", target, "--output", path});
        QTEST(result.status, "status");
        QVERIFY2(result.messages.contains(message), qPrintable(result.messages));
        QVERIFY(!QFile::exists(path));
    }

    void setNeedsSomewhereToWrite()
    {
        QCOMPARE(runKillzone({"odds", "--set", "Goblin=0.5"}).status, 2);
        QCOMPARE(runKillzone({"odds", "--set", "Goblin=0.5", "--output", m_folder.filePath("a.tmx")}).status,
                 1);
        QCOMPARE(
            runKillzone({"odds", "--set", "Goblin=0.5", "--output", m_folder.filePath("no/such.kzworld")})
                .status,
            1);
    }

    void simulateRepeatsItselfOnAnyThreads()
    {
        const QStringList command{"simulate", "--seconds", "300", "--games", "4", "--json", "--seed"};
        const ProgramResult result = runKillzone(command + QStringList{"5", "--threads", "1"});
        QCOMPARE(result.json()["ticks"].toInt(), 4 * 300 * 20);
        const QJsonObject goblins = fightOf(result, "player", "Goblin");
        QVERIFY(goblins["count"].toInt() > 100);
        QVERIFY(std::abs(goblins["attacker_won"].toDouble() / goblins["count"].toDouble() - 0.7) < 0.1);
        QCOMPARE(runKillzone(command + QStringList{"5", "--threads", "4"}).output, result.output);
        QVERIFY(runKillzone(command + QStringList{"6"}).json().value("checksum") !=
                result.json().value("checksum"));
    }

    void simulatePlaysWholeMatches()
    {
        const QJsonObject json =
            runKillzone({"simulate", "arena", "--matches", "3", "--bots", "4", "--skill", "expert", "--json"})
                .json();
        const QJsonObject matches = json["matches"].toObject();
        QCOMPARE(matches["count"].toInt(), 3);
        QCOMPARE(matches["wins"].toObject().keys(), QStringList({"Bot1", "Bot2", "Bot3", "Bot4"}));
        QCOMPARE(matches["no_winner"].toInt(-1), 0);
        QVERIFY(matches["median_seconds"].toDouble() > 10);
        QVERIFY(json["spawn_deaths"].toDouble(1) < 0.1);
        QCOMPARE(json["styles"][0]["style"].toString(), "expert");

        QVERIFY(runKillzone({"simulate", "arena", "--matches", "2", "--seconds", "1"})
                    .output.contains("2 matches were cut off"));
        QVERIFY(runKillzone({"simulate", "keep", "--matches", "2"}).messages.contains("endless"));
        QVERIFY(runKillzone({"simulate", "arena", "--matches", "2", "--bots", "1"})
                    .messages.contains("needs 2 players"));
        QVERIFY(runKillzone({"simulate", "arena", "--skill", "good"}).messages.contains("novice, regular"));
    }

    void simulateStudiesListsAndRecordsMatches()
    {
        const QString recording = m_folder.filePath("second.kzrec");
        const QStringList command{"simulate", "arena", "--matches", "2", "--bots", "2", "--study", "skill"};
        const QJsonObject json =
            runKillzone(command + QStringList{"--each", "--record", recording, "--game", "2"}).json();
        QCOMPARE(json["matches"]["skill"].toArray().size(), 2);
        QCOMPARE(json["each_match"].toArray().size(), 2);
        QCOMPARE(json["each_death"][0]["killer"].toString(), "another player");
        QCOMPARE(runKillzone({"replay", "verify", recording}).status, 0);
        QVERIFY(runKillzone(command).output.contains("A match usually lasts"));
        QVERIFY(runKillzone({"simulate", "arena", "--study", "worth"}).messages.contains("needs --matches"));
    }

    void tuneWritesTheWorldOnlyIfItGetsThere()
    {
        const QString output = m_folder.filePath("shorter.kzworld");
        const auto tune = [&](const QStringList& more) {
            return runKillzone(
                QStringList{"tune", "arena", "--bots", "2", "--matches", "20", "--output", output} + more);
        };
        const ProgramResult missed = tune({"--vary", "match.seconds=2..5", "--want", "median_seconds=20"});
        QCOMPARE(missed.status, 1);
        QVERIFY(missed.output.contains("out of reach") && !QFile::exists(output));

        const ProgramResult met = tune({"--vary", "match.seconds=2..30", "item.Shield.bonus=400..400",
                                        "--want", "median_seconds=8", "--json"});
        QCOMPARE(met.status, 0);
        QCOMPARE(met.json()["values"][0]["after"].toInt(), 8);
        QFile file(output);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray text = file.readAll();
        QVERIFY(text.contains("seconds = 8\n") && text.contains("# Four hits kill."));

        const auto complaint = [&](const char* range, const char* figure) {
            return tune({"--vary", range, "--want", figure}).messages;
        };
        QVERIFY(complaint("match.point=1..5", "median_seconds=9").contains("did you mean match.points"));
        QVERIFY(complaint("match.points=5", "median_seconds=9").contains("KEY=LOW..HIGH"));
        QVERIFY(complaint("match.points=5..1", "median_seconds=9").contains("backwards"));
        QVERIFY(complaint("match.points=1..1e99", "median_seconds=9").contains("from 0 to 1000000"));
        QVERIFY(complaint("match.points=1..5", "win_share.Red=0.5").contains("no figure called"));
        QVERIFY(complaint("match.points=1..5", "spawn_deaths=5").contains("from 0 to 1"));
    }

    void simulateReportsInWords()
    {
        const ProgramResult result =
            runKillzone({"simulate", "--style", "random", "--bots", "99", "--seconds", "20"});
        QVERIFY(result.output.contains("player on player"));
        QVERIFY(result.output.contains("random") && !result.output.contains("hunting"));
        QVERIFY(result.messages.contains("Only 64 bots"));
        QVERIFY(runKillzone({"simulate", "--bots", "0"}).output.contains("Nobody fought"));
    }
};

KZ_TEST_SUITE(BalanceCommandsTest)
#include "balance_commands_test.moc"
