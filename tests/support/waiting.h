#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

#include <functional>

namespace kz::test {

/// How long a test waits for something that should happen at once, however loaded the machine is.
inline constexpr int patienceMs = 120'000;

/// Handles events until the condition holds or the time is up. It is QTest::qWaitFor without the 10 ms naps.
inline bool waitUntil(const std::function<bool()>& condition, int mostMs = patienceMs)
{
    QTimer wake;
    wake.start(5);
    const QDeadlineTimer deadline(mostMs);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return true;
}

/// For loads that must last a given time. Anything else waits on a condition.
inline void runFor(int ms)
{
    waitUntil([] { return false; }, ms);
}

} // namespace kz::test

#define KZ_EVENTUALLY(condition) QVERIFY2(kz::test::waitUntil([&] { return bool(condition); }), #condition)
