#include "app/studio/document/world_document.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QSignalSpy>
#include <QUndoStack>

using namespace kz;

class WorldDocumentTest : public QObject {
    Q_OBJECT

    const World m_keep = test::bundledWorld("keep");
    const Parameter& m_health = *findParameter(ParameterGroup::Mob, u"health");

private slots:
    void aDragIsOneStepAndDropsItselfWhereItBegan()
    {
        WorldDocument document(m_keep);
        document.setParameter(m_health, 0, 60);
        for (const int value : {70, 80, 60})
            document.setParameter(m_health, 0, value, Step::Continue);
        QCOMPARE(document.undoStack()->count(), 1);
        document.setParameter(m_health, 0, 90, Step::Continue);
        document.endStep();
        document.setParameter(m_health, 0, 95, Step::Continue);
        QCOMPARE(document.undoStack()->count(), 3);
        QCOMPARE(document.undoStack()->undoText(), "Change Goblin health");
        document.undoStack()->setIndex(1);
        QCOMPARE(document.world().mobs[0].health, 60);
    }

    void aSaveInMidDragStaysTheCleanState()
    {
        WorldDocument document(m_keep);
        document.setParameter(m_health, 0, 60, Step::Continue);
        document.setClean();
        document.setParameter(m_health, 0, 70, Step::Continue);
        QVERIFY(!document.isClean());
        document.undoStack()->undo();
        QVERIFY(document.isClean());
        QCOMPARE(document.world().mobs[0].health, 60);
    }

    void parametersStayWithinWhatAFileAllows()
    {
        WorldDocument document(m_keep);
        document.setParameter(*findParameter(ParameterGroup::Rules, u"rounds"), 0, 4);
        document.setParameter(m_health, 0, -5);
        QCOMPARE(document.world().rules.rounds, 5);
        QCOMPARE(document.world().mobs[0].health, 1);
        const Parameter& shortest = *findParameter(ParameterGroup::Mob, u"step_ms");
        document.setParameter(shortest, 0, 2000, Step::Continue);
        QCOMPARE(document.world().mobs[0].stepMaxMs, 2000);
        document.setParameter(shortest, 0, 500, Step::Continue);
        QCOMPARE(document.world().mobs[0].stepMaxMs, m_keep.mobs[0].stepMaxMs);
    }

    void replacingIsUndoneAndResettingIsNot()
    {
        WorldDocument document(m_keep);
        const SharedWorld held = document.sharedWorld();
        const QSignalSpy changes(&document, &WorldDocument::changed);
        document.replace("Reload", m_keep);
        QCOMPARE(changes.size(), 0);
        document.replace("Reload", test::bundledWorld("classic"));
        QCOMPARE(*held, m_keep);
        document.undoStack()->undo();
        QCOMPARE(document.world(), m_keep);
        document.reset(test::bundledWorld("classic"));
        QCOMPARE(changes.size(), 3);
        QVERIFY(document.isClean() && document.undoStack()->count() == 0);
    }
};

KZ_TEST_SUITE(WorldDocumentTest)
#include "world_document_test.moc"
