#include "app/studio/hosting/hosted_game.h"

#include "app/studio/document/world_document.h"
#include "app/studio/hosting/ports.h"
#include "atari-client/program/client_file.h"
#include "engine/host/host.h"
#include "engine/host/room/rooms.h"
#include "engine/host/scores/score_keeper.h"
#include "engine/host/server/account.h"
#include "engine/world/checks.h"
#include "netclient/bot_thread.h"
#include "netclient/lookout.h"

#include <QRandomGenerator>

namespace kz {
namespace {

constexpr const char* spectatorName = "Studio";

} // namespace

HostedGame::HostedGame(WorldDocument& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_spectator.askForStandings();
    connect(&document, &WorldDocument::changed, this, [this] { m_host.setWorld(m_document.sharedWorld()); });
    connect(&document, &WorldDocument::wasReset, this, [this] {
        m_host.post([](const Host& host) { host.rooms().all().front().rotation.dropMatchOf(0); });
    });
    connect(&m_host, &HostThread::tapped, this, [this](const TappedBeat& beat) { m_tap.take(beat); });
    // The address is asked for again, since the signal may be a late one from the game before.
    connect(&m_host, &HostThread::addressChanged, this, &HostedGame::fetchPublicAddress);
    connect(&m_host, &HostThread::reported, this, &HostedGame::takeNews);
    connect(&m_spectator, &SpectatorClient::frameReceived, this, [this] {
        // A beat is tapped before its frame is sent, but the socket may be served before the queue is.
        m_host.deliverTapped();
        m_tap.prune(m_spectator.view().clients);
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
    const PlannedRooms planned = planRooms(m_rooms, m_document.sharedWorld());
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
    m_options.outreach = m_outreach;
    m_options.trustedProxies = m_proxies;
    if (const auto error = m_host.start(planned.plans, m_options)) {
        emit failed(*error, m_options);
        return false;
    }
    m_host.call([this](Host& host) {
        host.setEvening(m_evening);
        m_roomNames = host.rooms().namesToTell();
    });
    m_startedRooms = m_rooms;
    m_tap = WireTap();
    fetchPublicAddress();
    spectate();
    startBots();
    emit started();
    emit stateChanged();
    if (!planned.errors.isEmpty())
        emit leftOut(planned.errors);
    return true;
}

bool HostedGame::restart()
{
    return isRunning() && start(withPortsOf(listeners(), m_options));
}

void HostedGame::stop()
{
    if (!isRunning())
        return;
    m_spectator.close();
    m_bots.reset();
    evening();
    m_host.stop();
    // The last beats must not be taken for the next game's.
    m_host.deliverTapped();
    m_paused = false;
    m_roomNames.clear();
    m_news = {};
    fetchPublicAddress();
    emit stopped();
    emit stateChanged();
}

Address HostedGame::address() const
{
    const Listener& game = listeners().front();
    return {game.localAddress().toString(), game.port};
}

bool HostedGame::isPlayingDocument() const
{
    const SharedWorld& played = m_spectator.view().world;
    return isRunning() && played &&
           (m_startedRooms.front().worlds.isEmpty() || played->name == m_document.world().name);
}

std::set<ClientId> HostedGame::ownClients()
{
    std::set clients{m_spectator.clientId()};
    emit ownClientsWanted(clients);
    return clients;
}

std::vector<Guest> HostedGame::guests()
{
    std::vector<Guest> all;
    m_host.call([&all](const Host& host) { all = host.guests(); });
    std::erase_if(all, [this, own = ownClients()](const Guest& guest) {
        // The host knows our spectator a moment before that learns its number.
        const bool isArriving = !m_spectator.view().world && guest.info.name == spectatorName;
        return guest.own && !guest.info.player &&
               (own.contains(guest.info.id) || isArriving || isVisitor(guest.info) || isLookout(guest.info));
    });
    return all;
}

QStringList HostedGame::outsiders()
{
    std::set<ClientId> people;
    m_host.call([&people](const Host& host) {
        for (const HostedRoom& hosted : host.rooms().all()) {
            for (const SharedSeat& seat : hosted.room.seats().all()) {
                if (!seat->terms.isBot)
                    people.insert(seat->holder);
            }
        }
    });
    const std::set<ClientId> own = ownClients();
    QStringList names;
    for (const Guest& guest : guests()) {
        if (people.contains(guest.info.id) ? !own.contains(guest.info.id) : isSpectator(guest.info.protocol))
            names << guest.info.name;
    }
    return names;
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

void HostedGame::setRooms(const std::vector<RoomSetup>& rooms)
{
    m_rooms = rooms;
    emit stateChanged();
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
    if (std::exchange(m_house.fillSkill, skill) == skill)
        return;
    setHouseRules(m_house);
    if (isRunning())
        startBots();
    emit stateChanged();
}

void HostedGame::setBotLink(const LinkProfile& profile)
{
    m_botLink = profile;
    if (m_bots)
        m_bots->setLink(profile);
}

void HostedGame::setOpenToNetwork(bool open)
{
    if (std::exchange(m_openToNetwork, open) == open)
        return;
    if (!open)
        m_outreach.mapsPorts = false;
    // A game that cannot restart must not stay open after it was told to close.
    if (!restart())
        stop();
    emit reachChanged();
}

void HostedGame::setOpenToInternet(bool open)
{
    if (open)
        setOpenToNetwork(true);
    OutreachOptions options = m_outreach;
    options.mapsPorts = open;
    setOutreach(options);
}

void HostedGame::setOutreach(const OutreachOptions& options)
{
    const OutreachOptions before = std::exchange(m_outreach, options);
    if (before == options)
        return;
    if (before.mapsPorts != options.mapsPorts)
        m_news[OutreachNews::Router].reset();
    if (before.lobby != options.lobby)
        m_news[OutreachNews::Lobby].reset();
    m_host.post([options](Host& host) { host.setOutreach(options); });
    fetchPublicAddress();
}

void HostedGame::setTrustedProxies(const QList<QHostAddress>& proxies)
{
    // A game that cannot restart must not go on believing a proxy that is no longer trusted.
    if (std::exchange(m_proxies, proxies) != proxies && !restart())
        stop();
}

void HostedGame::fetchPublicAddress()
{
    m_publicAddress = {};
    m_host.call([this](Host& host) { m_publicAddress = host.rooms().publicAddress(); });
    emit reachChanged();
}

void HostedGame::takeNews(const OutreachNews& news)
{
    if (!isRunning())
        return;
    m_news.at(news.topic) = news;
    emit reachChanged();
    emit reported(news);
}

const Evening& HostedGame::evening()
{
    m_host.call([this](const Host& host) { m_evening = host.evening(); });
    return m_evening;
}

void HostedGame::startNewEvening()
{
    m_evening = {};
    m_host.post(&Host::startNewEvening);
}

void HostedGame::removeName(const QString& name)
{
    m_evening.remove(name);
    m_host.post([name](Host& host) { host.removeName(name); });
}

void HostedGame::setClassicTenOnly(bool tenOnly)
{
    m_classicTenOnly = tenOnly;
    m_host.post([tenOnly](Host& host) { host.setClassicTenOnly(tenOnly); });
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
                                                    .skill = botSkill(),
                                                    .belongsToHost = true});
    m_bots->setCount(m_botCount);
}

void HostedGame::spectate()
{
    m_spectator.open(address(), m_spectatorMode, spectatorName);
}

PublicAddress addressToTell(const HostedGame& game)
{
    if (!game.publicAddress().host.isEmpty() || !game.isRunning())
        return game.publicAddress();
    const QString own = game.address().host;
    return addressOf(game.listeners(), game.isOpenToNetwork() ? addressesOnNetwork().value(0, own) : own);
}

} // namespace kz
