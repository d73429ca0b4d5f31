#include "app/studio/document/world_patch.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QRandomGenerator>
#include <QTest>

using namespace kz;

namespace {

// A world with fields that WorldPatch has never heard of, at each depth.

struct RicherGrid : TerrainGrid {
    using TerrainGrid::TerrainGrid;
    std::vector<int> secondLayer;

    bool operator==(const RicherGrid&) const = default;
};

struct RicherLevel {
    QString name;
    RicherGrid terrain;
    int music = 0;

    bool operator==(const RicherLevel&) const = default;
};

struct RicherWorld {
    std::vector<int> teams;
    std::vector<RicherLevel> levels;

    bool operator==(const RicherWorld&) const = default;
};

void editAtRandom(RicherWorld& world, QRandomGenerator& random)
{
    const auto below = [&](size_t limit) { return random.bounded(static_cast<int>(limit)); };
    const int index = below(world.levels.size());
    RicherLevel& level = world.levels[index];
    switch (below(9)) {
    case 0: world.teams.push_back(below(100)); break;
    case 1: level.music = below(100); break;
    case 2: level.terrain.secondLayer.push_back(below(100)); break;
    case 3: level.terrain.set({below(4), below(4)}, allTerrains[below(allTerrains.size())].terrain); break;
    case 4: level.terrain = RicherGrid(2 + below(3), 1 + below(3)); break;
    case 5: level.name = QString::number(below(6)); break;
    case 6: std::swap(level, world.levels.back()); break;
    case 7: world.levels.push_back(level); break;
    default:
        if (world.levels.size() > 1)
            world.levels.erase(world.levels.begin() + index);
    }
}

} // namespace

class WorldPatchTest : public QObject {
    Q_OBJECT

private slots:
    void fieldsThatItDoesNotKnowAreUndoneAndRedone()
    {
        QRandomGenerator random(12);
        RicherWorld before{.teams = {1}, .levels = {{"First", RicherGrid(4, 4), 7}}};
        for (int step = 0; step < 2000; ++step) {
            RicherWorld after = before;
            for (int edit = 0; edit <= step % 3; ++edit)
                editAtRandom(after, random);
            QVERIFY(WorldPatch(before, after).appliedTo(before) == after);
            QVERIFY(WorldPatch(after, before).appliedTo(after) == before);
            before = after;
        }
    }

    void aStrokeOnTheLargestLevelStoresOnlyItsCells()
    {
        World before = test::bundledWorld("keep");
        before.levels[1].terrain = TerrainGrid(maxLevelSide, maxLevelSide);
        World after = before;
        for (int place = 0; place < maxLevelSide; ++place)
            after.levels[1].terrain.set({place, place}, Terrain::Water);
        const WorldPatch patch(before, after);
        QCOMPARE(patch.storedCells(), size_t(maxLevelSide));
        QCOMPARE(patch.storedParts(), size_t(0));
        QCOMPARE(patch.appliedTo(before), after);
    }

    void movingAndRenamingLevelsStoresNoGrid()
    {
        const World before = test::bundledWorld("keep");
        World after = before;
        after.levels[2].terrain.set({0, 0}, Terrain::Water);
        after.levels[1].name = "Renamed";
        std::swap(after.levels[0], after.levels[2]);
        const WorldPatch patch(before, after);
        QCOMPARE(patch.storedCells(), size_t(1));
        QCOMPARE(patch.storedParts(), size_t(1));
        QCOMPARE(patch.appliedTo(before), after);
    }
};

KZ_TEST_SUITE(WorldPatchTest)
#include "world_patch_test.moc"
