#pragma once

#include "engine/host/mailbox.h"
#include "engine/host/outreach/outreach_options.h"
#include "engine/host/public_address.h"

#include <condition_variable>
#include <thread>

namespace kz {

struct Listener;

/// Has the router forward a host's ports for as long as that is wanted, from a thread of its own.
class PortMapper {
public:
    /// Called on the owner's thread, whenever the outcome changes. After a failure the address has no host.
    using Report = std::function<void(const PublicAddress& address, const OutreachNews& news)>;

    PortMapper(const std::vector<Listener>& listeners, Report report);
    /// Waits until the router has been told to stop.
    ~PortMapper();
    Q_DISABLE_COPY_MOVE(PortMapper)

    void setWanted(bool wanted);

private:
    enum class Order : uint8_t { Close, Open, Stop };

    void give(Order order);
    void keepMapped(const std::vector<Listener>& listeners);

    Report m_report;
    Mailbox m_toOwner;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::optional<Order> m_order;
    std::thread m_thread;
};

} // namespace kz
