#include "engine/export/csv.h"
#include "engine/host/room/rooms.h"
#include "engine/view/score_lines.h"
#include "netclient/spectator_client.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"
#include "tests/web/support/web_host.h"

using namespace kz;
using namespace kz::test;

namespace {

/// Whoever starts first is one step from the coin that wins.
World coinRace()
{
    return worldFrom(R"(
        name = "Race"
        match = { points = 1, seconds = 600, countdown_ms = 200, results_ms = 3000 }
        tile = [{ name = "Goal", mark = "G", points = 1 }]
        [[level]]
        name = "Track"
        map = "G......G"
        spawn = [{ what = "player", area = [1, 0, 1, 1] }, { what = "player", area = [6, 0, 1, 1] }])");
}

void runToPhase(SteppedHost& host, Phase phase)
{
    for (int beats = 0; host.game().state().match.phase != phase; host.run(1))
        QVERIFY(++beats < 1000);
}

void winMatch(SteppedHost& host, Seat& winner)
{
    runToPhase(host, Phase::Playing);
    const bool isLeft = host.game().entity(*winner.player).cell.x < 4;
    host.firstRoom().act(winner, action::Step{isLeft ? Direction::Left : Direction::Right});
    runToPhase(host, Phase::Results);
}

QStringList rowsOf(const ScoreTable& table)
{
    QStringList rows;
    for (const ScoreTable::Row& row : table.rows)
        rows << QString("%1 %2 %3").arg(row.place).arg(row.name, row.figures.join(' '));
    return rows;
}

} // namespace

class EveningTest : public QObject {
    Q_OBJECT

private slots:
    void resultsAddUpAndEveryScreenHasTheSameTable()
    {
        SteppedHost host(coinRace(), {.httpPort = 0});
        const SharedSeat ann = host.firstRoom().join("=ann", {}, 0, 0);
        const SharedSeat bob = host.firstRoom().join("bob", {}, 0, 0);
        SpectatorClient watcher;
        watcher.askForStandings();
        watcher.open(host.address());
        for (Seat* winner : {ann.get(), bob.get(), bob.get()})
            winMatch(host, *winner);
        const QStringList evening{"1 bob 2 2 3", "2 =ann 1 1 3"};
        QCOMPARE(rowsOf(host.evening().table()), evening);
        QCOMPARE(rowsOf(host.firstRoom().notices().table()), (QStringList{"1 bob 1 0 0", "2 =ann 0 0 0"}));

        while (!host.firstRoom().notices().showsEvening())
            host.run(1);
        host.setPaused(true);
        QVERIFY(host.runUntil([&] { return rowsOf(watcher.standings()) == evening; }));
        const QJsonValue served = HttpClient(host.port("http")).get("/api/scores")["evening"];
        QCOMPARE(served["rows"][0]["figures"], QJsonArray({"2", "2", "3"}));
        QVERIFY(toCsv(host.evening().standingsSheet()).contains("2,'=ann,1,1,3"));
        QCOMPARE(host.evening().matchesSheet().at(3).at(4), "bob");
        QCOMPARE(host.evening().matchesSheet().at(3).at(5), "bob 1, =ann 0");
        QVERIFY(host.runUntil([&] {
            return host.ranking().size() == 2 && host.ranking()[0].wins + host.ranking()[1].wins == 3;
        }));

        host.removeName("bob");
        QCOMPARE(rowsOf(host.evening().table()), QStringList{"1 =ann 1 1 3"});
        QVERIFY(host.runUntil([&] { return host.ranking().size() == 1; }));
        host.startNewEvening();
        host.startNewSeason();
        QVERIFY(host.runUntil([&] { return host.ranking().empty(); }));
        QVERIFY(host.evening().table().rows.empty());
    }

