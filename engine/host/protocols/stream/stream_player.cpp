#include "engine/host/protocols/stream/stream_player.h"

namespace kz {

using namespace stream;

StreamPlayer::StreamPlayer(Connection& connection, Match& match, const Limits& limits)
    : m_connection(connection)
    , m_match(match)
    , m_limits(limits)
    , m_sender(limits)
{}

bool StreamPlayer::excuses(const Report& report)
{
    const bool excused = report.inputs.empty() && m_answersDue > 0;
    m_answersDue -= excused ? 1 : 0;
    return excused;
}

void StreamPlayer::receive(const Report& report, Seat& seat, Millis now)
{
    m_report = report;
    m_sender.receive(report, now);
    applyInputs(seat);
}

int StreamPlayer::rewindFor(uint8_t tickSeen) const
{
    constexpr int graceTicks = 2;
    const Game& game = m_match.game();
    const int claimed = static_cast<uint8_t>(game.state().tick - tickSeen);
    return std::min(claimed, m_sender.leastRoundTripMs().value_or(0) * game.world().rules.tickRate / 1000 +
                                 graceTicks);
}

void StreamPlayer::applyInputs(Seat& seat)
{
    for (size_t next = static_cast<uint8_t>(seat.lastInput + 1 - m_report.firstInput);
         next < m_report.inputs.size(); ++next) {
        const PlayerInput& given = m_report.inputs[next];
        const auto direction = directionOf(given.action);
        if (direction && !m_match.isPaused()) {
            if (!m_match.game().mayStep(seat.player))
                return;
            m_match.apply(input::Move{seat.player, *direction, rewindFor(given.tick)});
        } else if (given.action == Action::Respawn && !m_match.game().entity(seat.player).alive) {
            m_match.apply(input::Respawn{seat.player});
        }
        ++seat.lastInput;
    }
}

void StreamPlayer::push(const Seat& seat, Millis now)
{
    const Game& game = m_match.game();
    // Ping is shown to all spectators, so it is refreshed once a second rather than spent on every frame.
    if (game.state().tick % game.world().rules.tickRate == 0 || !m_connection.info().pingMs)
        m_connection.info().pingMs = m_sender.roundTripMs();
    if (m_connection.unsent() > 0 || !m_sender.isDue(now, 1000 / game.world().rules.tickRate))
        return;
    m_camera.shoot(m_scene, game.board(), seat.player, m_limits, m_match.casting());
    m_scene.status.paused = m_match.isPaused();
    m_scene.lines[NoticeLine] = m_match.noticeLine();
    m_scene.lines[FightLine] = m_match.lastFightOf(seat.player).line;
    if (m_report.wantsScores)
        std::ranges::copy(m_match.scoreLines(), m_scene.lines.begin() + FirstScoreLine);
    constexpr int mostAnswersDue = 16;
    m_answersDue = std::min(m_answersDue + 1, mostAnswersDue);
    m_connection.sendFromAnyThread(
        m_sender.nextFrame(m_scene, static_cast<uint8_t>(game.state().tick), seat.lastInput, now));
}

} // namespace kz
