#include "engine/host/room/early_end.h"

#include "engine/host/room/room.h"
#include "engine/view/player_text.h"

namespace kz {
namespace {

bool isLeftToBots(const Room& room)
{
    const Board& board = room.game().board();
    if (board.state().match.phase != Phase::Playing)
        return false;
    std::vector<EntityId> people;
    for (const SharedSeat& seat : room.seats().all()) {
        if (!seat->player || seat->terms.isBot || seat->abandonedUntil)
            continue;
        if (!board[*seat->player].isOut())
            return false;
        people.push_back(*seat->player);
    }
    // Dying must not win a match, so one that a person's side would win now is played out.
    const Side* winner = winnerOnTime(*board.world().match, room.sharedView().sides());
    const auto wouldWin = [&](EntityId id) {
        return winner != nullptr && stream::isOnSide(*winner, id, board[id]);
    };
    return !people.empty() && std::ranges::none_of(people, wouldWin);
}

} // namespace

void EarlyEnd::endIfDue(Room& room)
{
    const GameTime now = room.game().state().time;
    m_leftToBotsSince = isLeftToBots(room) ? m_leftToBotsSince.value_or(now) : std::optional<GameTime>();
    // Not at once, since the next tick may restart the match for somebody who has just come.
    if (m_leftToBotsSince.value_or(now) == now)
        return;
    // Beforehand, since a classic client has one line, and must be able to read the result there.
    if (const int match = room.game().state().match.number; std::exchange(m_announcedMatch, match) != match)
        room.announce("Only bots are left: ending soon");
    if (now - *m_leftToBotsSince >= delay)
        room.referee(input::Referee::End);
}

} // namespace kz