    void thoseWhoAreLevelShareAPlace()
    {
        Evening evening;
        evening.add({.players = {{"ann", {}, 2}, {"bob", {}, 1}, {"cy", {}, 2}}});
        QCOMPARE(rowsOf(evening.table()), (QStringList{"1 ann 0 2 1", "1 cy 0 2 1", "3 bob 0 1 1"}));
        QCOMPARE(evening.standingsSheet().at(2).at(0), 1);

        SteppedHost host(arena({"@@@"}), {.httpPort = 0});
        for (const char* name : {"ann", "bob", "cy"})
            host.firstRoom().join(name, {}, 0, 0);
        host.firstRoom().setRanking({{.name = "cy", .kills = 1}});
        const QJsonValue players = HttpClient(host.port("http")).get("/api/scores")["players"];
        for (int row = 0; const int rank : {1, 2, 2})
            QCOMPARE(players[row++]["rank"], rank);
    }

    void theHostsBotsEnterNoLastingTable()
    {
        SteppedHost host(bundledWorld("classic"), {.house = {.fill = 8}});
        const auto hasKilled = [&](EntityId id) { return host.game().entity(id).score.kills > 0; };
        while (std::ranges::none_of(host.game().board().playerIds(), hasKilled))
            host.run(1);
        const SharedSeat ann = host.firstRoom().join("ann", {}, 0, 0);
        QVERIFY(host.runUntil([&] {
            host.run(20);
            return !host.ranking().empty();
        }));
        QCOMPARE(host.ranking().size(), 1U);
        QCOMPARE(host.ranking()[0].name, "ann");
    }

    void aPlayerFarDownAlwaysHasTheirOwnMarkedRow()
    {
        Ranking ranking(rankedNames, {"other"});
        ranking.push_back({.name = "ann", .rating = 900, .farRank = 412});
        const auto lines = scoreLines(rankingTable(ranking), "ann", true);
        QCOMPARE(lines.back().simplified(),
                 static_cast<char>(stream::ownRowMark) + QByteArray("412 ann 900 0 0 0"));
        QVERIFY(lines[1].startsWith(" 1 other"));
    }

    void eachMatchIsRecordedToAFileThatVerifies()
    {
        const QTemporaryDir folder;
        {
            SteppedHost host(coinRace(), {.house = {.matchFolder = folder.filePath("matches")}});
            const SharedSeat ann = host.firstRoom().join("ann", {}, 0, 0);
            winMatch(host, *ann);
            winMatch(host, *ann);
        }
        const QFileInfoList files = QDir(folder.filePath("matches")).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 2);
        for (const QFileInfo& file : files) {
            const ProgramResult verified = runKillzone({"replay", "verify", file.filePath()});
            QVERIFY2(verified.status == 0, qPrintable(verified.messages));
        }
    }

    void anAnnouncementIsMarkedWholeAndOutlastsTheNews()
    {
        const QString words = "Supper is in the back room in ten minutes, so this is the last match but one";
        SteppedHost host(arena({"@......"}), {.httpPort = 0});
        StockClient classic(host.port());
        classic.join("ann");
        SpectatorClient watcher;
        watcher.open(host.address(), SpectatorClient::Mode::Lockstep);
        QVERIFY(host.runUntil([&] { return watcher.view().world != nullptr; }));
        host.announce(words);
        QStringList parts;
        std::map<QString, int> seconds;
        for (host.run(1); host.firstRoom().notices().announcements().isShowing();) {
            const QString line = classic.state().message;
            QVERIFY(line.startsWith("Host: "));
            if (seconds[line]++ == 0)
                parts << line.mid(6);
            KZ_EVENTUALLY(watcher.view().tick == host.game().state().tick);
            QCOMPARE(watcher.view().notice, "Host: " + words);
            host.firstRoom().remove(*host.firstRoom().join("passer", {}, 0, 0));
            host.run(host.game().world().rules.tickRate);
        }
        QCOMPARE(parts.join(' '), words);
        QVERIFY(std::ranges::all_of(seconds, [](const auto& part) { return part.second >= 5; }));
    }
};

KZ_TEST_SUITE(EveningTest)
#include "evening_test.moc"
