#include "app/studio/hosting/hosted_game.h"

#include "app/studio/document/world_document.h"
#include "app/studio/hosting/ports.h"
#include "atari-client/program/client_file.h"
#include "engine/host/host.h"
#include "engine/host/scores/score_keeper.h"
#include "engine/world/checks.h"
#include "netclient/bot_thread.h"

#include <QRandomGenerator>

namespace kz {

HostedGame::HostedGame(WorldDocument& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_spectator.askForStandings();
    connect(&document, &WorldDocument::changed, this, [this] { m_host.setWorld(m_document.sharedWorld()); });
    connect(&m_host, &HostThread::tapped, this, [this](const TappedBeat& beat) { m_tap.take(beat); });
    connect(&m_spectator, &SpectatorClient::frameReceived, this, [this] {
        // A beat is tapped before its frame is sent, but the socket may be served before the queue is.
        m_host.deliverTapped();
        m_tap.prune(m_spectator.view().clients);
        if (!m_spectator.view().events.empty())
            emit eventsHappened(m_spectator.view());
    });
}

HostedGame::~HostedGame() = default;

bool HostedGame::start()
{
    return start(withStoredPorts({}));
}

bool HostedGame::start(const HostOptions& ports)
{
    if (const Problems problems = checkWorld(*m_document.sharedWorld()); hasErrors(problems)) {
        emit refused(problems.front().message);
        return false;
    }
    m_options = ports;
    stop();
    m_options.address = m_openToNetwork ? QHostAddress::Any : QHostAddress::LocalHost;
    m_options.classicTenOnly = m_classicTenOnly;
    m_options.oldClients = m_oldClients;
    m_options.tapping = true;
    m_options.tnfsIsOptional = true;
    m_options.atariClient = atari::clientAddressedTo;
    m_options.httpIsOptional = true;
    m_options.dataFolder = defaultDataFolder();
    m_options.house = m_house;
    if (const auto error = m_host.start(m_document.sharedWorld(), m_options)) {
        emit failed(*error, m_options);
        return false;
    }
    m_tap = WireTap();
    spectate();
    startBots();
    emit started();
    emit stateChanged();
    return true;
}

void HostedGame::stop()
{
    if (!isRunning())
        return;
    m_spectator.close();
    m_bots.reset();
    m_host.stop();
    // The last beats must not be taken for the next game's.
    m_host.deliverTapped();
    m_paused = false;
    emit stopped();
    emit stateChanged();
}

Address HostedGame::address() const
{
    const Listener& game = listeners().front();
    return {game.localAddress().toString(), game.port};
}

void HostedGame::setPaused(bool paused)
{
    if (!isRunning() || std::exchange(m_paused, paused) == paused)
        return;
    m_host.setPaused(paused);
    emit stateChanged();
}

void HostedGame::step()
{
    setPaused(true);
    m_host.step();
}

void HostedGame::setBots(int count)
{
    if (std::exchange(m_botCount, count) == count)
        return;
    if (m_bots)
        m_bots->setCount(count);
    emit stateChanged();
}

void HostedGame::setBotsClassic(bool classic)
{
    if (std::exchange(m_botsClassic, classic) != classic && isRunning())
        startBots();
}

void HostedGame::setBotSkill(std::optional<Skill> skill)
{
    if (std::exchange(m_botSkill, skill) != skill && isRunning())
        startBots();
}

void HostedGame::setBotLink(const LinkProfile& profile)
{
    m_botLink = profile;
    if (m_bots)
        m_bots->setLink(profile);
}

void HostedGame::setOpenToNetwork(bool open)
{
    // A game that cannot restart must not stay open after it was told to close.
    if (std::exchange(m_openToNetwork, open) != open && isRunning() && !start(m_options))
        stop();
}

void HostedGame::setClassicTenOnly(bool tenOnly)
{
    m_classicTenOnly = tenOnly;
    m_host.setClassicTenOnly(tenOnly);
}

void HostedGame::setOldClients(bool served)
{
    m_oldClients = served;
    m_host.post([served](Host& host) { host.setOldClients(served); });
}

void HostedGame::setHouseRules(const HouseRules& rules)
{
    m_house = rules;
    m_host.post([rules](Host& host) { host.setHouseRules(rules); });
}

void HostedGame::setSpectatorMode(SpectatorClient::Mode mode)
{
    if (std::exchange(m_spectatorMode, mode) != mode && isRunning())
        spectate();
}

void HostedGame::startBots()
{
    m_bots.reset();
    m_bots = std::make_unique<BotThread>(BotOptions{.address = address(),
                                                    .classic = m_botsClassic,
                                                    .link = m_botLink,
                                                    .seed = QRandomGenerator::global()->generate64(),
                                                    .skill = m_botSkill});
    m_bots->setCount(m_botCount);
}

void HostedGame::spectate()
{
    m_spectator.open(address(), m_spectatorMode, "Studio");
}

} // namespace kz
