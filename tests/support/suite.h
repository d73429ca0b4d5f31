#pragma once

#include <QTest>

#include <memory>

namespace kz::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory factory);

/// Runs the suite that the first argument names, or else all. Returns the program's exit status.
int runSuites(QStringList arguments);

} // namespace kz::test

/// Makes a Qt Test class runnable under its file's name: `tests-engine combat_test [Qt Test options]`.
#define KZ_TEST_SUITE(Class)                                                                                 \
    static const bool registered##Class = kz::test::registerSuite(                                           \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
