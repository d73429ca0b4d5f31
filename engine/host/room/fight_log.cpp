#include "engine/host/room/fight_log.h"

#include "engine/view/cues.h"
#include "engine/view/player_text.h"

#include <QDateTime>

namespace kz {

void FightLog::note(const Event& death, const Game& game, const Seats& seats)
{
    const bool wasFight = death.type == EventType::Fight;
    const Party& winner = death.winner();
    const Party& loser = death.loser();
    const auto killer = stream::playerOf(winner);
    const auto victim = stream::playerOf(loser);
    const bool byAnother = death.hasWinner() && (!killer || killer != victim);
    const Phrase phrase = wasFight    ? Phrase::defeat(winner.name, loser.name)
                          : byAnother ? Phrase{winner.name, " killed ", loser.name, "!"}
                                      : Phrase{loser.name, " was killed by ", death.text};
    Phrase scored = phrase;
    if (wasFight) {
        scored.ending = QString(" %1-%2").arg(death.result.winnerScore()).arg(death.result.loserScore());
        m_latest = {death, QDateTime::currentMSecsSinceEpoch()};
    }
    ++m_count;

    // As in the game's own score, killing yourself or a teammate earns nothing.
    const std::optional<int> team = game.entity(loser.id).team;
    const bool earns = killer && byAnother && (!team || team != game.entity(*killer).team);
    const auto seatOf = [&seats](std::optional<EntityId> player) {
        const auto found = player ? seats.byPlayer().find(*player) : seats.byPlayer().end();
        return found != seats.byPlayer().end() ? found->second : nullptr;
    };
    const auto rankedName = [&](std::optional<EntityId> player) {
        const Seat* seat = seatOf(player);
        return seat != nullptr && !seat->terms.isBot ? game.entity(*player).name : QString();
    };
    m_bouts.push_back({earns ? rankedName(killer) : QString(), rankedName(victim),
                       earns ? game.entity(*killer).score.bestStreak : 0});

    const auto tell = [&](std::optional<EntityId> player, bool won) {
        Seat* seat = seatOf(player);
        if (seat == nullptr)
            return;
        seat->lastFight = {.number = m_count,
                           .phrase = phrase,
                           .scored = scored,
                           .line = scored.fitted(stream::maxLineLength),
                           .wasFight = wasFight,
                           .won = won,
                           .loserIsPlayer = !loser.mob,
                           .loserBirth = game.entity(loser.id).birth};
    };
    // A dead player's bomb may yet kill, but its own death is what it must be told of.
    if (killer && (wasFight || game.entity(*killer).alive))
        tell(killer, true);
    tell(victim, false);
}

void FightLog::noteMatchStart(const Seats& seats)
{
    for (const SharedSeat& seat : seats.all()) {
        seat->lastFight.scored = {};
        seat->lastFight.line.clear();
    }
}

void FightLog::noteMatchEnd(const QString& room, const Game& game, const Seats& seats)
{
    const MatchState& match = game.state().match;
    FinishedMatch report{QDateTime::currentDateTime(), room, game.world().name, match.secondsPlayed,
                         match.winner};
    for (const SharedSeat& seat : seats.all()) {
        if (!seat->player || seat->terms.isBot)
            continue;
        const Entity& player = game.entity(*seat->player);
        const bool won = stream::resultFor(game.board(), *seat->player) == stream::MatchResult::Won;
        report.players.push_back({player.name,
                                  player.team ? game.world().teams[*player.team].name : QString(),
                                  player.points, won});
        if (won)
            m_bouts.push_back({.winner = player.name, .isMatch = true});
    }
    std::ranges::stable_sort(report.players, std::greater(), &FinishedMatch::Player::points);
    if (!report.players.empty())
        m_matches.push_back(std::move(report));
}

} // namespace kz
