#include "engine/host/server/admission/descriptors.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTcpServer>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace kz {
namespace {

constexpr int lookMs = 250;
constexpr int quietMs = 60'000;

/// A server's acceptError() will not do: its socket remembers only its first error, which is "try again".
bool isOutOfDescriptors()
{
    QFile probe(QProcess::nullDevice());
    return !probe.open(QIODevice::ReadOnly) && probe.error() == QFile::ResourceError;
}

} // namespace

void raiseDescriptorLimit()
{
#ifdef Q_OS_UNIX
    constexpr rlim_t wanted = 10'240; // The most that macOS grants.
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < wanted) {
        limit.rlim_cur = std::min(wanted, limit.rlim_max);
        setrlimit(RLIMIT_NOFILE, &limit);
    }
#endif
}

void pauseWhileOutOfDescriptors(QObject& owner, std::function<void(const QString&)> report)
{
    const auto servers = owner.findChildren<QTcpServer*>(Qt::FindDirectChildrenOnly);
    const auto look = [servers, report = std::move(report), quiet = std::make_shared<QDeadlineTimer>(0)] {
        const bool out = isOutOfDescriptors();
        for (QTcpServer* server : servers)
            out ? server->pauseAccepting() : server->resumeAccepting();
        if (out && quiet->hasExpired()) {
            quiet->setRemainingTime(quietMs);
            report("New connections must wait, since the system lets the host open no more files");
        }
    };
    auto* timer = new QTimer(&owner);
    timer->callOnTimeout(look);
    timer->start(lookMs);
    for (QTcpServer* server : servers)
        QObject::connect(server, &QTcpServer::newConnection, timer, look, Qt::QueuedConnection);
}

} // namespace kz
