#include "app/studio/watch/projector/match_story.h"

namespace kz {

void MatchStory::follow(const GameView& view)
{
    const Phase before = m_phase;
    const Phase phase = view.match.phase;
    if (phase != before && !(before == Phase::Playing && phase == Phase::Results))
        *this = {};
    m_phase = phase;
    const bool ends = phase == Phase::Results && before != phase;
    if (phase == Phase::Playing || ends)
        noteEvents(view);
    if (ends)
        conclude(view);
}

int MatchStory::levelAfter(size_t index) const
{
    const auto later = m_placings.begin() + static_cast<std::ptrdiff_t>(index) + 1;
    return static_cast<int>(
        std::ranges::count(later, m_placings.end(), m_placings.at(index).place, &Placing::place));
}

void MatchStory::noteEvents(const GameView& view)
{
    // A kill that scores is told as the kill, and a mob's death that scores nothing decides nothing.
    const bool scores = std::ranges::count(view.events, EventType::Score, &Event::type) > 0;
    auto found = std::ranges::find_if(view.events, [scores](const Event& event) {
        return event.isDeath() && (scores || !event.loser().mob);
    });
    if (found == view.events.end())
        found = std::ranges::find(view.events, EventType::Score, &Event::type);
    if (found == view.events.end())
        return;
    m_latest = {view.tick, *found};
    const std::vector<Side> sides = standingsOf(*view.world, view, view.bodies);
    const Side* ahead = leaderOf(sides);
    if (const QString leader = ahead ? ahead->name : QString(); std::exchange(m_leader, leader) != leader)
        m_tookTheLead = m_latest;
    for (const Side& side : sides) {
        if (side.standing == 0)
            m_fell.try_emplace(side.name, view.tick);
    }
}

void MatchStory::conclude(const GameView& view)
{
    const bool wasLedHome = !m_leader.isEmpty() && m_leader == view.match.winner;
    m_deciding = wasLedHome && m_latest->tick < view.tick - 1 ? m_tookTheLead : m_latest;

    const bool lastStanding = view.world->match && view.world->match->lastStanding;
    const auto merit = [&](const Side& side) {
        const auto fall = m_fell.find(side.name);
        // Only the story knows who of those that are out lasted longest.
        return std::pair(-side.place, lastStanding && fall != m_fell.end() ? fall->second : 0);
    };
    std::vector<Side> sides = standingsOf(*view.world, view, view.bodies);
    std::ranges::stable_sort(sides, std::greater(), merit);
    for (const int place : placesOf(sides, merit))
        m_placings.push_back({sides[m_placings.size()], place});
}

} // namespace kz
