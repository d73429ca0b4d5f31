#pragma once

#include "engine/host/server/connection.h"

namespace kz::web {

/// What all HTTP connections together have cost the game's thread lately.
struct Workload {
    int debtors = 0;
    int64_t debtUs = 0;
    Millis settled = 0;
};

/// One connection's part of the time that HTTP may take. A reply in JSON costs far more than a stream frame,
/// the more so in a large world, so a limit on requests alone would not protect the tick.
class FairShare {
public:
    FairShare(Workload& all, Millis now) : m_all(all), m_settled(now) {}
    ~FairShare() { owe(0); }
    Q_DISABLE_COPY_MOVE(FairShare)

    bool allows(Millis now);
    void spend(int64_t microseconds);

private:
    void owe(int64_t debtUs);

    Workload& m_all;
    Millis m_settled;
    int64_t m_debtUs = 0;
};

} // namespace kz::web
