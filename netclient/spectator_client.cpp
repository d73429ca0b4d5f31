#include "netclient/spectator_client.h"

#include "engine/wire/names.h"
#include "engine/wire/spectator/view_codec.h"
#include "engine/wire/stream/messages.h"

namespace kz {

using namespace spectator;

namespace {

/// A fault that comes back this often, each time within so few frames, will not be mended by starting afresh.
constexpr int mostRecentResyncs = 3;
constexpr int framesToRecover = 200;

} // namespace

SpectatorClient::SpectatorClient(QObject* parent) : QObject(parent)
{
    constexpr int patienceMs = 8000;
    m_silence.setSingleShot(true);
    m_silence.setInterval(patienceMs);
    connect(&m_silence, &QTimer::timeout, this, [this] {
        m_link.fail(address().text() + (m_welcomed ? " has stopped sending"
                                        : m_mode == Mode::Classic
                                            ? " does not answer in the classic protocol"
                                            : " does not speak the stream protocol; it may be an HTTP port, "
                                              "or an original KillZone server"));
    });
    connect(&m_link, &Link::connected, this, &SpectatorClient::greet);
    connect(&m_link, &Link::received, this, &SpectatorClient::take);
    connect(&m_poller, &ClassicPoller::answered, this, &SpectatorClient::showPolled);
    connect(&m_link, &Link::lost, this, [this](const QString& cause) {
        m_silence.stop();
        emit lost(cause);
    });
}

void SpectatorClient::open(const Address& address, Mode mode, const QString& name)
{
    close();
    m_mode = mode;
    m_name = name;
    m_view = {};
    m_link.open(address);
}

void SpectatorClient::close()
{
    m_silence.stop();
    m_poller.stop();
    m_link.close();
}

void SpectatorClient::greet()
{
    m_frames.clear();
    m_welcomed = false;
    m_awaitingWhole = true;
    m_standings = {};
    m_uncounted = 0;
    m_recentResyncs = 0;
    m_silence.start();
    if (m_mode == Mode::Classic)
        return m_poller.start();
    const stream::Hello hello{.role = m_mode == Mode::Lockstep ? stream::ClientRole::Lockstep
                                                               : stream::ClientRole::Spectator,
                              .nonce = m_nonce++,
                              .name = nameBytes(m_name),
                              .extras = m_extras,
                              .room = address().room.toUtf8()};
    m_link.send('\0' + toFrame(encode(hello)));
}

void SpectatorClient::take(const QByteArray& bytes)
{
    if (m_mode == Mode::Classic)
        return m_poller.take(bytes);
    m_frames.append(bytes);
    if (m_welcomed)
        m_silence.start();
    while (const auto frame = m_link.isConnected() ? m_frames.next() : std::nullopt) {
        m_uncounted += frame->size();
        if (const auto payload = fromFrame(*frame))
            handle(*payload);
        else if (frame->size() > 1)
            resynchronise();
    }
}

void SpectatorClient::handle(const QByteArray& payload)
{
    if (const auto greeting = stream::decodeGreeting(payload)) {
        if (const auto* welcome = std::get_if<stream::Welcome>(&*greeting)) {
            m_welcomed = true;
            m_clientId = welcome->client;
        } else if (const auto* refusal = std::get_if<stream::Refusal>(&*greeting)) {
            if (refusal->reason == stream::Refusal::NewerRules)
                giveUpFollowing("it runs under newer rules than this release knows");
            else
                m_link.fail(address().text() + " says: " + plainText(QString::fromUtf8(refusal->text)));
        }
        return;
    }
    if (auto table = decodeScoreTable(payload))
        m_standings = std::move(*table);
    const bool lockstep = m_mode == Mode::Lockstep;
    const bool whole = payload.front() == (lockstep ? LockstepSnapshot : Keyframe);
    if (!whole && (m_awaitingWhole || payload.front() != (lockstep ? LockstepBeat : Delta)))
        return;
    m_awaitingWhole = false;
    if (lockstep) {
        const Follower::Result result = m_follower.apply(m_view, payload);
        if (result == Follower::Result::TooNew)
            return giveUpFollowing(describeNewerRules(m_follower.rules()));
        if (result != Follower::Result::InStep)
            return resynchronise();
    } else if (applyFrame(m_decoded, payload)) {
        m_view = m_decoded;
    } else {
        return resynchronise();
    }
    if (++m_goodFrames == framesToRecover)
        m_recentResyncs = 0;
    emit frameReceived(std::exchange(m_uncounted, 0), whole);
}

void SpectatorClient::showPolled(const classic::StateReply& state, qint64 bytes)
{
    const bool whole = !std::exchange(m_welcomed, true);
    m_silence.start();
    if (whole)
        m_view = {};
    showClassicState(m_view, state);
    emit frameReceived(bytes, whole);
}

void SpectatorClient::resynchronise()
{
    if (!m_welcomed)
        return;
    m_goodFrames = 0;
    if (!std::exchange(m_awaitingWhole, true) && ++m_recentResyncs >= mostRecentResyncs)
        return giveUpFollowing(m_mode == Mode::Lockstep ? "its checksums keep differing from ours"
                                                        : "its frames keep failing to decode");
    ++m_resyncs;
    m_link.send(toFrame(encode(stream::ClientMessage(stream::Resync{}))));
}

void SpectatorClient::giveUpFollowing(const QString& cause)
{
    if (m_mode != Mode::Lockstep)
        return m_link.fail(
            QString("Cannot watch %1: %2. It may need a newer release").arg(address().text(), cause));
    m_mode = Mode::Deltas;
    greet();
    emit fellBack(QString("Cannot follow %1 in lockstep: %2. Watching by deltas instead.")
                      .arg(address().text(), cause));
}

} // namespace kz
