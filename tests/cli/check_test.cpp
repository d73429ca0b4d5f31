#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace kz::test;

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void listsTheLevelsOfATextMap()
    {
        const ProgramResult result =
            runKillzone({"check", fixturePath("awkward/уровень один.txt"), "--json"});
        QCOMPARE(result.status, 0);
        QCOMPARE(
            result.json()["levels"].toArray(),
            (QJsonArray{QJsonObject{{"name", "уровень один"}, {"width", 8}, {"height", 5}, {"walls", 24}}}));
    }

    void anErrorGivesItsLineAndStatusOne()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("typo.kzworld");
        writeAll(path, "format = 1\n[[level]]\nmap = '..'\n[[level.spawn]]\nwhat = 'Gobblin'\n");
        const ProgramResult result = runKillzone({"check", path, "--json"});
        QCOMPARE(result.status, 1);
        const QJsonObject problem = result.json()["problems"].toArray().at(0).toObject();
        QCOMPARE(problem["severity"].toString(), "error");
        QCOMPARE(problem["line"].toInt(), 5);
        QVERIFY(problem["message"].toString().contains("Gobblin"));
    }

    void wrongUsageIsStatusTwo()
    {
        QCOMPARE(runKillzone({}).status, 2);
        QCOMPARE(runKillzone({"check"}).status, 2);
        QCOMPARE(runKillzone({"cheque", "keep"}).status, 2);
        QCOMPARE(runKillzone({"check", "--help"}).status, 0);
        QCOMPARE(runKillzone({"check", "no-such-file"}).status, 1);
    }
};

KZ_TEST_SUITE(CheckTest)
#include "check_test.moc"
