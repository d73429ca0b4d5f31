#include "engine/host/server/admission/admission.h"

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
    pool.byAddress[subscriber] += change;
    if (pool.byAddress[subscriber] == 0)
        pool.byAddress.remove(subscriber);
}

std::unique_ptr<Admission::Pass> Admission::admit(const QHostAddress& caller, const QHostAddress& reachedAt)
{
    const QHostAddress peer = plainAddress(caller);
    const bool own = isLocalHost(peer) || peer == plainAddress(reachedAt);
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

} // namespace kz
