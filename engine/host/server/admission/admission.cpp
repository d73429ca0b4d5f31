#include "engine/host/server/admission/admission.h"

#include "engine/host/server/admission/proxies.h"

namespace kz {
namespace {

bool isOwnMachine(const QHostAddress& peer, const QHostAddress& reachedAt)
{
    return isLocalHost(peer) || peer == plainAddress(reachedAt);
}

} // namespace

QByteArray reasonFor(Access access)
{
    return access == Access::Crowded  ? "The host is full"
           : access == Access::Banned ? "You are banned here"
                                      : "The host removed you";
}

Admission::Pass::Pass(Admission& admission, const QHostAddress& peer, const QHostAddress& reachedAt,
                      Access access)
    : m_admission(admission)
    , m_address(peer)
    , m_reachedAt(reachedAt)
    , m_own(isOwnMachine(peer, reachedAt))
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
    pool.byAddress[subscriber] += change;
    if (pool.byAddress[subscriber] == 0)
        pool.byAddress.remove(subscriber);
}

Admission::Admission(const HostOptions& options)
    : m_limits(options.limits)
    , m_proxies(options.trustedProxies)
    , m_bans(options.dataFolder)
{}

std::unique_ptr<Admission::Pass> Admission::admit(const QHostAddress& caller, const QHostAddress& reachedAt)
{
    const QHostAddress peer = plainAddress(caller);
    const bool own = isOwnMachine(peer, reachedAt);
    const auto hasRoom = [subscriber = Subnet::around(peer).start](const Pool& pool, int inAll, int each) {
        return pool.total < inAll && pool.byAddress.value(subscriber) < each;
    };
    const bool banned = !own && isBanned(peer);
    // A proxy's connections count as its own only until it has said whose they are.
    const int mostEach = own || isAmong(peer, m_proxies) ? m_limits.inAll : m_limits.perAddress;
    if (!banned && hasRoom(own ? m_own : m_others, m_limits.inAll, mostEach))
        return std::make_unique<Pass>(*this, peer, reachedAt, Access::Admitted);
    if (hasRoom(m_refused, m_limits.refusedInAll, m_limits.refusedPerAddress))
        return std::make_unique<Pass>(*this, peer, reachedAt, banned ? Access::Banned : Access::Crowded);
    return nullptr;
}

bool Admission::isBanned(const QHostAddress& address) const
{
    return m_bans.covers(address) && !isLocalHost(address);
}

} // namespace kz
