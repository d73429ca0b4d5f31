#include "engine/wire/spectator/world_additions.h"
#include "engine/wire/spectator/world_codec.h"
#include "engine/world/parameters.h"
#include "tests/support/paths.h"
#include "tests/support/random_world.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QRandomGenerator>

using namespace kz;

class WorldCodecTest : public QObject {
    Q_OBJECT

    static QByteArray encoded(const World& world, const World* known = nullptr)
    {
        ByteWriter writer;
        spectator::writeWorld(writer, world, known);
        return writer.bytes();
    }

    static std::optional<World> decoded(const QByteArray& bytes, const World* known = nullptr)
    {
        ByteReader reader(bytes);
        const SharedWorld world = spectator::readWorld(reader, known);
        return world ? std::optional(*world) : std::nullopt;
    }

private slots:
    void anyWorldArrivesWhateverIsKnown()
    {
        for (int seed = 0; seed < 60; ++seed) {
            const World world = test::randomWorld(seed);
            const World other = test::randomWorld(seed + 1);
            World edited = world;
            findParameter(ParameterGroup::Tile, u"like")->set(edited, seed % 8, seed % firstOwnTile);
            for (const World* known : std::array<const World*, 4>{nullptr, &world, &other, &edited})
                QVERIFY2(decoded(encoded(world, known), known) == world, qPrintable(QString::number(seed)));
        }
    }

    void knownTilesAreNotSentAgain()
    {
        const World small = test::randomWorld(1);
        World large = small;
        large.levels[0].terrain = TerrainGrid(200, 200);
        for (int step = 0; step < 200; ++step)
            large.levels[0].terrain.set({step, step}, large.tile(firstOwnTile));
        QCOMPARE(encoded(large, &large).size(), encoded(small, &small).size());
    }

    void aStrokeCostsOneDrawing()
    {
        World world = test::worldFrom("[[level]]\nmap = '...'");
        const qsizetype bare = encoded(world, &world).size();
        world.drawings = bundledDrawings();
        World drawnOn = world;
        drawnOn.drawings[70].pixels[9] ^= 1;
        QVERIFY(decoded(encoded(drawnOn, &world), &world) == drawnOn);
        QVERIFY(encoded(drawnOn, &world).size() < bare + 80);
        World undrawn = world;
        undrawn.drawings.resize(3);
        QVERIFY(!decoded(encoded(drawnOn, &world), &undrawn));
    }

    void aReaderOfFormatOneSeesWhatTilesAreLike()
    {
        const World world = test::randomWorld(2);
        const QByteArray bytes = encoded(world);
        ByteReader reader(bytes);
        const SharedWorld seen = spectator::readWorld(reader, nullptr, spectator::WorldExtent::FormatOne);
        QVERIFY(seen && reader.more());
        QCOMPARE(seen->format(), 1);
        QVERIFY(seen->levels[0].terrain.cells() == world.levels[0].terrain.cells());
    }

    void recordsAreAsDocumentedAndMayGrow()
    {
        World world = test::worldFrom("[[level]]\nmap = '...'");
        const QByteArray plain = encoded(world);
        world.teams = {{"A", 1}};
        QCOMPARE(encoded(world), plain + QByteArray::fromHex("05 04 0141 0002"));
        // A record of kind 63, then the team with a number and a text under unknown tags.
        QVERIFY(decoded(plain + QByteArray::fromHex("3f 02 ffff  05 09 0141 7c05 7d0178 0002")) == world);
    }

    void aDamagedWorldIsRefusedOrSound()
    {
        QRandomGenerator random(7);
        int accepted = 0;
        for (int seed = 0; seed < 20; ++seed) {
            const QByteArray whole = encoded(test::randomWorld(seed));
            for (int trial = 0; trial < 50; ++trial) {
                QByteArray bytes = whole;
                const auto at = static_cast<qsizetype>(random() % bytes.size());
                bytes[at] = static_cast<char>(random());
                const auto world = decoded(bytes);
                if (!world)
                    continue;
                ++accepted;
                QVERIFY(spectator::hasSoundTiles(*world));
                for (const Parameter& row : allParameters(2)) {
                    for (int index = 0; index < countOf(*world, row.group); ++index) {
                        const ParameterValue value = row.value(*world, index);
                        QVERIFY(!std::holds_alternative<int>(value) || row.allows(std::get<int>(value)));
                    }
                }
            }
        }
        QVERIFY(accepted > 0 && accepted < 1000);
    }

    void cellsMustAgreeWithTheirTiles()
    {
        World world = test::bundledWorld(test::fixturePath("worlds/format-2.kzworld"));
        world.tiles[0].like = Terrain::Water;
        QVERIFY(!decoded(encoded(world)));
        world.tiles.clear();
        QVERIFY(!decoded(encoded(world)));
    }
};

KZ_TEST_SUITE(WorldCodecTest)
#include "world_codec_test.moc"
