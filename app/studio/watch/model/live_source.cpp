#include "app/studio/watch/model/live_source.h"

#include "app/studio/hosting/hosted_game.h"

namespace kz {

LiveSource::LiveSource(HostedGame& hosted, QObject* parent) : FrameSource(parent), m_hosted(hosted)
{
    listenTo(m_remote);
    listenTo(hosted.spectator());
    connect(&hosted, &HostedGame::started, this, [this] {
        ++m_gamesHosted;
        watchHosted();
    });
    connect(&hosted, &HostedGame::stopped, this, [this] {
        if (!m_isRemote)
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
}

void LiveSource::watch(const Address& other)
{
    if (m_hosted.isRunning() && other == m_hosted.address())
        return watchHosted();
    dial(other, false);
}

void LiveSource::watchClassic(const Address& server)
{
    dial(server, true);
}

void LiveSource::dial(const Address& other, bool classic)
{
    m_isRemote = true;
    m_isClassic = classic;
    m_lastTick.reset();
    m_remote.open(other, classic ? SpectatorClient::Mode::Classic : m_mode, "Studio");
    emit cleared("Connecting to " + other.text() + "…");
}

void LiveSource::setLockstep(bool lockstep)
{
    m_mode = lockstep ? SpectatorClient::Mode::Lockstep : SpectatorClient::Mode::Deltas;
    m_hosted.setSpectatorMode(m_mode);
    if (m_isRemote && !m_isClassic)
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
    return m_isRemote || m_hosted.isRunning() ? std::optional(client().address()) : std::nullopt;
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
    m_lastTick = view().tick;
    m_clientId = client().clientId();
    m_frameBytes = bytes;
    m_whole = whole;
    emit frameReady(isNew ? Arrival::NewGame : whole ? Arrival::Jump : Arrival::Next);
}

} // namespace kz
