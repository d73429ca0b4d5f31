#include "engine/balance/matches/match_watcher.h"

#include "engine/sim/board.h"
#include "engine/wire/game_view.h"

namespace kz {

bool MatchWatcher::see(const GameView& view)
{
    if (view.events.empty() || !view.world)
        return false;
    m_players.clear();
    for (EntityId id = 0; id < view.bodies.size(); ++id) {
        if (view.bodies[id].isPlayer())
            m_players.push_back({id, &view.bodies[id]});
    }
    const GameTime tickTime = tickTimeOf(view.world->rules);
    return note({*view.world, view, view.tick, std::min(view.tick, never / tickTime) * tickTime},
                view.events);
}

bool MatchWatcher::see(const Board& board, std::span<const Event> events)
{
    if (events.empty())
        return false;
    m_players.clear();
    for (const EntityId id : board.playerIds())
        m_players.push_back({id, &board[id]});
    return note({board.world(), board.state(), board.state().tick, board.now()}, events);
}

void MatchWatcher::interrupt()
{
    m_playing.reset();
    m_spawned.clear();
}

void MatchWatcher::cutOff(GameTime now)
{
    PlayedMatch& match = m_matches.emplace_back(std::exchange(m_playing, {}).value_or(PlayedMatch{}));
    match.length = now - m_start;
    match.cutOff = true;
}

bool MatchWatcher::note(const Moment& now, std::span<const Event> events)
{
    const size_t before = m_matches.size();
    bool mayHaveScored = false;
    for (const Event& event : events) {
        switch (event.type) {
        case EventType::Edit: interrupt(); break;
        case EventType::Join:
        case EventType::Rejoin: m_spawned[event.subject.id] = now.time; break;
        case EventType::Leave: m_sideOfPlayer.erase(event.subject.id); break;
        case EventType::MatchStart: startMatch(now); break;
        case EventType::MatchEnd: endMatch(now, event.text); break;
        case EventType::Fight:
        case EventType::Kill: noteDeath(now, event); break;
        default: break;
        }
        if (m_playing)
            noteInMatch(now, event);
        mayHaveScored |= event.isDeath() || event.type == EventType::Score;
    }
    if (m_playing && mayHaveScored)
        noteScores(now);
    return m_matches.size() > before;
}

void MatchWatcher::noteInMatch(const Moment& now, const Event& event)
{
    const World& world = now.world;
    if (event.type == EventType::Fire) {
        ++m_playing->weapons[event.text].shots;
    } else if (event.type == EventType::Kill && world.findWeapon(event.text)) {
        ++m_playing->weapons[event.text].kills;
    } else if (event.type == EventType::Pickup) {
        ++m_playing->pickups[event.text];
        if (isCooperative(world) && std::ranges::count(world.tiles, event.text, &TileType::takes) > 0)
            pass(now, {Milestone::Kind::Key, event.text});
    } else if (event.type == EventType::Open) {
        pass(now, {Milestone::Kind::Door, event.text});
    } else if (event.type == EventType::Portal && event.level != world.startLevel() &&
               event.level < std::ssize(world.levels)) {
        pass(now, {Milestone::Kind::Level, world.levels[event.level].name});
    }
}

void MatchWatcher::noteDeath(const Moment& now, const Event& event)
{
    const Party& victim = event.loser();
    if (victim.mob)
        return;
    const auto spawned = m_spawned.find(victim.id);
    const bool justSpawned = spawned != m_spawned.end() && now.time - spawned->second <= spawnDeathWindow;
    if (m_playing) {
        ++m_playing->deaths;
        m_playing->spawnDeaths += justSpawned ? 1 : 0;
    }
    if (m_deaths.size() == maxKeptDeaths)
        return;

    const auto teamOf = [&](EntityId id, const QString& otherwise) {
        const Body* body = bodyOf(id);
        return body != nullptr && body->team && *body->team < std::ssize(now.world.teams)
                   ? now.world.teams[*body->team].name
                   : otherwise;
    };
    const Party& winner = event.winner();
    const bool isKnownMob = winner.mob && *winner.mob < std::ssize(now.world.mobs);
    const QString killer = !event.hasWinner()       ? Death::nobody.toString()
                           : isKnownMob             ? now.world.mobs[*winner.mob].name
                           : winner.id == victim.id ? QStringLiteral("themselves")
                                                    : teamOf(winner.id, QStringLiteral("another player"));
    // An attacker who loses falls on its own cell, not on the fight's.
    const Body* body = bodyOf(victim.id);
    const bool lostItsAttack = &victim == &event.subject && body != nullptr && !body->alive;
    m_deaths.push_back({now.state.match.number,
                        now.tick,
                        {event.level, lostItsAttack ? body->cell : event.cell},
                        victim.name,
                        teamOf(victim.id, victim.name),
                        killer,
                        event.type == EventType::Fight ? Death::fight.toString() : event.text,
                        justSpawned});
}

void MatchWatcher::noteScores(const Moment& now)
{
    std::vector<PlayedSide>& sides = m_playing->sides;
    std::vector<std::optional<SideScore>> scores(sides.size());
    const GameTime time = now.time - m_start;
    for (const Player& player : m_players) {
        const size_t side = sideOf(player);
        scores.resize(sides.size());
        const bool hasTeamPoints = player.body->team && side < now.state.teamPoints.size();
        scores[side] = {time, hasTeamPoints ? now.state.teamPoints[side] : player.body->points,
                        scores[side].value_or(SideScore{}).lives + player.body->lives.value_or(0)};
    }
    for (size_t side = 0; side < sides.size(); ++side) {
        std::vector<SideScore>& history = sides[side].scores;
        // One who has left keeps its points, and has no lives.
        const SideScore score = scores[side].value_or(SideScore{time, sides[side].scoreAt(time).points});
        if (!history.empty() && history.back().points == score.points && history.back().lives == score.lives)
            continue;
        constexpr GameTime second = milliseconds(1000);
        if (history.size() > 1 && history.back().time / second == time / second)
            history.pop_back();
        history.push_back(score);
    }
}

void MatchWatcher::pass(const Moment& now, const Milestone& milestone)
{
    if (!isCooperative(now.world) ||
        std::ranges::count(m_playing->passages, milestone, &Passage::milestone) > 0)
        return;
    double health = 0;
    int living = 0;
    for (const Player& player : m_players) {
        health += player.body->alive ? player.body->health : 0;
        living += player.body->alive ? 1 : 0;
    }
    m_playing->passages.push_back({milestone, now.time - m_start,
                                   health / std::max(1, living) / now.world.player.health,
                                   m_playing->deaths});
}

void MatchWatcher::startMatch(const Moment& now)
{
    m_playing = {.game = now.state.match.number, .firstTick = now.tick};
    m_start = now.time;
    m_sideOfPlayer.clear();
    for (const Team& team : now.world.teams)
        m_playing->sides.push_back({team.name});
    const std::vector<StartingPlace> places = startingPlaces(now.world);
    for (const Player& player : m_players) {
        m_spawned[player.id] = now.time;
        const int index = sideOf(player);
        PlayedSide& side = m_playing->sides[index];
        ++side.players;
        const auto place = std::ranges::find_if(places, [&](const StartingPlace& each) {
            return each.level == player.body->level && each.area.contains(player.body->cell) &&
                   (each.team.isEmpty() || each.team == side.name);
        });
        if (place != places.end())
            side.starts.push_back(static_cast<int>(place - places.begin()));
    }
    noteScores(now);
}

void MatchWatcher::endMatch(const Moment& now, const QString& winner)
{
    if (!m_playing)
        return;
    noteScores(now);
    m_playing->length = now.time - m_start;
    const std::vector<PlayedSide>& sides = m_playing->sides;
    if (const auto side = std::ranges::find(sides, winner, &PlayedSide::name);
        !winner.isEmpty() && side != sides.end()) {
        m_playing->winner = static_cast<int>(side - sides.begin());
        pass(now, {});
    }
    m_matches.push_back(std::exchange(m_playing, {}).value_or(PlayedMatch{}));
}

const Body* MatchWatcher::bodyOf(EntityId id) const
{
    const auto found = std::ranges::lower_bound(m_players, id, {}, &Player::id);
    return found != m_players.end() && found->id == id ? found->body : nullptr;
}

int MatchWatcher::sideOf(const Player& player)
{
    std::vector<PlayedSide>& sides = m_playing->sides;
    if (player.body->team && *player.body->team < std::ssize(sides))
        return *player.body->team;
    const auto [entry, isNew] = m_sideOfPlayer.try_emplace(player.id, static_cast<int>(sides.size()));
    if (isNew)
        sides.push_back({player.body->name});
    return entry->second;
}

} // namespace kz
