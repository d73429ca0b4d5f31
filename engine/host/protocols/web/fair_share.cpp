#include "engine/host/protocols/web/fair_share.h"

namespace kz::web {
namespace {

/// Divided among the connections that keep asking.
constexpr int64_t sharedUsPerMs = 200;
/// A new connection owes nothing, so this alone holds back a client that dials for each request.
constexpr int64_t totalUsPerMs = 400;
constexpr int64_t burstUs = 15'000;
/// Anything longer is more likely a stall of the machine than the client's doing.
constexpr int64_t dearestRequestUs = 10'000;

} // namespace

bool FairShare::allows(Millis now)
{
    const int64_t debtors = std::max(1, m_all.debtors);
    owe(std::max<int64_t>(0, m_debtUs - (now - std::exchange(m_settled, now)) * sharedUsPerMs / debtors));
    m_all.debtUs =
        std::max<int64_t>(0, m_all.debtUs - (now - std::exchange(m_all.settled, now)) * totalUsPerMs);
    return m_debtUs <= burstUs / debtors && m_all.debtUs <= burstUs;
}

void FairShare::spend(int64_t microseconds)
{
    owe(m_debtUs + std::min(microseconds, dearestRequestUs));
    m_all.debtUs += std::min(microseconds, dearestRequestUs);
}

void FairShare::owe(int64_t debtUs)
{
    m_all.debtors += (debtUs > 0 ? 1 : 0) - (m_debtUs > 0 ? 1 : 0);
    m_debtUs = debtUs;
}

} // namespace kz::web
