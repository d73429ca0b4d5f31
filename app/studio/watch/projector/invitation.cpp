#include "app/studio/watch/projector/invitation.h"

#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/ports.h"
#include "app/studio/watch/model/live_source.h"

namespace kz {

Invitation::Invitation(HostedGame& hosted, const LiveSource& live, QObject* parent)
    : QObject(parent)
    , m_live(live)
{
    connect(&hosted, &HostedGame::reachChanged, this, [this, &hosted] {
        m_hosted = addressToTell(hosted);
        const QString own = hosted.isOpenToNetwork() ? addressesOnNetwork().value(0) : QString();
        m_nearby =
            own.isEmpty() || own == m_hosted.host ? PublicAddress() : addressOf(hosted.listeners(), own);
    });
}

PublicAddress Invitation::known() const
{
    const auto address = m_live.address();
    if (!address)
        return {};
    return m_live.isAnotherHost() ? PublicAddress{address->host, address->port} : m_hosted;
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

QString Invitation::pageNearby() const
{
    return m_live.isAnotherHost() || m_nearby.host.isEmpty() ? QString() : m_nearby.page(room());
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
