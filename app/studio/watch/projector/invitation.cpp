#include "app/studio/watch/projector/invitation.h"

#include "app/studio/hosting/hosted_game.h"
#include "app/studio/watch/model/live_source.h"

namespace kz {

Invitation::Invitation(HostedGame& hosted, const LiveSource& live, QObject* parent)
    : QObject(parent)
    , m_hosted(hosted)
    , m_live(live)
{
    connect(&hosted.host(), &HostThread::addressChanged, this,
            [this](const PublicAddress& address) { m_public = address; });
    connect(&hosted, &HostedGame::stopped, this, [this] { m_public = {}; });
    connect(&hosted, &HostedGame::started, this,
            [this] { m_onNetwork = m_hosted.isOpenToNetwork() ? addressesOnNetwork().value(0) : QString(); });
}

PublicAddress Invitation::known() const
{
    const auto address = m_live.address();
    if (!address)
        return {};
    if (m_live.isAnotherHost())
        return {address->host, address->port};
    if (!m_public.host.isEmpty())
        return m_public;
    const auto http = std::ranges::find(m_hosted.listeners(), QString("http"), &Listener::kind);
    return {m_onNetwork.isEmpty() ? address->host : m_onNetwork, address->port,
            http != m_hosted.listeners().end() ? http->port : quint16{0}};
}

QString Invitation::room() const
{
    // The first room is where an address that names none leads.
    return m_live.roomIndex() == 0 ? QString() : m_live.address().value_or(Address()).room;
}

QString Invitation::host() const
{
    const Address address = m_live.address().value_or(Address());
    return Address{address.host, address.port}.text();
}

QString Invitation::page() const
{
    return typedPage().isEmpty() ? known().page(room()) : typedPage();
}

QString Invitation::game() const
{
    return m_live.address() ? known().game(room()) : QString();
}

bool Invitation::isPrivate() const
{
    const QString name = known().host;
    return typedPage().isEmpty() && (name == "localhost" || QHostAddress(name).isLoopback());
}

void Invitation::setPage(const QString& page)
{
    m_typedPage = page;
    m_typedFor = host();
}

QString Invitation::typedPage() const
{
    return m_typedFor == host() ? m_typedPage : QString();
}

} // namespace kz
