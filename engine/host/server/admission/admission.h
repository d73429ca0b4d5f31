#pragma once

#include "engine/host/host_options.h"
#include "engine/host/server/admission/ban_list.h"

namespace kz {

enum class Access : uint8_t { Admitted, Crowded, Banned, Kicked };

/// Why somebody is not admitted, in few enough words for a stream client's least budget.
QByteArray reasonFor(Access access);

/// Who may connect, over all of a host's listeners.
class Admission {
public:
    /// One connection's place, given up when this is destroyed.
    class Pass {
    public:
        Pass(Admission& admission, const QHostAddress& peer, const QHostAddress& reachedAt, Access access);
        ~Pass();
        Q_DISABLE_COPY_MOVE(Pass)

        const QHostAddress& address() const { return m_address; }
        const QHostAddress& reachedAt() const { return m_reachedAt; }
        /// From the host's own machine, which bans and the limit for each address leave alone.
        bool isOwn() const { return m_own; }
        Access access() const { return m_access; }

    private:
        void count(int change);

        Admission& m_admission;
        QHostAddress m_address;
        QHostAddress m_reachedAt;
        bool m_own;
        Access m_access;
    };

    explicit Admission(const HostOptions& options);

    /// A connection that is not admitted may still get a pass, to be held open and told why: FujiNet would
    /// redial a closed one at once. Null when there is no room even for that. `reachedAt` is the address
    /// that the caller dialled, if that is known.
    std::unique_ptr<Pass> admit(const QHostAddress& caller, const QHostAddress& reachedAt);
    bool isBanned(const QHostAddress& address) const;
    BanList& bans() { return m_bans; }

private:
    struct Pool {
        int total = 0;
        QHash<QHostAddress, int> byAddress;
    };

    ConnectionLimits m_limits;
    QList<QHostAddress> m_proxies;
    BanList m_bans;
    Pool m_own;
    Pool m_others;
    Pool m_refused;
};

} // namespace kz
