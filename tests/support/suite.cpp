#include "tests/support/suite.h"

#include <QFileInfo>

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

int kz::test::runSuites(QStringList arguments)
{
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
