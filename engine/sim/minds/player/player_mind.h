#pragma once

#include "engine/sim/minds/player/dangers.h"
#include "engine/sim/minds/player/route_finder.h"

namespace kz {

/// What a bot does in one turn, in this order.
struct Orders {
    bool fireFirst = false;
    std::optional<Direction> move;
    bool fireAfter = false;

    bool operator==(const Orders&) const = default;
};

/// Plays a world of format 2 to win, from its rules and from what it is shown. Now and then it plans a route
/// to whatever is worth most; at each step it fires if it can and keeps out of harm's way. The same seed and
/// views give the same orders.
class PlayerMind {
public:
    PlayerMind(std::shared_ptr<const Atlas> atlas, Skill skill, uint64_t seed);

    /// Whether it wants a turn, so that the caller need not look round for it on every tick.
    bool isDue(Cell cell, GameTime now) const;
    /// For a living body in a match that is not frozen. `lag` is how long orders take to show in the view.
    Orders decide(const PageView& view, RouteFinder& routes, GameTime lag = 0);

private:
    struct Touch {
        Spot from;
        Spot spot;
        TileId tile = 0;
    };

    void remember(const PageView& view);
    GameTime boredom(const PageView& view) const;
    const SkillTraits& traits(const PageView& view) const;
    int wantedOdds(const PageView& view) const;
    bool advanceAlongRoute(const Situation& now);
    bool needsPlan(const Situation& now);
    void plan(const Situation& now, RouteFinder& routes);
    Orders useWeapon(const Situation& now);
    Orders act(const Situation& now);

    std::shared_ptr<const Atlas> m_atlas;
    Skill m_skill;
    Random m_random;
    BotMemory m_memory;
    Dangers m_dangers;
    Route m_route;
    int m_match = 0;
    Body m_before; ///< Its body at its last turn.
    std::optional<Touch> m_touch;
    std::optional<GameTime> m_inLineSince;
    GameTime m_nextTurn = 0;
    GameTime m_nextShot = 0;
    GameTime m_planned = -never;
    GameTime m_planRest = 0; ///< After a long search it waits this long before another.
    int m_plannedNews = 0;
    GameTime m_lastGain = 0;
};

} // namespace kz
