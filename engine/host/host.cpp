#include "engine/host/host.h"

#include "engine/host/outreach/outreach.h"
#include "engine/host/protocols/web/web_server.h"
#include "engine/host/room/room_clock.h"
#include "engine/host/room/rooms.h"
#include "engine/host/scores/score_keeper.h"
#include "engine/host/server/admission/descriptors.h"
#include "engine/host/server/clients.h"
#include "engine/host/server/listeners.h"

namespace kz {

Host::Host(const std::vector<RoomPlan>& rooms, HostOptions options)
    : m_options(std::move(options))
    , m_admission(std::make_unique<Admission>(m_options))
    , m_scores(std::make_unique<ScoreKeeper>(m_options.dataFolder))
    , m_rooms(std::make_unique<Rooms>(rooms, m_options.seed))
    , m_listeners(std::make_unique<Listeners>(m_options))
    , m_clients(std::make_unique<Clients>(
          *m_admission, *m_rooms, m_options, [this] { return nowMs(); },
          [this](const Room& room) { wake(room); }))
{
    for (HostedRoom& hosted : m_rooms->all()) {
        const auto beatIt = [this, &hosted] {
            return beatRoom(hosted) ? std::optional(hosted.room.periodNs()) : std::nullopt;
        };
        const auto tellPace = [this, &hosted, last = QString()](const Pace& pace) mutable {
            const QString news = pace.describe(m_rooms->all().size() > 1 ? hosted.room.name() : QString());
            emit pace.isBehind ? troubled(news) : noted(news);
            if (const QString before = std::exchange(last, news); !pace.isBehind)
                emit mended(before);
        };
        m_clocks[&hosted.room] = std::make_unique<RoomClock>(beatIt, tellPace);
    }
    setHouseRules(m_options.house);
    setTapping(m_options.tapping);
}

Host::Host(const SharedWorld& world, HostOptions options)
    : Host(std::vector{RoomPlan{usualRoomName, {world}}}, std::move(options))
{}

Host::~Host()
{
    for (HostedRoom& hosted : m_rooms->all())
        m_scores->record(hosted.room.takeBouts());
    if (const QString lost = m_scores->stop(); !lost.isEmpty())
        emit troubled(lost);
}

Room& Host::firstRoom() const
{
    return m_rooms->first();
}

std::optional<ListenError> Host::start()
{
    raiseDescriptorLimit();
    if (auto error = openListeners()) {
        m_listeners->closeAll();
        return error;
    }
    m_listeners->guardDescriptors([this](const QString& message) { emit troubled(message); });
    openDataFolder();
    m_elapsed.start();
    wake(firstRoom());
    m_outreach = std::make_unique<Outreach>(*m_rooms, listeners());
    connect(m_outreach.get(), &Outreach::reported, this, &Host::reported);
    connect(m_outreach.get(), &Outreach::addressChanged, this, &Host::addressChanged);
    setOutreach(m_options.outreach);
    return std::nullopt;
}

std::optional<ListenError> Host::openListeners()
{
    std::optional<ListenError> error;
    const auto openGamePort = [&](const QString& kind, std::optional<quint16> port, Protocol dialect) {
        if (port && !error) {
            error = m_listeners->openTcp(
                kind, *port, [this, dialect](QTcpSocket* socket) { m_clients->add(socket, dialect); });
        }
    };
    openGamePort("game", m_options.gamePort, Protocol::ClassicLong);
    openGamePort("short", m_options.shortPort, Protocol::ClassicShort);
    if (m_options.httpPort && !error) {
        m_web = std::make_unique<WebServer>(*m_clients, m_options);
        const auto accept = [this](QTcpSocket* socket) { m_web->add(socket); };
        error = m_listeners->openTcp("http", *m_options.httpPort, accept);
        if (error && m_options.httpIsOptional)
            error = m_listeners->openTcp("http", 0, accept);
    }
    if (!error)
        error = m_listeners->openTnfs(*m_admission, *m_rooms);
    return error;
}

void Host::openDataFolder()
{
    connect(m_scores.get(), &ScoreKeeper::failed, this, &Host::troubled);
    connect(m_scores.get(), &ScoreKeeper::rankingChanged, this, [this](const Ranking& best) {
        for (HostedRoom& hosted : m_rooms->all())
            hosted.room.setRanking(best);
    });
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

const std::vector<Listener>& Host::listeners() const
{
    return m_listeners->all();
}

quint16 Host::port(const QString& kind) const
{
    return portOf(listeners(), kind);
}

const Game& Host::game() const
{
    return firstRoom().game();
}

void Host::setWorld(SharedWorld world)
{
    m_rooms->all().front().rotation.replace(0, std::move(world));
}

void Host::setPaused(bool paused)
{
    firstRoom().setPaused(paused);
}

void Host::step()
{
    firstRoom().step();
}

void Host::announce(const QString& text)
{
    for (HostedRoom& hosted : m_rooms->all()) {
        if (isAwake(hosted))
            hosted.room.announce(text);
    }
}

void Host::setTapping(bool tapping)
{
    firstRoom().tap() = {tapping};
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
    for (HostedRoom& hosted : m_rooms->all()) {
        hosted.room.setPlayerCap(rules.playerCap);
        hosted.filler.fillTo(rules.fill, rules.fillSkill);
    }
    for (const Guest& guest : guests()) {
        if (!rules.spectators && !guest.own && isSpectator(guest.info.protocol))
            kick(guest.info.id);
    }
}

void Host::setOutreach(const OutreachOptions& options)
{
    if (!listeners().empty())
        m_outreach->apply(options);
}

const Ranking& Host::ranking() const
{
    return firstRoom().notices().ranking();
}

size_t Host::workDoneByHelpers() const
{
    return m_clients->workers().callsByHelpers();
}

int64_t Host::nowMs() const
{
    return m_options.manualClock ? m_manualNs / 1'000'000 : m_elapsed.elapsed();
}

void Host::wake(const Room& room)
{
    if (!m_options.manualClock)
        m_clocks.at(&room)->start();
}

void Host::beat()
{
    m_manualNs += firstRoom().periodNs();
    for (HostedRoom& hosted : m_rooms->all())
        beatRoom(hosted);
}

bool Host::isAwake(const HostedRoom& hosted) const
{
    // The first room never sleeps: the log, a recording or the Studio may be following it.
    const Room& room = hosted.room;
    return &room == &firstRoom() || std::ssize(room.seats().all()) > hosted.filler.botCount() ||
           m_clients->anyIn(room) || room.hasChangesWaiting();
}

void Host::keepScores(Room& room)
{
    m_scores->record(room.takeBouts());
    for (const FinishedMatch& match : room.takeMatches()) {
        m_evening.add(match);
        showEvening();
    }
}

void Host::callRoll()
{
    m_nextRollCallMs = nowMs() + 500;
    QStringList present;
    for (const HostedRoom& hosted : m_rooms->all()) {
        if (hosted.room.hasChangesWaiting())
            wake(hosted.room);
        for (const SharedSeat& seat : hosted.room.seats().all())
            present << seat->name;
    }
    m_scores->follow(present);
}

void Host::showEvening()
{
    const ScoreTable standings = m_evening.table();
    for (HostedRoom& hosted : m_rooms->all())
        hosted.room.setEvening(standings);
}

void Host::removeName(const QString& name)
{
    m_scores->remove(name);
    m_evening.remove(name);
    showEvening();
}

void Host::startNewSeason()
{
    m_scores->endSeason();
}

void Host::setEvening(Evening evening)
{
    m_evening = std::move(evening);
    showEvening();
}

bool Host::beatRoom(HostedRoom& hosted)
{
    Room& room = hosted.room;
    if (!isAwake(hosted))
        return false;
    m_clients->catchUp();
    hosted.filler.play(nowMs());
    hosted.earlyEnd.endIfDue(room);
    hosted.rotation.turnIfDue();
    room.advance();
    keepScores(room);
    if (nowMs() >= m_nextRollCallMs)
        callRoll();
    m_clients->push(room);
    room.publish(m_clients->census(room));
    if (Tap& tap = room.tap(); tap.enabled) {
        const auto lockstepBytes = static_cast<int>(room.broadcast().frame(spectator::LockstepBeat).size());
        emit tapped({room.game().state().tick, std::exchange(tap.frames, {}), lockstepBytes,
                     m_clients->pictures(room)});
    }
    m_clients->broadcast(room);
    if (&room == &firstRoom())
        emit published(room.broadcast());
    emit roomPublished(room);
    hosted.recorder.follow(room, m_options.house.matchFolder, [this](const QString& message) {
        QMetaObject::invokeMethod(this, [this, message] { emit troubled(message); });
    });
    room.tendSeats(nowMs());
    m_clients->serveAll(room);
    for (const QString& note : room.takeNotes())
        emit noted(note);
    return true;
}

} // namespace kz
