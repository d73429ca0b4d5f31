#include "app/studio/shell/options.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QProcess>

using namespace kz;

class OptionsTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryOption()
    {
        const ParsedArguments parsed =
            parseArguments({"studio", "a b.kzworld", "--bots", "8", "--watch", "[::1]:6809"});
        QVERIFY(!parsed.exitStatus);
        QCOMPARE(parsed.options.file, "a b.kzworld");
        QVERIFY(parsed.options.host);
        QCOMPARE(parsed.options.bots, 8);
        QVERIFY(parsed.options.watch == (Address{"::1", 6809}));
        QVERIFY(parseArguments({"studio", "--watch", "den"}).options.watch == (Address{"den", 6809}));
    }

    void answersWithoutADisplay_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("help") << "--help" << 0 << QByteArray("--watch");
        QTest::newRow("version") << "--version" << 0 << QByteArray("killzone-studio 2.");
        QTest::newRow("unknown") << "--frob" << 2 << QByteArray("frob");
        QTest::newRow("two files") << "a b" << 2 << QByteArray("one file");
        QTest::newRow("bots") << "--bots many" << 2 << QByteArray("whole number");
        QTest::newRow("no host") << "--watch :6809" << 2 << QByteArray("HOST:PORT");
        QTest::newRow("large port") << "--watch localhost:70000" << 2 << QByteArray("HOST:PORT");
#ifdef Q_OS_LINUX
        QTest::newRow("window") << "" << 1 << QByteArray("no display");
#endif
    }

    void answersWithoutADisplay()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QByteArray, text);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess studio;
        studio.setProcessEnvironment(environment);
        studio.start(test::programPath("killzone-studio"), QProcess::splitCommand(arguments));
        QVERIFY(studio.waitForFinished(60'000));
        QCOMPARE(studio.exitCode(), status);
        QVERIFY(
            (status == 0 ? studio.readAllStandardOutput() : studio.readAllStandardError()).contains(text));
    }
};

KZ_TEST_SUITE(OptionsTest)
#include "options_test.moc"
