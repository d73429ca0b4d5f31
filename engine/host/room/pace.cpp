#include "engine/host/room/pace.h"

#include <utility>

namespace kz {

QString Pace::describe(const QString& room) const
{
    const QString game = room.isEmpty() ? QString("The game") : "The game in room " + room;
    if (!isBehind)
        return game + " keeps time again";
    return game +
           QString(" has fallen behind its clock, to %1 ticks a second of %2. Lower the tick rate, have "
                   "fewer mobs or players, or give it a less busy machine")
               .arg(ticksASecond, 0, 'f', ticksASecond < 10 ? 1 : 0)
               .arg(ticksWanted);
}

std::optional<Pace> PaceWatch::noteBeat(qint64 nowNs, qint64 periodNs)
{
    constexpr double secondNs = 1e9;
    constexpr qint64 spellNs = 2'000'000'000;
    // One bad spell may be a laptop that slept. Saying that all is well takes longer, lest the log flicker.
    constexpr int spellsToFall = 2;
    constexpr int spellsToRecover = 5;
    m_spell.playedNs += periodNs;
    ++m_spell.beats;
    const qint64 tookNs = nowNs - m_spell.startNs;
    if (tookNs < spellNs)
        return std::nullopt;
    const Spell spell = std::exchange(m_spell, {nowNs});
    const bool wasSlow = spell.playedNs * 10 < tookNs * 9;
    m_contrarySpells = wasSlow != m_isBehind ? m_contrarySpells + 1 : 0;
    if (m_contrarySpells < (m_isBehind ? spellsToRecover : spellsToFall))
        return std::nullopt;
    m_contrarySpells = 0;
    m_isBehind = wasSlow;
    return Pace{m_isBehind, spell.beats * secondNs / static_cast<double>(tookNs),
                qRound(secondNs / static_cast<double>(periodNs))};
}

} // namespace kz
