#pragma once

#include "engine/sim/game.h"
#include "tests/support/arena.h"

namespace kz::test {

inline void run(Game& game, int ticks)
{
    while (ticks-- > 0)
        game.tick();
}

inline std::optional<Event> takeFight(Game& game)
{
    for (const Event& event : game.takeEvents()) {
        if (event.type == EventType::Fight)
            return event;
    }
    return std::nullopt;
}

/// Ticks until there is a fight, or `limit` times.
inline std::optional<Event> runToFight(Game& game, int limit)
{
    std::optional<Event> fight;
    for (; !fight && limit > 0; --limit) {
        game.tick();
        fight = takeFight(game);
    }
    return fight;
}

inline EntityId join(Game& game, const QString& name = "ann")
{
    return game.apply(input::Join{name}).player;
}

inline void walk(Game& game, EntityId player, Direction direction, int steps = 1)
{
    while (steps-- > 0)
        game.apply(input::Move{player, direction});
}

} // namespace kz::test
