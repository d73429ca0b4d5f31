#include "tests/support/suite.h"

#include <QApplication>
#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace {

std::map<QString, kz::test::SuiteFactory>& suites()
{
    static std::map<QString, kz::test::SuiteFactory> byName;
    return byName;
}

} // namespace

bool kz::test::registerSuite(const char* sourceFile, SuiteFactory factory)
{
    return suites().emplace(QFileInfo(sourceFile).baseName(), factory).second;
}

int main(int argc, char** argv)
{
    // Tests never touch the user's settings, need no display, and draw the same random cases every time.
    const QTemporaryDir profile;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, profile.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("KZ_TEST_PLATFORM", "offscreen").toLocal8Bit());
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=6809");

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("killzone-tests");
    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical("There is no suite named %s", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, factory] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(factory().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}
