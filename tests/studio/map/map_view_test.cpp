#include "app/studio/map/map_view.h"
#include "app/studio/map/sprites.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QtWidgets>

using namespace kz;

class MapViewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MapView> m_view;

    void wheel(QPointF point, QPoint pixels, QPoint angle, Qt::KeyboardModifiers keys)
    {
        QWheelEvent event(point, point, pixels, angle, {}, keys, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(m_view.get(), &event);
    }

private slots:
    void init()
    {
        m_view = std::make_unique<MapView>();
        m_view->setTerrain({}, TerrainGrid(255, 255, Terrain::Cover));
        m_view->resize(700, 560);
        m_view->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_view.get(), kz::test::patienceMs));
    }

    void cleanup() { m_view.reset(); }

    void staysFittedUntilMoved()
    {
        QCOMPARE(m_view->visibleArea(), m_view->terrain().bounds());
        QCOMPARE(m_view->cellSize(), 2.0);
        m_view->setTerrain({}, TerrainGrid(40, 20));
        QCOMPARE(m_view->cellSize(), 17.0);
        m_view->zoomIn();
        const double zoomed = m_view->cellSize();
        m_view->resize(400, 300);
        QCOMPARE(m_view->cellSize(), zoomed);
    }

    void zoomKeepsTheCellUnderThePointerEvenInSmallSteps()
    {
        const QPointF point(201, 151);
        const Cell cell = m_view->cellAt(point);
        for (int step = 0; step < 100; ++step)
            wheel(point, {}, {0, 12}, Qt::ControlModifier);
        QVERIFY(m_view->cellSize() > 15);
        QCOMPARE(m_view->cellAt(point), cell);
    }

    void aPinchZoomsAboutTheFingers()
    {
        const QPointF point(201, 151);
        m_view->setCellSize(10);
        const Cell cell = m_view->cellAt(point);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, point,
                                  point, point, 0.5, {});
        QCoreApplication::sendEvent(m_view.get(), &pinch);
        QCOMPARE(m_view->cellSize(), 15.0);
        QCOMPARE(m_view->cellAt(point), cell);
    }

    void theMiddleButtonAndATouchpadPan()
    {
        const QPointF before = m_view->fromMap({});
        QTest::mousePress(m_view->windowHandle(), Qt::MiddleButton, {}, {100, 100});
        QTest::mouseMove(m_view->windowHandle(), {130, 110});
        QTest::mouseRelease(m_view->windowHandle(), Qt::MiddleButton, {}, {130, 110});
        wheel({9, 9}, {5, -7}, {40, -56}, {});
        QCOMPARE(m_view->fromMap({}), before + QPointF(35, 3));
        m_view->panBy({1e6, 1e6});
        QVERIFY(!m_view->visibleArea().isEmpty());
    }

    void cellsAreDrawnWhereTheyAreSaidToBeAtAnyZoom()
    {
        for (const int side : {1, 3, 8, 21, 96}) {
            m_view->setCellSize(side);
            m_view->centreOn({100.3, 7.7});
            const QImage cell = m_view->grab(m_view->rectOf(Cell{100, 7}).toRect()).toImage();
            QCOMPARE(cell.convertToFormat(QImage::Format_RGB32),
                     sprite(appearanceOfTerrain(Terrain::Cover), side).convertToFormat(QImage::Format_RGB32));
        }
    }

    void everyGlyphHasAShapeOfItsOwnAndStaysCrispWhenDoubled()
    {
        QList<QImage> shapes;
        for (size_t index = 0; index < glyphNames.size(); ++index) {
            const QImage small = sprite(appearanceOfGlyph(static_cast<Glyph>(index), 0x808080), 8);
            QCOMPARE(sprite(appearanceOfGlyph(static_cast<Glyph>(index), 0x808080), 32),
                     small.scaled(32, 32));
            QVERIFY2(!shapes.contains(small.createAlphaMask()), glyphNames[index]);
            shapes << small.createAlphaMask();
        }
    }
};

KZ_TEST_SUITE(MapViewTest)
#include "map_view_test.moc"
