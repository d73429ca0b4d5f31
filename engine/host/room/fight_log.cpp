#include "engine/host/room/fight_log.h"

#include "engine/view/cues.h"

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
    m_bouts.push_back({earns ? winner.name : QString(), victim ? loser.name : QString(),
                       earns ? game.entity(*killer).score.bestStreak : 0});

    const auto tell = [&](std::optional<EntityId> player, bool won) {
        const auto seat = player ? seats.byPlayer().find(*player) : seats.byPlayer().end();
        if (seat == seats.byPlayer().end())
            return;
        seat->second->lastFight = {.number = m_count,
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

} // namespace kz
