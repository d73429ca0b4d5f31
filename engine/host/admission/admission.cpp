#include "engine/host/admission/admission.h"

#include <QDeadlineTimer>
#include <QTcpServer>
#include <QTcpSocket>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace kz {
namespace {

bool isLocalHost(const QHostAddress& address)
{
    return address == QHostAddress::LocalHost || address == QHostAddress::LocalHostIPv6;
}

} // namespace

Admission::Pass::Pass(Admission& admission, const QHostAddress& peer, bool own, Access access)
    : m_admission(admission)
    , m_address(peer)
    , m_own(own)
    , m_access(access)
{
    count(1);
}

Admission::Pass::~Pass()
{
    count(-1);
}

void Admission::Pass::count(int change)
{
    Pool& admitted = m_own ? m_admission.m_own : m_admission.m_others;
    Pool& pool = m_access == Access::Admitted ? admitted : m_admission.m_refused;
    const QHostAddress subscriber = Subnet::around(m_address).start;
    pool.total += change;
    if ((pool.byAddress[subscriber] += change) == 0)
        pool.byAddress.remove(subscriber);
}

std::unique_ptr<Admission::Pass> Admission::admit(const QTcpSocket& socket)
{
    const QHostAddress peer = plainAddress(socket.peerAddress());
    const bool own = isLocalHost(peer) || peer == plainAddress(socket.localAddress());
    const auto hasRoom = [subscriber = Subnet::around(peer).start](const Pool& pool, int inAll, int each) {
        return pool.total < inAll && pool.byAddress.value(subscriber) < each;
    };
    const bool banned = !own && isBanned(peer);
    if (!banned &&
        hasRoom(own ? m_own : m_others, m_limits.inAll, own ? m_limits.inAll : m_limits.perAddress))
        return std::make_unique<Pass>(*this, peer, own, Access::Admitted);
    if (hasRoom(m_refused, m_limits.refusedInAll, m_limits.refusedPerAddress))
        return std::make_unique<Pass>(*this, peer, own, banned ? Access::Banned : Access::Crowded);
    return nullptr;
}

bool Admission::isBanned(const QHostAddress& address) const
{
    return m_bans.covers(address) && !isLocalHost(plainAddress(address));
}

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

void keepAccepting(QTcpServer& server, std::function<void(const QString&)> report)
{
    constexpr int retryMs = 250;
    constexpr int quietMs = 60'000;
    auto* retry = new QTimer(&server);
    retry->setSingleShot(true);
    QObject::connect(retry, &QTimer::timeout, &server, &QTcpServer::resumeAccepting);
    const auto pause = [&server, retry, report = std::move(report), quiet = QDeadlineTimer(0)]() mutable {
        retry->start(retryMs);
        if (quiet.hasExpired()) {
            quiet.setRemainingTime(quietMs);
            report(QString("New connections to port %1 must wait: ").arg(server.serverPort()) +
                   server.errorString());
        }
    };
    QObject::connect(&server, &QTcpServer::acceptError, retry, pause);
}

} // namespace kz
