#include "engine/host/outreach/port_mapper.h"

#include "engine/host/host_options.h"
#include "engine/host/outreach/router.h"
#include "engine/host/server/admission/subnet.h"

namespace kz {
namespace {

constexpr int leaseSeconds = 3600;
constexpr int retrySeconds = 120;

/// The forwards that one router has granted, by the kind of listener. They are closed with this.
class Forwards {
public:
    explicit Forwards(const std::vector<Listener>& listeners) : m_listeners(listeners) {}
    ~Forwards()
    {
        for (const auto& [kind, forward] : m_open)
            m_router->close(forward);
    }
    Q_DISABLE_COPY_MOVE(Forwards)

    std::pair<PublicAddress, OutreachNews> renew();

    std::chrono::milliseconds untilRenewal() const
    {
        int seconds = m_open.size() == m_listeners.size() ? leaseSeconds : 2 * retrySeconds;
        for (const auto& [kind, forward] : m_open)
            seconds = std::clamp(forward.seconds, 1, seconds);
        return std::chrono::milliseconds(seconds * 500);
    }

private:
    const std::vector<Listener>& m_listeners;
    std::unique_ptr<Router> m_router;
    std::map<QString, Router::Forward> m_open;
};

std::pair<PublicAddress, OutreachNews> Forwards::renew()
{
    const auto failure = [](const QString& text) {
        return std::pair(PublicAddress(), OutreachNews{.text = text});
    };
    const QString byHand =
        "forward " + portsText(m_listeners) + " to this computer by hand, and give the public address.";
    QHostAddress address = m_router ? m_router->publicAddress() : QHostAddress();
    // A router that has restarted may be somewhere else.
    if (auto found = address.isNull() ? Router::find() : nullptr) {
        m_router = std::move(found);
        address = m_router->publicAddress();
    }
    if (!m_router)
        return failure("No router answered. Turn on UPnP or NAT-PMP in its settings, or " + byHand);
    if (address.isNull() || address == QHostAddress::AnyIPv4)
        return failure("The router has no public address. See that it is connected to the Internet.");
    if (isPrivateAddress(address)) {
        return failure("The router's own address, " + address.toString() +
                       ", is not a public one: your provider shares an address among its customers, or "
                       "there is a second router. Nobody outside can call in. Ask the provider for a "
                       "public address, or host through a tunnel or on a rented server.");
    }
    QString refusals;
    for (const Listener& listener : m_listeners) {
        const auto held = m_open.extract(listener.kind);
        Router::Forward forward{listener.kind == "tnfs", listener.port,
                                held ? held.mapped().publicPort : listener.port, leaseSeconds};
        if (const QString error = m_router->open(forward); error.isEmpty())
            m_open[listener.kind] = forward;
        else
            refusals += QString("The router would not forward port %1 (%2). ").arg(listener.port).arg(error);
    }
    const auto publicPortOf = [this](const QString& kind) {
        return m_open.contains(kind) ? m_open[kind].publicPort : quint16{0};
    };
    const PublicAddress reached{address.toString(), publicPortOf(m_listeners.front().kind),
                                publicPortOf("http"), publicPortOf("tnfs")};
    if (reached.gamePort == 0)
        return failure(refusals + "Allow that in its settings, or " + byHand);
    return {reached,
            {.isGood = refusals.isEmpty(),
             .text = refusals + "The router forwards the game from " + reached.game() +
                     ". If nobody gets through, see to this computer's firewall."}};
}

} // namespace

PortMapper::PortMapper(const std::vector<Listener>& listeners, Report report)
    : m_report(std::move(report))
    , m_thread(&PortMapper::keepMapped, this, listeners)
{}

PortMapper::~PortMapper()
{
    give(Order::Stop);
    m_thread.join();
}

void PortMapper::setWanted(bool wanted)
{
    give(wanted ? Order::Open : Order::Close);
}

void PortMapper::give(Order order)
{
    const std::scoped_lock lock(m_mutex);
    m_order = order;
    m_wake.notify_one();
}

void PortMapper::keepMapped(const std::vector<Listener>& listeners)
{
    std::optional<Forwards> forwards;
    std::pair<PublicAddress, OutreachNews> told;
    for (;;) {
        std::unique_lock lock(m_mutex);
        m_wake.wait_for(lock, forwards ? forwards->untilRenewal() : std::chrono::hours(1),
                        [this] { return m_order.has_value(); });
        const std::optional<Order> order = std::exchange(m_order, std::nullopt);
        lock.unlock();
        if (order == Order::Stop)
            return;
        if (order) {
            forwards.reset();
            told = {};
        }
        if (order == Order::Open)
            forwards.emplace(listeners);
        if (auto outcome = forwards ? forwards->renew() : told; outcome != told) {
            told = std::move(outcome);
            m_toOwner.post([this, told] { m_report(told.first, told.second); });
        }
    }
}

} // namespace kz
