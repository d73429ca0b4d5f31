#include "engine/view/player_text.h"

#include "engine/world/words.h"

#include <QStringList>

namespace kz::stream {

EntityId watchedBy(const Board& board, EntityId player)
{
    const Entity& watcher = board[player];
    if (!watcher.isOut())
        return player;
    const auto interest = [&](EntityId id) {
        return std::tuple(!board[id].isOut(), board[id].team == watcher.team, board[id].points);
    };
    const EntityId best = std::ranges::max(board.playerIds(), {}, interest);
    return board[best].isOut() ? player : best;
}

bool isOnSide(const Side& side, EntityId id, const Body& player)
{
    return side.team ? side.team == player.team : side.player == id;
}

MatchResult resultFor(const Board& board, EntityId player)
{
    const MatchState& match = board.state().match;
    if (match.phase != Phase::Results)
        return MatchResult::None;
    if (match.winner.isEmpty())
        return board.world().teams.size() == 1 ? MatchResult::Lost : MatchResult::Drawn;
    const bool won =
        match.winningTeam ? match.winningTeam == board[player].team : match.winningPlayer == player;
    return won ? MatchResult::Won : MatchResult::Lost;
}

int secondsToRespawn(const Board& board, EntityId player)
{
    const Entity& body = board[player];
    constexpr GameTime second = milliseconds(1000);
    if (body.alive || body.isOut() || !board.rules().formatTwo)
        return 0;
    return static_cast<int>(std::max<GameTime>(0, body.nextAction - board.now() + second - 1) / second);
}

Phrase bannerFor(const Board& board, EntityId player)
{
    const MatchState& match = board.state().match;
    if (match.phase == Phase::Results)
        return match.winningPlayer == player ? Phrase{"You win!"} : outcomeOf(board.world(), match);
    if (match.phase == Phase::Countdown)
        return {QString("Starting in %1").arg(match.secondsLeft.value_or(0))};
    if (board[player].isOut()) {
        const EntityId watched = watchedBy(board, player);
        // One who is out without having died joined after the start.
        const QString state = board[player].score.deaths == 0 ? " play next" : " are out";
        return watched == player ? Phrase{"You", state}
                                 : Phrase{"You", state + ". Watching ", board[watched].name};
    }
    if (const int seconds = secondsToRespawn(board, player); seconds > 0)
        return {QString("Respawn in %1").arg(seconds)};
    return match.phase == Phase::Waiting ? Phrase{"Waiting for more players"} : Phrase{};
}

QString leaderText(const Board& board, std::span<const Side> sides, EntityId player, bool hasPoints)
{
    const std::optional<MatchRules>& rules = board.world().match;
    if (sides.empty())
        return {};
    if (rules && rules->lastStanding && rules->points == 0 && sides.size() > 1) {
        const auto left = std::ranges::count_if(sides, [](const Side& side) { return side.standing > 0; });
        return QString("%1 of %2 left").arg(left).arg(sides.size());
    }
    if (!hasPoints)
        return {};
    const auto words = [&](const Side& side) {
        constexpr int longestName = 10;
        const QString name = side.player == player ? "You" : truncated(side.name, longestName);
        const bool isOwnTeam = side.team && sides.size() > 1 && side.team == board[player].team;
        return name + (isOwnTeam ? " (you) " : " ") + QString::number(side.points);
    };
    if (sides.size() == 1)
        return words(sides[0]) +
               (rules && rules->points > 0 ? QString(" of %1").arg(rules->points) : QString());
    const auto own = std::ranges::find_if(
        sides.subspan(1), [&](const Side& side) { return isOnSide(side, player, board[player]); });
    return words(sides[0]) + "  " + words(own != sides.subspan(1).end() ? *own : sides[1]);
}

QString holdsText(const World& world, const Body& player)
{
    QStringList held;
    for (const Holding& holding : player.holds) {
        const ItemType& item = world.items[holding.item];
        held << (item.carry > 1 ? item.name + ' ' + QString::number(holding.count) : item.name);
    }
    return held.join(", ");
}

QString clockText(const MatchState& match)
{
    if (match.phase != Phase::Playing || !match.secondsLeft)
        return {};
    return QString("%1:%2").arg(*match.secondsLeft / 60).arg(*match.secondsLeft % 60, 2, 10, QChar('0'));
}

} // namespace kz::stream
