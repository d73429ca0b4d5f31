#include "engine/sim/match.h"

#include "engine/sim/rules/breeding.h"
#include "engine/sim/rules/holding.h"
#include "engine/sim/rules/items.h"
#include "engine/sim/rules/spawning.h"
#include "engine/sim/rules/teams.h"
#include "engine/sim/rules/trails.h"
#include "engine/sim/standings.h"

#include <climits>

namespace kz {
namespace {

std::optional<int> fullLives(const World& world)
{
    return world.match && world.player.lives > 0 ? std::optional(world.player.lives) : std::nullopt;
}

bool isContest(const World& world)
{
    return world.teams.size() != 1;
}

void enter(Board& board, Phase phase)
{
    board.match().phase = phase;
    board.match().since = board.now();
}

bool hasEnoughPlayers(const Board& board)
{
    return board.playerCount() >= (board.state().match.startedByHost ? 1 : playersNeeded(board.world()));
}

void resetMobs(Board& board)
{
    for (EntityId id = 0; id < board.size(); ++id) {
        if (board[id].parent)
            removeYoung(board, id);
        else
            board.kill(id);
    }
    for (EntityId id = 0; id < board.size(); ++id) {
        if (board[id].role == Role::Mob)
            spawnMob(board, id);
    }
}

void resetWorld(Board& board)
{
    board.clearThings();
    std::ranges::fill(board.teamPoints(), 0);
    if (!board.match().teamsByHost)
        evenOutTeams(board);
    resetMobs(board);
    fillItemSpawns(board);
    tendItems(board);
    for (const EntityId id : board.shuffledPlayers()) {
        Entity& player = board[id];
        player.points = 0;
        player.score = {};
        player.lives = fullLives(board.world());
        player.holds.clear();
        player.scoredTiles = 0;
        player.checkpointLevel.reset();
        player.nextShot = 0;
        spawnPlayer(board, id);
    }
}

void startCountdown(Board& board)
{
    ++board.match().number;
    enter(board, Phase::Countdown);
    resetWorld(board);
}

void startPlaying(Board& board)
{
    enter(board, Phase::Playing);
    for (const EntityId id : board.playerIds())
        protect(board, board[id]);
    board.report({.type = EventType::MatchStart, .amount = board.match().number});
    board.post({"Go!"});
}

void startWaiting(Board& board)
{
    board.match() = {.number = board.match().number, .teamsByHost = board.match().teamsByHost};
    enter(board, Phase::Waiting);
    for (const EntityId id : board.playerIds())
        board[id].lives = fullLives(board.world());
}

void showResults(Board& board, const Side* winner)
{
    enter(board, Phase::Results);
    board.shots() = {};
    MatchState& match = board.match();
    if (winner != nullptr) {
        match.winner = winner->name;
        match.winningTeam = winner->team;
        match.winningPlayer = winner->player;
    }
    board.report({.type = EventType::MatchEnd, .text = match.winner, .amount = match.number});
    board.post(outcomeOf(board.world(), match));
}

/// Ends the match if it is over.
void judge(Board& board, bool isTimeUp)
{
    const MatchRules& rules = *board.world().match;
    const std::vector<Side> sides = standingsOf(board);
    if (board.playerCount() == 0)
        return showResults(board, nullptr);
    const Side& first = sides.front();
    const bool alone = sides.size() == 1;
    const Side* leader = leaderOf(sides);
    const auto isStanding = [](const Side& side) { return side.standing > 0; };
    const auto standing = std::ranges::count_if(sides, isStanding);

    if (rules.points > 0 && first.points >= rules.points)
        showResults(board, leader);
    else if (rules.lastStanding && isContest(board.world()) && standing <= 1)
        showResults(board, standing == 1 ? &*std::ranges::find_if(sides, isStanding) : nullptr);
    else if (standing == 0)
        showResults(board, alone ? nullptr : leader);
    else if (isTimeUp)
        showResults(board, winnerOnTime(rules, sides));
}

} // namespace

std::optional<GameTime> timeLeft(const Board& board)
{
    const MatchRules& rules = *board.world().match;
    const MatchState& match = board.state().match;
    const auto after = [&](int64_t ms) {
        return std::max<GameTime>(0, match.since + milliseconds(ms) - board.now());
    };
    if (match.isFrozen())
        return after(match.phase == Phase::Countdown ? rules.countdownMs : rules.resultsMs);
    if (match.phase == Phase::Playing && rules.seconds > 0)
        return after(int64_t{1000} * rules.seconds);
    return std::nullopt;
}

int playersNeeded(const World& world)
{
    // Teams are evened out at the countdown, so two players make two sides.
    return std::max(world.match->minPlayers, world.match->lastStanding && isContest(world) ? 2 : 1);
}

void advanceMatch(Board& board)
{
    MatchState& match = board.match();
    if (match.phase == Phase::Endless)
        return;
    constexpr GameTime second = milliseconds(1000);
    if (match.phase == Phase::Playing) {
        match.secondsPlayed =
            static_cast<int>(std::clamp<GameTime>((board.now() - match.since) / second, 0, INT_MAX / 2));
        judge(board, timeLeft(board) == 0);
    } else if (match.phase == Phase::Results ? timeLeft(board) == 0
                                             : match.phase == Phase::Countdown && !hasEnoughPlayers(board)) {
        startWaiting(board);
    }
    if (match.phase == Phase::Waiting && hasEnoughPlayers(board))
        startCountdown(board);
    if (match.phase == Phase::Countdown && timeLeft(board) == 0)
        startPlaying(board);
    const auto left = timeLeft(board);
    match.secondsLeft = left ? std::optional(static_cast<int>((*left + second - 1) / second)) : std::nullopt;
}

bool obeyReferee(Board& board, input::Referee::Call call)
{
    MatchState& match = board.match();
    if (call == input::Referee::Start && match.phase == Phase::Waiting && board.playerCount() > 0) {
        match.startedByHost = true;
    } else if (call == input::Referee::End && match.phase == Phase::Playing) {
        judge(board, true);
    } else if (call == input::Referee::Restart) {
        if (match.phase != Phase::Endless)
            startWaiting(board);
        resetWorld(board);
    } else {
        return call == input::Referee::EvenOutTeams && std::exchange(match.teamsByHost, false);
    }
    return true;
}

bool transferPlayer(Board& board, EntityId player, int team)
{
    Entity& moved = board[player];
    if (team >= std::ssize(board.world().teams) || moved.team == team)
        return false;
    board.match().teamsByHost = true;
    // As if it had left and joined again, so that no flag changes sides with it.
    const bool wasAlive = moved.alive;
    board.kill(player);
    removeTrail(board, player);
    partWithHoldings(board, player, true);
    moved.team = team;
    moved.points = 0;
    moved.checkpointLevel.reset();
    if (wasAlive)
        spawnPlayer(board, player);
    board.post({moved.name, " is now in ", board.world().teams[team].name});
    return true;
}

std::optional<int> livesOnJoining(const Board& board)
{
    const auto lives = fullLives(board.world());
    return lives && board.state().match.phase == Phase::Playing && isContest(board.world()) ? 0 : lives;
}

void fitMatchToWorld(Board& board)
{
    const World& world = board.world();
    if (!world.match)
        board.match() = {};
    else if (board.match().phase == Phase::Endless)
        enter(board, Phase::Waiting);
    board.teamPoints().resize(world.teams.size());
    const auto lives = fullLives(world);
    for (const EntityId id : board.playerIds()) {
        Entity& player = board[id];
        player.lives = lives && player.lives ? std::min(lives, player.lives) : lives;
        if (!player.team)
            joinSmallestTeam(board, id);
    }
}

} // namespace kz
