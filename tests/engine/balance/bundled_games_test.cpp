#include "engine/balance/matches/verdict.h"
#include "engine/balance/playtest.h"
#include "engine/balance/solver.h"
#include "engine/import/world_or_map.h"
#include "engine/world/cells.h"
#include "engine/world/formats/world_file.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::test;

namespace {

/// A row for each bundled world that has a match.
void addBundledGames()
{
    QTest::addColumn<QString>("name");
    for (const QString& name : bundledWorldNames()) {
        if (bundledWorld(name).match)
            QTest::newRow(qPrintable(name)) << name;
    }
}

bool fitsAnAtariLine(const QString& text)
{
    constexpr int lineWidth = 39;
    return text.size() <= lineWidth &&
           std::ranges::all_of(text, [](QChar c) { return c >= ' ' && c <= '~'; });
}

} // namespace

class BundledGamesTest : public QObject {
    Q_OBJECT

private slots:
    void eachSuitsEightAtaris_data() { addBundledGames(); }

    void eachSuitsEightAtaris()
    {
        QFETCH(QString, name);
        const LoadedWorld loaded = loadAndCheckWorld(name);
        for (const Problem& problem : loaded.problems)
            QVERIFY2(problem.severity == Severity::Note, qPrintable(problem.message));
        const World world = bundledWorld(name);
        QCOMPARE(world.rules.tickRate, 20);
        QVERIFY(world.rules.stepsPerSecond > 0 && world.rules.maxPlayers >= 8);
        QVERIFY2(!world.about.isEmpty() && fitsAnAtariLine(world.about), qPrintable(world.about));
        for (int mob = 0; mob < std::ssize(world.mobs); ++mob) {
            const double wanted = targetOf(world.mobs[mob]).value_or(-1);
            QVERIFY2(std::abs(winChance(world, {.opponent = mob}) - wanted) < 0.05,
                     qPrintable(world.mobs[mob].name));
        }
        for (const TileType& tile : world.tiles)
            QVERIFY2(fitsAnAtariLine(tile.says), qPrintable(tile.says));
    }

    void twoTeamsGetMirroredGround()
    {
        for (const char* name : {"flags", "hangars"}) {
            const World world = bundledWorld(name);
            const Level& level = world.levels.at(0);
            const int width = level.terrain.bounds().width;
            forEachCell(level.terrain.bounds(), [&](Cell cell) {
                QCOMPARE(level.terrain.at(cell), level.terrain.at({width - 1 - cell.x, cell.y}));
            });
            for (const Spawn& spawn : level.spawns) {
                Area mirrored = level.areaOf(spawn);
                mirrored.x = width - mirrored.x - mirrored.width;
                const auto isTwin = [&](const Spawn& other) {
                    return other.area == mirrored && other.count == spawn.count &&
                           other.respawnMs == spawn.respawnMs;
                };
                QVERIFY2(std::ranges::any_of(level.spawns, isTwin), qPrintable(spawn.what));
            }
        }
    }

    void botsWinInMinutesAndSeldomDieOnArrival_data() { addBundledGames(); }

    void botsWinInMinutesAndSeldomDieOnArrival()
    {
        QFETCH(QString, name);
        const SharedWorld world = shared(bundledWorld(name));
        const PlaytestResult result =
            runPlaytest(world, {.seconds = usualCutOff(*world), .games = 3, .bots = 4, .wholeMatches = true});
        const MatchVerdict verdict = verdictOn(*world, result.played);
        QCOMPARE(verdict.matches, 3);
        QCOMPARE(verdict.cutOff, 0);
        QVERIFY(verdict.noWinner <= 1);
        const double seconds = verdict.medianSeconds.value;
        QVERIFY2(seconds > 20 && seconds < 400, qPrintable(QString::number(seconds)));
        QVERIFY(result.allBots().spawnDeathShare() < 0.1);
    }
};

KZ_TEST_SUITE(BundledGamesTest)
#include "bundled_games_test.moc"
