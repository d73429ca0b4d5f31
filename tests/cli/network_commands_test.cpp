#include "tests/support/program.h"
#include "tests/support/server_process.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTcpServer>

using namespace kz::test;

namespace {

QList<QJsonObject> jsonLines(const QByteArray& output)
{
    QList<QJsonObject> lines;
    for (const QByteArray& line : output.trimmed().split('\n'))
        lines << QJsonDocument::fromJson(line).object();
    return lines;
}

} // namespace

class NetworkCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_host.serve({"keep", "--seed", "1", "--bots", "2"});
        const QRegularExpression expected(
            R"(^listening game 127.0.0.1:\d+\nlistening short \S+\nlistening http \S+\nlistening tnfs \S+\nready\n$)");
        QVERIFY2(m_host.output().contains(expected), qPrintable(m_host.output()));
        m_address = m_host.address();
    }

    void cleanupTestCase() { QVERIFY(m_host.stopsWell()); }

    void watchPrintsEveryTickWithItsBytes_data()
    {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("deltas") << QStringList();
        QTest::newRow("lockstep") << QStringList{"--lockstep"};
    }

    void watchPrintsEveryTickWithItsBytes()
    {
        QFETCH(QStringList, flags);
        const ProgramResult result =
            runKillzone(QStringList{"watch", m_address, "--json", "--frames", "12"} + flags);
        QCOMPARE(result.status, 0);
        const QList<QJsonObject> frames = jsonLines(result.output);
        QCOMPARE(frames.size(), 12);
        int bytesSoFar = 0;
        for (int index = 0; index < frames.size(); ++index) {
            const QJsonObject& frame = frames[index];
            QCOMPARE(frame["tick"].toInt(), frames[0]["tick"].toInt() + index);
            const QJsonObject entity = frame["entities"].toArray().first().toObject();
            for (const char* key : {"id", "name", "kind", "level", "x", "y", "health"})
                QVERIFY2(entity.contains(key), key);
            QJsonObject self;
            for (const QJsonValue client : frame["clients"].toArray())
                self = client["name"] == "Spectator" ? client.toObject() : self;
            if (index > 0)
                QCOMPARE(self["bytes_out"].toInt(), bytesSoFar);
            bytesSoFar += frame["bytes"].toInt();
        }
    }

    void botsKeepToTheirBudget()
    {
        const auto hasFilledOne = [](const QJsonObject& json) {
            return json["largest_update"].toInt() >= 40;
        };
        const QJsonObject summary =
            runKillzoneUntil({"bots", m_address, "--count", "3", "--budget", "40"}, hasFilledOne).json();
        QVERIFY(summary["updates"].toInt() > 0);
        QVERIFY(summary["bytes_received"].toInt() > 7 * summary["updates"].toInt());
        QCOMPARE(summary["largest_update"].toInt(), 40);
    }

    void classicBotsAndTheLoadGeneratorGetAnswers()
    {
        const auto polled = [](const QJsonObject& json) { return json["updates"].toInt() >= 4; };
        QVERIFY(polled(runKillzoneUntil({"bots", m_address, "--protocol", "classic"}, polled).json()));
        const auto loaded = [](const QJsonObject& json) { return json["rounds"].toInt() >= 2; };
        QVERIFY(loaded(runKillzoneUntil({"load", m_address, "--count", "2"}, loaded).json()));
    }

    void failuresSayWhy()
    {
        const QString port = m_address.section(':', 1);
        const ProgramResult busy = runKillzone({"serve", "--port", port});
        QCOMPARE(busy.status, 1);
        QVERIFY2(busy.messages.contains(port + " is already in use"), qPrintable(busy.messages));

        QTcpServer closed;
        closed.listen(QHostAddress::LocalHost);
        const QString nobody = "127.0.0.1:" + QString::number(closed.serverPort());
        closed.close();
        for (const char* command : {"watch", "bots", "load"}) {
            const ProgramResult refused = runKillzone({command, nobody});
            QCOMPARE(refused.status, 1);
            QVERIFY2(refused.messages.contains("Nothing is listening at " + nobody),
                     qPrintable(refused.messages));
        }
        QCOMPARE(runKillzone({"watch", "127.0.0.1:99999"}).status, 2);
        QCOMPARE(runKillzone({"bots", m_address, "--budget", "31"}).status, 2);
        QCOMPARE(runKillzone({"serve", "--port", "many"}).status, 2);
        QCOMPARE(runKillzone({"serve", "--port", "off", "--short-port", "off", "--bots", "1"}).status, 2);
    }

private:
    ServerProcess m_host;
    QString m_address;
};

KZ_TEST_SUITE(NetworkCommandsTest)
#include "network_commands_test.moc"
