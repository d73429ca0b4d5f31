#pragma once

#include "engine/balance/matches/match_watcher.h"
#include "engine/balance/playtest_plan.h"
#include "engine/sim/game.h"
#include "engine/sim/minds/player/player_mind.h"

#include <functional>

namespace kz {

/// One game with its bots, and the notes taken on it.
class PlaytestGame {
public:
    /// Is shown each tick: the state after it, the inputs before it, and what came of both.
    using Witness = std::function<void(const GameState&, std::span<const Input>, std::span<const Event>)>;

    /// `game` counts from 0. The plan must outlive it.
    PlaytestGame(const PlaytestPlan& plan, int game, Witness witness = {});

    /// Call it once. It returns early if it is cancelled.
    PlaytestResult play(PlaytestProgress& progress);

private:
    struct Bot {
        EntityId id;
        int kind; ///< Its BotStyle or its Skill.
        std::variant<BotMind, PlayerMind> mind;
        bool handicapped = false;
        int stepCredit = 0; ///< For a BotMind. It gains its pace each tick, and a step costs the tick rate.
        GameTime since = 0; ///< When it last spawned, or died.
        Spot spot;          ///< Where it was last counted.
    };

    void tick();
    void apply(const Input& input);
    PlaytestResult finish();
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

    const PlaytestPlan& m_plan;
    int m_number;
    Witness m_witness;
    std::vector<Input> m_inputs; ///< Since the last tick, if there is a witness.
    size_t m_eventsNoted = 0;
    Game m_game;
    Random m_random;
    std::vector<Bot> m_bots; ///< By id.
    std::vector<Bot*> m_due;
    Surroundings m_around;
    PathFinder m_paths;
    PageView m_view;
    RouteFinder m_routes;
    MatchWatcher m_watcher;
    PlaytestResult m_result;
};

} // namespace kz
