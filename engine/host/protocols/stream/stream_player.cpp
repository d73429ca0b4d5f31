#include "engine/host/protocols/stream/stream_player.h"

#include "engine/view/prefetch.h"
#include "engine/view/score_lines.h"

namespace kz {

using namespace stream;

StreamPlayer::StreamPlayer(Connection& connection, SharedSeat seat, const Hello& hello)
    : m_connection(connection)
    , m_seat(std::move(seat))
    , m_id(m_seat->player.value_or(0))
    , m_limits(hello.limits)
    , m_extras(hello.extras)
    , m_sender(hello.limits)
    , m_camera(hello.version, hello.extras)
{}

Seat* StreamPlayer::seat() const
{
    return m_seat->player && m_seat->holder == m_connection.info().id ? m_seat.get() : nullptr;
}

bool StreamPlayer::takeAsAcknowledgement(const Report& report)
{
    const bool wasDue = report.inputs.empty() && m_acknowledgementsDue > 0;
    m_acknowledgementsDue -= wasDue ? 1 : 0;
    return wasDue;
}

void StreamPlayer::receive(const Report& report, Room& room, Millis now)
{
    m_report = report;
    m_sender.receive(report, now);
    offerInputs(room);
}

SeatAction StreamPlayer::actionFor(const PlayerInput& given) const
{
    if (const auto direction = directionOf(given.action))
        return action::Step{*direction,
                            action::Step::Lag{given.tick, m_sender.leastRoundTripMs().value_or(0)}};
    if (given.action == Action::Fire)
        return action::Fire{};
    return given.action == Action::Respawn ? SeatAction(action::Respawn{}) : action::Stay{};
}

void StreamPlayer::offerInputs(Room& room)
{
    for (size_t next = static_cast<uint8_t>(m_seat->lastInput + 1 - m_report.firstInput);
         next < m_report.inputs.size(); ++next) {
        if (room.act(*m_seat, actionFor(m_report.inputs[next])) == ActResult::TooSoon)
            return;
        ++m_seat->lastInput;
    }
}

View StreamPlayer::view(const Room& room) const
{
    return m_camera.viewFor(m_scene, room.game().board(), m_id, m_limits);
}

void StreamPlayer::push(const Room& room, const ActorsByView& actors, Millis now)
{
    const Game& game = room.game();
    const Seat& held = *m_seat;
    prefetch(&m_scene);
    prefetch(&held);
    prefetch(&game.entity(m_id));
    prefetch(&m_camera);
    prefetch(&m_sender);
    m_sender.prepare();
    // Ping is shown to all spectators, so it is refreshed once a second rather than spent on every frame.
    if (game.state().tick % game.world().rules.tickRate == 0 || !m_connection.info().pingMs)
        m_connection.info().pingMs = m_sender.roundTripMs();
    if (m_connection.unsent() > 0 || !m_sender.isDue(now, 1000 / game.world().rules.tickRate))
        return;
    const NoticeBoard& notices = room.notices();
    std::vector<QByteArray> scores;
    if ((m_report.wantsScores || game.state().match.phase == Phase::Results) &&
        std::exchange(m_tableShown, notices.tableNumber()) != notices.tableNumber())
        scores = scoreLines(notices.table(), game.entity(m_id).name, m_extras.has(Characters));
    m_camera.shoot(m_scene, game.board(), m_id, m_limits, actors, room.sharedView(),
                   {room.isPaused(), notices.notice(), notices.noticeLine(), held.lastFight.scored,
                    held.lastFight.line, scores});
    if (notices.announcements().isShowing())
        m_scene.lines[NoticeLine] = notices.announcements().line(LineFormat::of(m_extras.has(Utf8)));
    constexpr int mostAcknowledgementsDue = 16;
    m_acknowledgementsDue = std::min(m_acknowledgementsDue + 1, mostAcknowledgementsDue);
    m_connection.sendAtFlush(
        m_sender.nextFrame(m_scene, static_cast<uint8_t>(game.state().tick), held.lastInput, now));
    // The next player's then take the same memory, which is in the processor's cache.
    m_scene.actors = {};
}

} // namespace kz
