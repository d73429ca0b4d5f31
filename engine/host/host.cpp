#include "engine/host/host.h"

#include "engine/host/protocols/tnfs/tnfs_server.h"
#include "engine/host/protocols/web/web_server.h"
#include "engine/host/scores/score_keeper.h"
#include "engine/host/server/admission/descriptors.h"
#include "engine/host/server/clients.h"
#include "engine/wire/names.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace kz {
namespace {

constexpr qint64 nsPerMs = 1'000'000;
/// After a longer stall, such as a sleeping laptop, the game carries on from where it was rather than racing
/// to catch up.
constexpr qint64 mostCatchUpNs = 250 * nsPerMs;
constexpr int backlog = 1024;

} // namespace

Host::Host(const SharedWorld& world, HostOptions options)
    : m_options(std::move(options))
    , m_admission(std::make_unique<Admission>(m_options))
    , m_scores(std::make_unique<ScoreKeeper>(m_options.dataFolder))
    , m_match(std::make_unique<Match>(world, m_options.seed))
    , m_broadcast(std::make_unique<Broadcast>(*m_match))
    , m_servers(std::make_unique<QObject>())
{
    const auto now = [this] { return (m_options.manualClock ? m_dueNs : m_clock.nsecsElapsed()) / nsPerMs; };
    m_clients = std::make_unique<Clients>(*m_match, *m_broadcast, *m_admission, m_options, now);
    setHouseRules(m_options.house);
    setTapping(m_options.tapping);
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Host::beatWhenDue);
}

Host::~Host()
{
    m_scores->record(m_match->takeBouts());
}

std::optional<ListenError> Host::start()
{
    raiseDescriptorLimit();
    auto error = listen("game", m_options.gamePort, Protocol::ClassicLong);
    if (!error)
        error = listen("short", m_options.shortPort, Protocol::ClassicShort);
    if (!error && m_options.httpPort) {
        m_web = std::make_unique<WebServer>(*m_clients, *m_match, m_options);
        error = listen("http", m_options.httpPort, Protocol::Http);
        if (error && m_options.httpIsOptional)
            error = listen("http", 0, Protocol::Http);
    }
    if (!error)
        error = tnfs::listen(m_options, *m_admission, m_listeners, m_servers.get());
    if (error) {
        m_servers = std::make_unique<QObject>();
        m_listeners.clear();
        return error;
    }
    pauseWhileOutOfDescriptors(*m_servers, [this](const QString& message) { emit troubled(message); });
    openDataFolder();
    m_clock.start();
    if (!m_options.manualClock)
        m_timer.start(0);
    return std::nullopt;
}

void Host::openDataFolder()
{
    connect(m_scores.get(), &ScoreKeeper::failed, this, &Host::troubled);
    connect(m_scores.get(), &ScoreKeeper::rankingChanged, this,
            [this](const Ranking& best) { m_match->setRanking(best); });
    m_scores->start();
    connect(&bans(), &BanList::failed, this, &Host::troubled);
    connect(&bans(), &BanList::changed, this, [this] {
        for (const Guest& guest : guests()) {
            if (!guest.own && bans().covers(guest.address))
                m_clients->remove(guest.info.id, Access::Banned);
        }
    });
    bans().start();
}

std::optional<ListenError> Host::listen(const QString& kind, std::optional<quint16> wantedPort,
                                        Protocol dialect)
{
    if (!wantedPort)
        return std::nullopt;
    auto* server = new QTcpServer(m_servers.get());
    server->setListenBacklogSize(backlog);
    if (!server->listen(m_options.address, *wantedPort)) {
        const bool inUse = server->serverError() == QAbstractSocket::AddressInUseError;
        const QString place = Listener{kind, m_options.address, *wantedPort}.text();
        return ListenError{
            kind, *wantedPort, inUse,
            inUse ? QString("Port %1 is already in use, perhaps by another KillZone host").arg(*wantedPort)
                  : QString("Cannot listen on %1: %2").arg(place, server->errorString())};
    }
    const auto accept = [this, server, dialect] {
        while (server->hasPendingConnections()) {
            QTcpSocket* socket = server->nextPendingConnection();
            dialect == Protocol::Http ? m_web->add(socket) : m_clients->add(socket, dialect);
        }
    };
    // Queued, so that the server stops at its few pending connections, and a storm of them cannot hold the
    // thread.
    connect(server, &QTcpServer::newConnection, server, accept, Qt::QueuedConnection);
    m_listeners.push_back({kind, m_options.address, server->serverPort()});
    return std::nullopt;
}

quint16 Host::port(const QString& kind) const
{
    const auto found = std::ranges::find(m_listeners, kind, &Listener::kind);
    return found != m_listeners.end() ? found->port : 0;
}

const Game& Host::game() const
{
    return m_match->game();
}

void Host::setPaused(bool paused)
{
    m_match->setPaused(paused);
    m_steps = 0;
}

void Host::announce(const QString& text)
{
    m_match->apply(input::Announce{plainText(text).left(maxTextBytes / 3)});
}

void Host::setTapping(bool tapping)
{
    m_clients->tap() = {tapping};
}

std::vector<Guest> Host::guests() const
{
    return m_clients->guests();
}

bool Host::kick(ClientId id)
{
    return m_clients->remove(id, Access::Kicked);
}

BanList& Host::bans()
{
    return m_admission->bans();
}

void Host::setHouseRules(const HouseRules& rules)
{
    m_options.house = rules;
    m_match->setPlayerCap(rules.playerCap);
    for (const Guest& guest : guests()) {
        if (!rules.spectators && !guest.own && isSpectator(guest.info.protocol))
            kick(guest.info.id);
    }
}

const Ranking& Host::ranking() const
{
    return m_match->ranking();
}

qint64 Host::periodNs() const
{
    return 1000 * nsPerMs / game().world().rules.tickRate;
}

void Host::beatWhenDue()
{
    m_dueNs = std::max(m_dueNs, m_clock.nsecsElapsed() - mostCatchUpNs);
    beat();
    m_timer.start(
        static_cast<int>(std::max<qint64>(0, m_dueNs - m_clock.nsecsElapsed() + nsPerMs / 2) / nsPerMs));
}

void Host::beat()
{
    m_dueNs += periodNs();
    if (m_nextWorld)
        m_match->apply(input::Edit{std::exchange(m_nextWorld, nullptr)});
    if (!m_match->isPaused() || m_steps > 0)
        m_match->tick();
    m_steps = std::max(0, m_steps - 1);

    auto [inputs, events] = m_match->finishBeat();
    m_scores->record(m_match->takeBouts());
    m_clients->push();
    m_broadcast->publish(std::move(inputs), std::move(events), m_clients->census());
    if (Tap& tap = m_clients->tap(); tap.enabled) {
        const auto lockstepBytes = static_cast<int>(m_broadcast->frame(spectator::LockstepBeat).size());
        emit tapped({game().state().tick, std::exchange(tap.frames, {}), lockstepBytes});
    }
    m_clients->broadcast();
    emit published(*m_broadcast);
    m_clients->serveAll();
}

} // namespace kz
