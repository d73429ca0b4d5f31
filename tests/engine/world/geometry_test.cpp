#include "engine/world/geometry.h"
#include "tests/support/suite.h"

using namespace kz;

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void roomsTileALevelFromTheTopLeft()
    {
        QCOMPARE(pageAround({39, 19}), (Area{0, 0, 40, 20}));
        QCOMPARE(pageAround({40, 20}), (Area{40, 20, 40, 20}));
    }

    void disjointAreasShareNothing()
    {
        QVERIFY((Area{0, 0, 4, 4}.intersected({4, 0, 2, 2}).isEmpty()));
        QCOMPARE((Area{0, 0, 4, 4}.intersected({3, -1, 5, 3})), (Area{3, 0, 1, 2}));
    }
};

KZ_TEST_SUITE(GeometryTest)
#include "geometry_test.moc"
