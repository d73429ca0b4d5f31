#include "app/studio/watch/model/live_source.h"

#include "app/studio/hosting/hosted_game.h"

namespace kz {

LiveSource::LiveSource(HostedGame& hosted, QObject* parent) : FrameSource(parent), m_hosted(hosted)
{
    m_remote.askForStandings();
    connect(&m_roomList, &RoomList::changed, this, &LiveSource::takeRooms, Qt::QueuedConnection);
    listenTo(m_remote);
    listenTo(hosted.spectator());
    connect(&hosted, &HostedGame::started, this, [this] {
        ++m_gamesHosted;
        watchHosted();
    });
    connect(&hosted, &HostedGame::ownClientsWanted, this, [this](std::set<ClientId>& clients) {
        if (!isAnotherHost())
            clients.insert(client().clientId());
    });
    connect(&hosted, &HostedGame::stopped, this, [this] {
        if (isAnotherHost())
            return;
        m_remote.close();
        listRooms();
        emit interrupted("The game has stopped. Press F5 to host it again.");
    });
}

void LiveSource::listenTo(const SpectatorClient& spectator)
{
    connect(&spectator, &SpectatorClient::frameReceived, this, [this, &spectator](qint64 bytes, bool whole) {
        if (&spectator == &client())
            take(bytes, whole);
    });
    connect(&spectator, &SpectatorClient::fellBack, this, [this, &spectator](const QString& cause) {
        if (&spectator == &client())
            emit fellBack(cause);
    });
    connect(&spectator, &SpectatorClient::lost, this, [this, &spectator](const QString& cause) {
        if (&spectator != &client())
            return;
        m_wasLost = true;
        emit interrupted(cause + (cause.endsWith('.') ? "" : ".") + "\nTrying again…");
    });
}

void LiveSource::watchHosted()
{
    m_remote.close();
    m_isRemote = false;
    m_isClassic = false;
    m_lastTick.reset();
    emit cleared(m_hosted.isRunning() ? "Starting…" : "");
    listRooms();
}

void LiveSource::watch(const Address& other)
{
    const QString& edited = m_hosted.spectator().address().room;
    const bool isListed = m_listedHost && isOwnHost(*m_listedHost) && indexOf(edited);
    if (isOwnHost(other) && (isListed ? indexOf(other.room) == indexOf(edited) : other.room == edited))
        return watchHosted();
    dial(other, false);
}

void LiveSource::watchRoom(const QString& name)
{
    if (const auto shown = address())
        watch({shown->host, shown->port, name});
}

bool LiveSource::isOwnHost(const Address& other) const
{
    return m_hosted.isRunning() && other.host == m_hosted.address().host &&
           other.port == m_hosted.address().port;
}

std::optional<int> LiveSource::indexOf(const QString& room) const
{
    const auto found = std::ranges::find_if(m_rooms, [&room](const stream::ListedRoom& listed) {
        return room.isEmpty() || room.compare(QString::fromUtf8(listed.name), Qt::CaseInsensitive) == 0;
    });
    return found != m_rooms.end() ? std::optional<int>(found - m_rooms.begin()) : std::nullopt;
}

std::optional<int> LiveSource::roomIndex() const
{
    return indexOf(client().address().room);
}

void LiveSource::listRooms(bool afresh)
{
    std::optional<Address> host = address();
    if (host)
        host->room.clear();
    if (std::exchange(m_listedHost, host) != host || afresh) {
        m_rooms.clear();
        host ? m_roomList.open(*host) : m_roomList.close();
    }
    emit roomsChanged();
}

void LiveSource::takeRooms()
{
    if (m_roomList.rooms().empty())
        return;
    m_rooms = m_roomList.rooms();
    // A host's rooms last as long as it does, so one that has no other is not asked again.
    if (m_rooms.size() == 1)
        m_roomList.close();
    emit roomsChanged();
}

void LiveSource::watchClassic(const Address& server)
{
    dial(server, true);
}

void LiveSource::dial(const Address& other, bool classic)
{
    m_isRemote = true;
    m_isOwnHost = !classic && isOwnHost(other);
    m_isClassic = classic;
    m_lastTick.reset();
    m_remote.open(other, classic ? SpectatorClient::Mode::Classic : m_mode, "Studio");
    emit cleared("Connecting to " + other.text() + "…");
    listRooms();
}

void LiveSource::setLockstep(bool lockstep)
{
    m_mode = lockstep ? SpectatorClient::Mode::Lockstep : SpectatorClient::Mode::Deltas;
    m_hosted.setSpectatorMode(m_mode);
    if (m_isRemote && address())
        m_remote.open(Address(m_remote.address()), m_mode, "Studio");
}

const SpectatorClient& LiveSource::client() const
{
    return m_isRemote ? m_remote : m_hosted.spectator();
}

std::optional<int> LiveSource::gameNumber() const
{
    return m_isRemote ? std::nullopt : std::optional(m_gamesHosted);
}

std::optional<Address> LiveSource::address() const
{
    if (m_isClassic)
        return std::nullopt;
    return isAnotherHost() || m_hosted.isRunning() ? std::optional(client().address()) : std::nullopt;
}

const WireTap* LiveSource::tap() const
{
    return m_isRemote ? nullptr : &m_hosted.tap();
}

std::optional<int> LiveSource::lockstepBytes() const
{
    if (!m_isRemote)
        return m_hosted.tap().lockstepBytes(view().tick);
    return m_mode == SpectatorClient::Mode::Lockstep && !m_isClassic && !m_whole
               ? std::optional<int>(m_frameBytes)
               : std::nullopt;
}

void LiveSource::take(qint64 bytes, bool whole)
{
    // A host never reuses a client's number, so one that is no higher than the last comes from a new game.
    const bool restarted =
        std::exchange(m_wasLost, false) && !m_isClassic && client().clientId() <= m_clientId;
    const bool isNew = !m_lastTick || restarted || view().tick < *m_lastTick;
    if (restarted)
        listRooms(true);
    m_lastTick = view().tick;
    m_clientId = client().clientId();
    m_frameBytes = bytes;
    m_whole = whole;
    emit frameReady(isNew ? Continuity::NewGame : whole ? Continuity::Jump : Continuity::Next);
}

} // namespace kz
