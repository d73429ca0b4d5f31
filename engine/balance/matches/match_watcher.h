#pragma once

#include "engine/balance/matches/deaths.h"
#include "engine/balance/matches/played_match.h"
#include "engine/sim/event.h"

namespace kz {

class Board;
struct GameView;
struct PublicState;

/// Takes the notes on one game. A playtest shows it the board, and a live game its views, so that real
/// matches give the same figures as predicted ones.
class MatchWatcher {
public:
    /// Call it with every frame, in order. A match is noted only if it is seen from start to end, and in one
    /// world. Returns whether a match has just been added.
    bool see(const GameView& view);
    /// The same, with the events that have happened since the last call.
    bool see(const Board& board, std::span<const Event> events);
    /// Frames were missed, or the next is of another game: forgets the match that is being played.
    void interrupt();
    /// Adds the match that is being played, as one that nobody won.
    void cutOff(GameTime now);

    const PlayedMatches& matches() const { return m_matches; }
    const std::vector<Death>& deaths() const { return m_deaths; }

private:
    struct Player {
        EntityId id = 0;
        const Body* body = nullptr;
    };
    struct Moment {
        const World& world;
        const PublicState& state;
        Tick tick = 0;
        GameTime time = 0;
    };

    bool note(const Moment& now, std::span<const Event> events);
    void noteInMatch(const Moment& now, const Event& event);
    void noteDeath(const Moment& now, const Event& event);
    void noteScores(const Moment& now);
    void pass(const Moment& now, const Milestone& milestone);
    void startMatch(const Moment& now);
    void endMatch(const Moment& now, const QString& winner);
    const Body* bodyOf(EntityId id) const;
    int sideOf(const Player& player);

    std::vector<Player> m_players; ///< By id, and only for the length of a call.
    std::map<EntityId, GameTime> m_spawned;
    std::map<EntityId, int> m_sideOfPlayer; ///< Where there are no teams.
    std::optional<PlayedMatch> m_playing;
    GameTime m_start = 0;
    PlayedMatches m_matches;
    std::vector<Death> m_deaths;
};

} // namespace kz
