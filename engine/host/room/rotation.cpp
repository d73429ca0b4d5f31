#include "engine/host/room/rotation.h"

#include "engine/host/room/room.h"
#include "engine/sim/match.h"

namespace kz {

void Rotation::replace(size_t index, SharedWorld world)
{
    m_worlds.at(index) = std::move(world);
    if (index == m_current)
        m_room.setWorld(m_worlds[index]);
}

void Rotation::dropMatchOf(size_t index)
{
    if (index == m_current && m_room.game().state().match.phase == Phase::Playing)
        m_room.referee(input::Referee::Restart);
}

void Rotation::skip()
{
    m_current = (m_current + 1) % m_worlds.size();
    m_room.setWorld(m_worlds[m_current]);
    m_room.referee(input::Referee::Restart);
}

void Rotation::turnIfDue()
{
    // A tick early, so that nobody sees the old world begin another countdown.
    const Game& game = m_room.game();
    const GameTime tick = milliseconds(1000) / game.world().rules.tickRate;
    if (m_worlds.size() > 1 && game.state().match.phase == Phase::Results &&
        timeLeft(game.board()) <= tick + 1)
        skip();
}

} // namespace kz
