#pragma once

#include "engine/host/connection.h"

namespace kz::web {

/// One HTTP connection's part of the work that all of them together may cause. A reply in JSON costs the
/// game's thread far more than a stream frame, so a limit on requests alone would not protect the tick.
class FairShare {
public:
    /// `debtors` counts the shares that are in use, and is common to all.
    FairShare(int& debtors, Millis now) : m_debtors(debtors), m_settled(now) {}
    ~FairShare() { owe(0); }
    Q_DISABLE_COPY_MOVE(FairShare)

    bool allows(Millis now)
    {
        const int64_t earned = (now - std::exchange(m_settled, now)) * bytesPerMs / std::max(1, m_debtors);
        owe(std::max<int64_t>(0, m_debt - earned));
        return m_debt <= burst / std::max(1, m_debtors);
    }
    void spend(qsizetype bytes) { owe(m_debt + bytes + bytesPerRequest); }

private:
    static constexpr int64_t bytesPerMs = 5000;
    static constexpr int64_t bytesPerRequest = 2000;
    static constexpr int64_t burst = 50 * bytesPerMs;

    void owe(int64_t debt)
    {
        m_debtors += (debt > 0 ? 1 : 0) - (m_debt > 0 ? 1 : 0);
        m_debt = debt;
    }

    int& m_debtors;
    Millis m_settled;
    int64_t m_debt = 0;
};

} // namespace kz::web
