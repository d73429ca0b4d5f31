#include "engine/host/room/fight_log.h"

#include <QDateTime>

namespace kz {

void FightLog::note(const Event& fight, const Game& game, const Seats& seats)
{
    const Phrase phrase = Phrase::defeat(fight.winner().name, fight.loser().name);
    Phrase scored = phrase;
    scored.ending = QString(" %1-%2").arg(fight.result.winnerScore()).arg(fight.result.loserScore());
    ++m_count;
    m_latest = {fight, QDateTime::currentMSecsSinceEpoch()};
    const auto nameOfPlayer = [](const Party& party) { return party.mob ? QString() : party.name; };
    m_bouts.push_back({nameOfPlayer(fight.winner()), nameOfPlayer(fight.loser()),
                       game.entity(fight.winner().id).score.bestStreak});
    for (const Party* party : {&fight.subject, &fight.defender}) {
        if (const auto seat = seats.byPlayer().find(party->id); seat != seats.byPlayer().end()) {
            seat->second->lastFight = {.number = m_count,
                                       .phrase = phrase,
                                       .line = scored.fitted(stream::maxLineLength),
                                       .won = party == &fight.winner(),
                                       .loserIsPlayer = !fight.loser().mob,
                                       .loserBirth = game.entity(fight.loser().id).birth};
        }
    }
}

} // namespace kz
