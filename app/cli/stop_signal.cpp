#include "app/cli/stop_signal.h"

#include <QCoreApplication>
#include <QTimer>

namespace kz::cli {

void stopAfter(double seconds)
{
    QTimer::singleShot(qRound(seconds * 1000), Qt::PreciseTimer, [] { QCoreApplication::exit(0); });
}

int runUntilStopped()
{
    constexpr int signalPollMs = 50;
    catchStopSignals();
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [] {
        if (isStopRequested())
            QCoreApplication::exit(0);
    });
    poll.start(signalPollMs);
    return QCoreApplication::exec();
}

} // namespace kz::cli
