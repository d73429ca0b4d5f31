#include "engine/world/formats/map_text.h"
#include "engine/world/generators.h"
#include "engine/world/regions.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace kz;

class GeneratorsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelIsConnectedAndWalled()
    {
        QVERIFY(rc::check([](uint32_t seed) {
            const auto upTo = [](int least, int most) {
                return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
            };
            const int most = *rc::gen::element(6, 20, 90);
            for (const GeneratorInfo& info : allGenerators) {
                const GeneratorOptions options{info.generator, upTo(2, most), upTo(1, most),
                                               seed,           upTo(0, 100),  upTo(0, 100)};
                const TerrainGrid terrain = generateLevel(options);
                RC_ASSERT(terrain.bounds() == (Area{0, 0, options.width, options.height}));
                RC_ASSERT(Regions(terrain, Walker::Mob).sizes().size() == 1U);
                if (options.width >= 3 && options.height >= 3) {
                    const QString rows = mapText(terrain);
                    const QString edge = QString(options.width, '#') + '\n';
                    RC_ASSERT(rows.startsWith(edge) && rows.endsWith(edge));
                    RC_ASSERT(rows.count("#\n#") == options.height - 1);
                }
            }
        }));
    }

    void theSeedDecidesTheLevel()
    {
        for (const GeneratorInfo& info : allGenerators) {
            const TerrainGrid terrain = generateLevel({info.generator, 255, 255, 7});
            QCOMPARE(Regions(terrain, Walker::Player).sizes().size(), 1U);
            QCOMPARE(generateLevel({info.generator, 255, 255, 7}), terrain);
            QVERIFY(generateLevel({info.generator, 255, 255, 8}) != terrain);
        }
    }

    void opennessAndSceneryDoWhatTheySay()
    {
        for (const GeneratorInfo& info : allGenerators) {
            const TerrainGrid tight = generateLevel({info.generator, 80, 40, 1, 0, 0});
            const TerrainGrid open = generateLevel({info.generator, 80, 40, 1, 100, 0});
            const TerrainGrid scenic = generateLevel({info.generator, 80, 40, 1, 50, 100});
            QVERIFY(open.count(Terrain::Floor) > tight.count(Terrain::Floor));
            QCOMPARE(open.count(Terrain::Water) + open.count(Terrain::Cover), 0);
            QVERIFY(scenic.count(Terrain::Water) > 0 && scenic.count(Terrain::Cover) > 0);
        }
    }
};

KZ_TEST_SUITE(GeneratorsTest)
#include "generators_test.moc"
