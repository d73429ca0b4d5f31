#pragma once

#include "engine/sim/board.h"
#include "engine/sim/minds/path_finder.h"
#include "engine/sim/minds/search_budget.h"

namespace kz {

/// One living mob's turn. It has two timers: on one it looks for players and reacts; on the other, if it has
/// nobody in mind, it takes a step of its own.
class MobMind {
public:
    MobMind(Board& board, PathFinder& paths, SearchBudget& budget, EntityId id);

    void act();

private:
    void look();
    void roam();

    std::optional<EntityId> choosePrey();
    bool notices(const Entity& player) const;
    bool canAttack(const Entity& player) const;
    void chase(EntityId prey);
    void fleeFrom(Cell threat);
    void wander();
    void patrol();
    bool stepTowards(Cell goal, int effort);
    std::optional<Direction> findStep(Cell goal, int effort);
    void stepTo(Cell cell);
    bool isFree(Cell cell) const;
    /// Sets a timer a period on from when it was due, so that periods need not be whole ticks.
    void wind(GameTime& timer, int periodMs) const;

    Board& m_board;
    PathFinder& m_paths;
    SearchBudget& m_budget;
    EntityId m_id;
    Entity& m_self;
    const MobType& m_type;
    const TerrainGrid& m_terrain;
};

} // namespace kz
