#include "app/cli/stop_signal.h"

#include <QCoreApplication>
#include <QTimer>

#include <csignal>

namespace kz::cli {
namespace {

// All that a signal handler may portably do is to set such a flag.
volatile std::sig_atomic_t stopRequested = 0;

void requestStop(int /*signal*/)
{
    stopRequested = 1;
}

} // namespace

void catchStopSignals()
{
    std::signal(SIGINT, requestStop);
    std::signal(SIGTERM, requestStop);
#ifdef SIGHUP
    // A closed terminal stops it as cleanly, unless it was started under nohup.
    if (std::signal(SIGHUP, requestStop) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
#endif
}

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
        if (stopRequested != 0)
            QCoreApplication::exit(0);
    });
    poll.start(signalPollMs);
    return QCoreApplication::exec();
}

} // namespace kz::cli
