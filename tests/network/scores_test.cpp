#include "engine/host/scores/score_keeper.h"
#include "engine/host/scores/score_store.h"
#include "engine/view/score_lines.h"
#include "engine/view/stream/receiver.h"
#include "engine/wire/framing.h"
#include "engine/wire/stream/update.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QSqlQuery>

using namespace kz;
using namespace kz::test;

namespace {

Ranking rankingAfter(const std::vector<Bout>& bouts, const QString& path = {})
{
    ScoreStore store(path);
    return store.open() || store.record(bouts) ? Ranking() : store.ranking().value();
}

/// A look at a database that does not go through the store.
class Outsider {
public:
    explicit Outsider(const QString& path)
    {
        QSqlDatabase::addDatabase("QSQLITE", "outsider").setDatabaseName(path);
    }
    ~Outsider() { QSqlDatabase::removeDatabase("outsider"); }
    Q_DISABLE_COPY_MOVE(Outsider)

    QVariant operator()(const QString& statement) const
    {
        QSqlQuery query(statement, QSqlDatabase::database("outsider"));
        return query.next() ? query.value(0) : QVariant();
    }
};

} // namespace

class ScoresTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void onlyFightsBetweenTwoNamesAreRated()
    {
        QCOMPARE(ratingGain(1000, 1000), 16.0);
        QCOMPARE(ratingGain(1400, 1000), 32.0 / 11);
        QCOMPARE(ratingGain(1000, 1400), 320.0 / 11);
        const Ranking ranking =
            rankingAfter({{"ann", "bob", 1}, {"ann", "", 2}, {"", "ann"}, {"ann", "ann", 1}, {"", ""}});
        QCOMPARE(ranking, (Ranking{{"ann", 1016, 3, 2, 2}, {"bob", 984, 0, 1, 0}}));
    }

    void aVersionOneFileIsReadAndAddedTo()
    {
        writeAll(path(), readAll(fixturePath("scores/version-1.sqlite")));
        QCOMPARE(rankingAfter({{"ann", "", 3}}, path()),
                 (Ranking{{"ann", 1030.5, 13, 3, 7}, {"Zoë", 1000, 2, 0, 2}, {"bob", 969.5, 1, 9, 1}}));
    }

    void migratingKeepsEveryRowAndANewSeasonPutsThemAway()
    {
        writeAll(path(), readAll(fixturePath("scores/version-1.sqlite")));
        const QString dump =
            "SELECT group_concat(name || rating || kills || deaths || best_streak || last_fight) FROM ";
        const Outsider outsider(path());
        const QVariant released = outsider(dump + "players");
        ScoreStore store(path());
        QVERIFY(!store.open());
        QCOMPARE(outsider("PRAGMA user_version"), 2);
        QCOMPARE(outsider(dump + "players"), released);
        QVERIFY(!store.endSeason());
        QVERIFY(store.ranking()->empty());
        QCOMPARE(outsider(dump + "past_seasons"), released);
    }

    void aVersionTwoFileIsReadAndAddedTo()
    {
        writeAll(path(), readAll(fixturePath("scores/version-2.sqlite")));
        QCOMPARE(rankingAfter({{.winner = "Zoë", .isMatch = true}}, path()),
                 (Ranking{{"ann", 1016, 1, 0, 1, 1}, {"Zoë", 984, 0, 1, 0, 3}}));
        QCOMPARE(Outsider{path()}("SELECT count(*) FROM past_seasons"), 3);
    }

    void aNameBeyondTheBestHundredIsGivenItsRank()
    {
        std::vector<Bout> bouts{{"", "last"}};
        while (bouts.size() <= 150)
            bouts.push_back({QString::number(bouts.size()), "", 1});
        ScoreStore store({});
        QVERIFY(!store.open() && !store.record(bouts));
        QCOMPARE(store.ranking({"last", "1", "stranger"})->back().farRank, 151);
        QCOMPARE(store.ranking({"99"})->back().farRank, 1);
    }

    void aFileThatIsNotOursToChangeIsLeftAlone_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("cause");
        QTest::newRow("later") << "PRAGMA user_version = 3"
                               << "later release";
        QTest::newRow("foreign") << "PRAGMA application_id = 1"
                                 << "other program";
        QTest::newRow("no database") << ""
                                     << "not a database";
    }

    void aFileThatIsNotOursToChangeIsLeftAlone()
    {
        QFETCH(const QString, statement);
        QFETCH(const QString, cause);
        writeAll(path(), statement.isEmpty() ? QByteArray(5000, 'x')
                                             : readAll(fixturePath("scores/version-1.sqlite")));
        if (!statement.isEmpty())
            Outsider{path()}(statement);
        const QByteArray before = readAll(path());
        {
            ScoreKeeper keeper(m_folder->path());
            Heard heard(keeper);
            keeper.record({{"cy", "", 1}});
            QVERIFY(waitUntil([&] { return heard.ranking == Ranking{{"cy", 1000, 1, 0, 1}}; }));
            QCOMPARE(heard.failures.size(), 1);
            QVERIFY2(heard.failures.first().contains(cause), qPrintable(heard.failures.first()));
        }
        QCOMPARE(readAll(path()), before);
    }

    void twoKeepersShareAFolderAndLoseNothing()
    {
        {
            ScoreKeeper one(m_folder->path());
            ScoreKeeper other(m_folder->path());
            Heard heard(one);
            other.start();
            one.record(std::vector<Bout>(300, {"ann", "bob", 1}));
            other.record(std::vector<Bout>(200, {"ann", "bob", 1}));
            QVERIFY(waitUntil([&] { return !heard.ranking.empty() && heard.ranking[0].kills == 500; }));
            other.record({{"ann", "", 1}});
        }
        const Ranking kept = rankingAfter({}, path());
        QCOMPARE(kept.at(0).kills, 501);
        QCOMPARE(kept.at(0).rating + kept.at(1).rating, 2 * firstRating);
    }

    void fightsWaitWhileTheFileIsLocked()
    {
        rankingAfter({}, path());
        const Outsider outsider(path());
        outsider("BEGIN IMMEDIATE");
        ScoreKeeper keeper(m_folder->path());
        Heard heard(keeper);
        keeper.record({{"ann", "", 1}});
        QVERIFY(waitUntil([&] { return !heard.failures.isEmpty(); }));
        outsider("COMMIT");
        QVERIFY(waitUntil([&] { return !heard.ranking.empty(); }));
        QCOMPARE(outsider("SELECT kills FROM players").toInt(), 1);
    }

    void fightsThatAreStillWaitingAtTheEndAreReported()
    {
        rankingAfter({}, path());
        const Outsider outsider(path());
        outsider("BEGIN IMMEDIATE");
        ScoreKeeper keeper(m_folder->path());
        keeper.start();
        keeper.record({{"ann", "", 1}, {"bob", "", 1}});
        QVERIFY(keeper.stop().contains("are lost: 2 (database is locked"));
    }

    void aFileThatCannotBeMadeAtFirstGetsEveryFightOnceItCan()
    {
        const QString folder = m_folder->filePath("data");
        writeAll(folder, "in the way");
        ScoreKeeper keeper(folder);
        Heard heard(keeper);
        keeper.record({{"ann", "", 1}});
        KZ_EVENTUALLY(!heard.ranking.empty());
        QFile::remove(folder);
        keeper.record({{"ann", "", 2}});
        QCOMPARE(keeper.stop(), "");
        QCOMPARE(rankingAfter({}, ScoreKeeper::pathIn(folder)), (Ranking{{"ann", 1000, 2, 0, 2}}));
    }

    void aDeletedFileIsReportedAndMadeAgain()
    {
        ScoreKeeper keeper(m_folder->path());
        Heard heard(keeper);
        keeper.record({{"ann", "", 1}});
        KZ_EVENTUALLY(!heard.ranking.empty());
        if (!QFile::remove(path()))
            QSKIP("This system lets nobody delete a file that is open");
        keeper.record({{"bob", "", 1}});
        KZ_EVENTUALLY(!heard.failures.isEmpty());
        QCOMPARE(keeper.stop(), "");
        QCOMPARE(rankingAfter({}, path()), (Ranking{{"bob", 1000, 1, 0, 1}}));
    }

    void theNamesLongestUnseenAreForgottenButNotTheRanked()
    {
        rankingAfter({{"champion", "loser", 1}}, path());
        const Outsider outsider(path());
        outsider("UPDATE players SET last_fight = 1");
        std::vector<Bout> crowd;
        while (crowd.size() < ScoreStore::mostNames + 50)
            crowd.push_back({QString::number(crowd.size()), "", 1});
        QCOMPARE(rankingAfter(crowd, path()).at(0).name, "champion");
        QCOMPARE(outsider("SELECT count(*) FROM players").toInt(), ScoreStore::mostNames);
        QCOMPARE(outsider("SELECT count(*) FROM players WHERE name = 'loser'").toInt(), 0);
    }

    void anyNameStaysTextAndFitsALine()
    {
        const QString name = "Zoë'); DROP TABLE players;--";
        Ranking ranking = rankingAfter({{name, "007", 1}});
        QCOMPARE(ranking.at(0).name, name);
        QCOMPARE(ranking.at(1).name, "007");
        ranking[0].kills = 1'234'567;
        ranking[0].deaths = 45'678;
        const auto lines = scoreLines(rankingTable(ranking));
        QCOMPARE(lines.size(), 9U);
        QCOMPARE(lines[0], "  NAME           ELO KILLS DEATHS BEST");
        QCOMPARE(lines[1], "1 Zoe'); DROP T 1016    1M    45k    1");
    }

    void aStreamPlayerSeesWhatAnEarlierGameLeft()
    {
        const World world = arena({"@M"}, feeble + still);
        {
            SteppedHost host(world, {.dataFolder = m_folder->path()});
            StockClient ann(host.port());
            ann.join("ann");
            host.run(1);
            QVERIFY(ann.move('r').fought);
        }
        SteppedHost host(world, {.dataFolder = m_folder->path()});
        RawClient bob(host.port());
        bob.send('\0' + toFrame(encode(stream::Hello{.name = "bob"})));
        stream::Receiver receiver;
        FrameSplitter frames(stream::maxBudget);
        const auto row = [&](int place) {
            return receiver.picture().lines[stream::FirstScoreLine + place].text.simplified();
        };
        QVERIFY(host.runUntil([&] {
            frames.append(bob.socket.readAll());
            while (const auto frame = frames.next()) {
                if (const QByteArray payload = fromFrame(*frame).value(); stream::isUpdate(payload))
                    receiver.take(payload);
                stream::Report report = receiver.report();
                report.wantsScores = true;
                bob.send(toFrame(encode(report)));
            }
            return row(1) == "1 ann 1000 1 0 1" && row(2) == "2 bob 1000 0 0 0";
        }));
    }

private:
    /// Starts a keeper, and holds what it says.
    struct Heard {
        explicit Heard(ScoreKeeper& keeper)
        {
            connect(&keeper, &ScoreKeeper::rankingChanged, &context,
                    [this](const Ranking& best) { ranking = best; });
            connect(&keeper, &ScoreKeeper::failed, &context,
                    [this](const QString& text) { failures << text; });
            keeper.start();
        }

        Ranking ranking;
        QStringList failures;
        QObject context;
    };

    QString path() const { return ScoreKeeper::pathIn(m_folder->path()); }

    std::optional<QTemporaryDir> m_folder;
};

KZ_TEST_SUITE(ScoresTest)
#include "scores_test.moc"
