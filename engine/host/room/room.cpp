#include "engine/host/room/room.h"

#include "engine/host/room/fair_play.h"
#include "engine/wire/names.h"
#include "engine/world/words.h"

#include <QDateTime>

namespace kz {
namespace {

/// A client is believed about the age of its picture only as far as its round trip can explain.
int ticksToRewind(const Game& game, const action::Step::Lag& lag)
{
    constexpr int graceTicks = 2;
    const int claimed = static_cast<uint8_t>(game.state().tick - lag.tickSeen);
    return std::min(claimed, lag.roundTripMs * game.world().rules.tickRate / 1000 + graceTicks);
}

} // namespace

Room::Room(QString name, const SharedWorld& world, std::optional<uint64_t> seed)
    : m_name(std::move(name))
    , m_startedAtMs(QDateTime::currentMSecsSinceEpoch())
    , m_game(world, seed)
    , m_notices(game(), m_seats)
    , m_sharedView(game().board())
    , m_broadcast(game(), m_notices.announcements())
{}

qint64 Room::periodNs() const
{
    return 1'000'000'000 / game().world().rules.tickRate;
}

int Room::capacity() const
{
    return std::min(game().world().rules.maxPlayers, m_playerCap.value_or(INT_MAX));
}

bool Room::isFull() const
{
    return game().board().playerCount() >= capacity();
}

bool Room::dismissFiller()
{
    std::map<std::optional<int>, int> teamSizes;
    for (const EntityId id : game().board().playerIds())
        ++teamSizes[game().entity(id).team];
    Seat* chosen = nullptr;
    const auto crowdOf = [&](const Seat& seat) { return teamSizes[game().entity(*seat.player).team]; };
    for (const SharedSeat& seat : m_seats.all()) {
        if (seat->terms.givesWay && (chosen == nullptr || crowdOf(*seat) >= crowdOf(*chosen)))
            chosen = seat.get();
    }
    if (chosen != nullptr)
        remove(*chosen);
    return chosen != nullptr;
}

void Room::freePlaceFor(const SeatTerms& newcomer)
{
    // Under a cap that has been lowered, one fewer would not make a place.
    if (!isFull() || dismissFiller() || newcomer.isBot || game().board().playerCount() > capacity())
        return;
    if (const SharedSeat idle = m_seats.mostIdle(idleLimit)) {
        idle->wasDisplaced = true;
        remove(*idle);
    }
}

void Room::handOver(Seat& from, Seat& to)
{
    const EntityId player = from.player.value_or(0);
    const QString shownName = from.shownName;
    m_seats.remove(from);
    m_seats.place(to, player, shownName);
}

SharedSeat Room::join(const QString& name, const SeatTerms& terms, ClientId holder, Millis now)
{
    const SharedSeat abandoned = m_seats.abandonedBy(name);
    if (!abandoned) {
        freePlaceFor(terms);
        if (isFull() && !terms.waitsForPlace)
            return nullptr;
    }
    SharedSeat seat = m_seats.add({.terms = terms, .holder = holder, .lastHeard = now, .name = name});
    if (abandoned) {
        handOver(*abandoned, *seat);
        seat->awaitsRespawn = true;
    }
    keepInPlay(*seat);
    return seat;
}

ActResult Room::act(Seat& seat, const SeatAction& action)
{
    keepInPlay(seat);
    if (!seat.player)
        return ActResult::Ignored;
    const uint32_t fightBefore = seat.lastFight.number;
    const ActResult result = std::visit(
        [&, player = *seat.player](const auto& each) { return perform(seat, player, each); }, action);
    if (result != ActResult::Ignored && !std::holds_alternative<action::Stay>(action)) {
        seat.hasActed = true;
        seat.idleFor = 0;
    }
    return seat.lastFight.number != fightBefore && seat.lastFight.wasFight ? ActResult::Fought : result;
}

void Room::leave(Seat& seat)
{
    if (!seat.player || seat.terms.isBot || !gainsByLeaving(game(), m_seats, *seat.player))
        return remove(seat);
    handOver(seat, *m_seats.add({.holder = seat.holder,
                                 .name = seat.name,
                                 .abandonedUntil = game().state().time + abandonedLimit}));
}

void Room::remove(Seat& seat)
{
    const std::optional<EntityId> player = seat.player;
    m_seats.remove(seat);
    if (player)
        apply(input::Leave{*player});
}

ActResult Room::perform(Seat& /*seat*/, EntityId /*player*/, const action::Stay& /*stay*/)
{
    return ActResult::Done;
}

ActResult Room::perform(Seat& /*seat*/, EntityId player, const action::Step& step)
{
    if (m_paused)
        return ActResult::Ignored;
    if (!game().mayStep(player))
        return ActResult::TooSoon;
    const bool alive = game().entity(player).alive;
    const auto rewind = step.lag ? std::optional(ticksToRewind(game(), *step.lag)) : std::nullopt;
    apply(input::Move{player, step.direction, rewind});
    return alive ? ActResult::Done : ActResult::Ignored;
}

ActResult Room::perform(Seat& seat, EntityId player, const action::Fire& /*fire*/)
{
    const Entity& body = game().entity(player);
    const GameTime wait = body.nextShot - game().state().time;
    const bool counts = !m_paused && body.alive && wait <= milliseconds(stream::earlyFireMs);
    seat.awaitsReload = counts && wait > 0;
    if (counts && wait <= 0)
        apply(input::Fire{player});
    return counts ? ActResult::Done : ActResult::Ignored;
}

ActResult Room::perform(Seat& seat, EntityId player, const action::Respawn& /*respawn*/)
{
    const bool isWanted = !game().entity(player).alive;
    if (isWanted && game().mayRespawn(player))
        apply(input::Respawn{player});
    seat.awaitsRespawn = !game().entity(player).alive;
    return isWanted ? ActResult::Done : ActResult::Ignored;
}

void Room::keepInPlay(Seat& seat)
{
    if (const auto player = seat.player) {
        if (seat.terms.autoRespawns || seat.awaitsRespawn)
            perform(seat, *player, action::Respawn{});
        if (seat.awaitsReload)
            perform(seat, *player, action::Fire{});
    } else if (!seat.hasLeft && !isFull()) {
        const QString name = distinctName(seat, game().world(), m_seats);
        const EntityId newcomer = m_game.apply(input::Join{name}).player;
        m_seats.place(seat, newcomer, name);
        seat.awaitsRespawn = game().entity(newcomer).isOut();
        noteEvents();
    }
}

void Room::tendSeats(Millis now)
{
    std::vector<SharedSeat> done = m_seats.silent(now);
    std::vector<SharedSeat> waiting;
    for (const SharedSeat& seat : m_seats.all()) {
        if (!seat->player)
            waiting.push_back(seat);
        else if (seat->abandonedUntil && (*seat->abandonedUntil <= game().state().time ||
                                          !gainsByLeaving(game(), m_seats, *seat->player)))
            done.push_back(seat);
    }
    for (const SharedSeat& seat : done)
        remove(*seat);
    for (const SharedSeat& seat : waiting) {
        freePlaceFor(seat->terms);
        if (isFull())
            break;
        keepInPlay(*seat);
    }
    for (const SharedSeat& seat : m_seats.all())
        keepInPlay(*seat);
}

void Room::countIdleTime(GameTime elapsed)
{
    if (game().state().match.isFrozen())
        return;
    for (const SharedSeat& seat : m_seats.all()) {
        if (seat->player && (game().entity(*seat->player).alive || game().mayRespawn(*seat->player)))
            seat->idleFor += elapsed;
    }
}

void Room::noteOnce(const QString& note)
{
    if (!m_noted.contains(note))
        m_notes << *m_noted.insert(note);
}

void Room::setPaused(bool paused)
{
    m_paused = paused;
    m_steps = 0;
}

void Room::announce(const QString& text)
{
    apply(input::Announce{truncated(plainText(text), longestAnnouncement)});
}

void Room::advance()
{
    if (m_nextWorld)
        apply(input::Edit{std::exchange(m_nextWorld, nullptr)});
    // Followers of the first rules would not understand them.
    for (const Input& ruling : std::exchange(m_rulings, {})) {
        if (game().board().rules().formatTwo)
            apply(ruling);
    }
    if (!m_paused || m_steps > 0) {
        const GameTime before = game().state().time;
        m_game.tick();
        countIdleTime(game().state().time - before);
        noteEvents();
    }
    m_steps = std::max(0, m_steps - 1);
    m_sharedView.refresh(game().board());
    m_notices.refresh(m_paused, m_sharedView.sides());
}

void Room::publish(std::vector<ClientInfo> census)
{
    auto [beat, events] = m_game.finishBeat();
    m_broadcast.publish(std::move(beat), std::move(events), std::move(census), m_paused);
}

void Room::apply(const Input& input)
{
    m_game.apply(input);
    noteEvents();
}

void Room::noteEvents()
{
    for (const Event& event : m_game.takeNewEvents()) {
        m_sharedView.note(event, game().board());
        m_notices.note(event);
        if (event.isDeath())
            m_fights.note(event, game(), m_seats);
        else if (event.type == EventType::MatchStart)
            FightLog::noteMatchStart(m_seats);
        else if (event.type == EventType::MatchEnd)
            m_fights.noteMatchEnd(m_name, game(), m_seats);
    }
}

} // namespace kz
