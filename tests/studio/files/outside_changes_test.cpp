#include "tests/studio/files/file_suite.h"

#include <QSignalSpy>

using namespace kz;
using namespace kz::test;

class OutsideChangesTest : public FileSuite {
    Q_OBJECT

private slots:
    void anOutsideChangeIsReloadedUndoably()
    {
        const QSignalSpy resets(&m_studio->document, &WorldDocument::wasReset);
        changeOutside(arenaWith("11"));
        QTRY_COMPARE_WITH_TIMEOUT(m_studio->health(), 11, patienceMs);
        writeAll(path(), arenaWith("oops"));
        awaitBanner("was not reloaded. Line 4");
        writeAll(path(), arenaWith("12"));
        QTRY_COMPARE_WITH_TIMEOUT(m_studio->health(), 12, patienceMs);
        QVERIFY(m_studio->document.isClean() && resets.isEmpty() && m_studio->banner->text().isEmpty());
        m_studio->document.undoStack()->undo();
        QCOMPARE(m_studio->health(), 11);
    }

    void aRepairedFileTakesItsWarningAway()
    {
        const QByteArray sound = readAll(path());
        m_studio->setHealth(7);
        writeAll(path(), arenaWith("oops"));
        awaitBanner("was not reloaded");
        writeAll(path(), sound);
        KZ_EVENTUALLY(m_studio->banner->text().isEmpty());
        QCOMPARE(m_studio->health(), 7);
    }

    void anOutsideChangeToUnsavedWorkAsks()
    {
        m_studio->setHealth(7);
        changeOutside(arenaWith("11"));
        awaitBanner("you have unsaved changes");
        QCOMPARE(m_studio->health(), 7);
        click(m_studio->banner, "Reload");
        QCOMPARE(m_studio->health(), 11);
        m_studio->document.undoStack()->undo();

        changeOutside("# Theirs\r\n" + arenaWith("12"));
        awaitBanner("you have unsaved changes");
        click(m_studio->banner, "Keep Mine");
        m_studio->trigger("file.save");
        QCOMPARE(readAll(path()), "# Theirs\r\n" + arenaWith("7") + "\r\n");
    }

    void savingOverAnUnseenChangeAsks()
    {
        m_studio->setHealth(7);
        changeOutside(arenaWith("11"));
        m_studio->trigger("file.save", {pressing("Cancel")});
        QCOMPARE(readAll(path()), arenaWith("11"));
        m_studio->trigger("file.save", {pressing("Replace")});
        QVERIFY(readAll(path()).contains("health = 7"));
    }

    void aDeletedFileCanBeSavedAgain()
    {
        QVERIFY(QFile::remove(path()));
        awaitBanner("deleted or moved");
        QVERIFY(!m_studio->document.isClean());
        click(m_studio->banner, "Save");
        QCOMPARE(readAll(path()), arenaText);
    }
};

KZ_TEST_SUITE(OutsideChangesTest)
#include "outside_changes_test.moc"
