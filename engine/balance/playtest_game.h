#pragma once

#include "engine/balance/playtest.h"
#include "engine/sim/game.h"
#include "engine/sim/minds/player/player_mind.h"

namespace kz {

/// One game with its bots, and the notes taken on it.
class PlaytestGame {
public:
    /// `atlas` is null for a world of format 1.
    PlaytestGame(const SharedWorld& world, const std::shared_ptr<const Atlas>& atlas,
                 const PlaytestSettings& settings, uint64_t seed);

    void tick();
    const Game& game() const { return m_game; }
    bool hasFinishedAMatch() const { return m_result.matches.count() > 0; }
    /// Counts the match that is being played as one that nobody won.
    void cutOffMatch();
    PlaytestResult finish();

private:
    struct Bot {
        EntityId id;
        int kind; ///< Its BotStyle or its Skill.
        std::variant<BotMind, PlayerMind> mind;
        int stepCredit = 0; ///< For a BotMind. It gains its pace each tick, and a step costs the tick rate.
        GameTime since = 0; ///< When it last spawned, or died.
        Spot spot;          ///< Where it was last counted.
    };

    void playByStyle(Bot& bot);
    void playToWin();
    void takeTurn(Bot& bot);
    bool respawnIfDue(Bot& bot);
    void noteStep(Bot& bot);
    void noteEvents();
    void noteDeath(const Event& event);
    void noteSurvivors();
    void countAt(const Body& body, std::vector<int64_t> LevelRecord::*counts);
    Bot& botWith(EntityId id) { return *std::ranges::lower_bound(m_bots, id, {}, &Bot::id); }
    BotRecord& recordOf(const Bot& bot) { return m_result.styles[bot.kind]; }
    Contender contenderOf(const Party& party);
    GameTime now() const { return m_game.state().time; }

    Game m_game;
    Random m_random;
    std::vector<Bot> m_bots; ///< By id.
    std::vector<Bot*> m_due;
    Surroundings m_around;
    PathFinder m_paths;
    PageView m_view;
    RouteFinder m_routes;
    GameTime m_matchStart = 0;
    PlaytestResult m_result;
};

} // namespace kz
