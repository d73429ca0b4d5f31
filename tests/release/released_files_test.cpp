#include "engine/host/scores/score_store.h"
#include "engine/record/recording.h"
#include "engine/record/verify.h"
#include "tests/release/capture.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace kz;
using namespace kz::test;

class ReleasedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordingVerifies_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("ticks");
        QTest::addColumn<int>("edits");
        QTest::newRow("classic") << fixturePath("recordings/format-1.kzrec") << 1700 << 2;
        QTest::newRow("keep") << releasedPath("keep.kzrec") << 1803 << 2;
        QTest::newRow("every rule") << releasedPath("every-rule.kzrec") << 309 << 1;
        QTest::newRow("seven games") << fixturePath("recordings/rules-2.kzrec") << 2476 << 6;
        QTest::newRow("bounded search") << fixturePath("recordings/rules-2-heavy.kzrec") << 75 << 0;
    }

    void aRecordingVerifies()
    {
        QFETCH(const QString, path);
        QString error;
        const auto recording = record::Recording::open(path, error);
        QVERIFY2(recording, qPrintable(error));
        QVERIFY(recording->wasClosed());
        QCOMPARE(recording->damage(), "");
        const record::Verdict verdict = record::verify(*recording);
        QCOMPARE(verdict.failure, "");
        QTEST(static_cast<int>(verdict.ticks), "ticks");
        QTEST(verdict.edits, "edits");
    }

    void theScoreDatabaseOpensWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("scores.sqlite");
        writeAll(path, readAll(releasedPath("scores.sqlite")));
        {
            ScoreStore store(path);
            QVERIFY(!store.open());
            QCOMPARE(store.ranking().value_or(Ranking()), (Ranking{{"Bot8", 1059.72015920744, 12, 5, 5},
                                                                   {"Bot3", 1048.5069962450564, 21, 16, 3},
                                                                   {"Bot6", 1032.0569303189652, 5, 0, 5},
                                                                   {"Bot5", 1028.5701566324396, 23, 16, 6},
                                                                   {"Zoë", 1024.6316725184568, 6, 4, 4},
                                                                   {"Bot2", 1013.9781123477719, 6, 0, 6},
                                                                   {"Bot1", 956.6676193949598, 15, 15, 10},
                                                                   {"Bot4", 942.4659475393046, 5, 10, 2},
                                                                   {"Bot7", 893.4024057956063, 10, 21, 3}}));
        }

        // Only the file shows when each name last fought, which decides who is forgotten first.
        QStringList lastFights;
        {
            QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "released");
            database.setDatabaseName(path);
            QVERIFY(database.open());
            for (QSqlQuery rows("SELECT last_fight FROM players ORDER BY name", database); rows.next();)
                lastFights << rows.value(0).toString();
        }
        QSqlDatabase::removeDatabase("released");
        QCOMPARE(lastFights.join(' '), "1798208666 1798208633 1798208663 1798208666 1798208665 1798208663 "
                                       "1798208666 1798208658 1798208650");
    }
};

KZ_TEST_SUITE(ReleasedFilesTest)
#include "released_files_test.moc"
