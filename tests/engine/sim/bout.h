#pragma once

#include "engine/sim/game.h"
#include "engine/sim/minds/player/remote_mind.h"
#include "tests/support/worlds.h"

#include <functional>

namespace kz::test {

/// A game of format 2 in which some players are bots, whose orders take `delayTicks` to arrive. Nobody
/// respawns.
class Bout {
public:
    explicit Bout(const World& world, uint64_t seed = 1, int delayTicks = 0)
        : game(shared(world), seed)
        , m_atlas(std::make_shared<const Atlas>(game.state().world))
        , m_seed(seed)
        , m_delayTicks(delayTicks)
    {}

    /// A player who does only what the test makes it do.
    EntityId addDummy() { return game.apply(input::Join{"dummy"}).player; }

    EntityId addBot(Skill skill = Skill::Expert)
    {
        const EntityId id = game.apply(input::Join{QString("bot%1").arg(m_bots.size())}).player;
        m_bots.push_back({id, RemoteMind(m_atlas, skill, m_seed * 100 + id)});
        return id;
    }

    void tick()
    {
        for (Bot& bot : m_bots) {
            if (!game.state().match.isFrozen() && bot.mind.follow(game.entity(bot.id), game.state().time))
                takeTurn(bot);
            deliver(bot);
        }
        game.tick();
        std::ranges::move(game.takeEvents(), std::back_inserter(events));
    }

    /// False if the condition has not come to hold in so many seconds of the game.
    bool runUntil(int seconds, const std::function<bool()>& condition)
    {
        for (int left = seconds * game.world().rules.tickRate; left > 0 && !condition(); --left)
            tick();
        return condition();
    }

    void run(int seconds)
    {
        runUntil(seconds, [] { return false; });
    }

    int count(EventType type) const
    {
        return static_cast<int>(std::ranges::count(events, type, &Event::type));
    }
    GameTime measuredLag() const { return m_bots.front().mind.lag(); }

    Game game;
    std::vector<Event> events;
    std::vector<Orders> orders; ///< Of all the bots, as they were given.

private:
    struct Bot {
        EntityId id;
        RemoteMind mind;
        std::deque<std::pair<Tick, Input>> onTheWay;
    };

    void takeTurn(Bot& bot)
    {
        m_view.observe(game.board(), bot.id);
        const Orders given = orders.emplace_back(bot.mind.decide(m_view, m_routes));
        const auto send = [&](const Input& input) {
            bot.onTheWay.emplace_back(game.state().tick + m_delayTicks, input);
        };
        if (given.fireFirst)
            send(input::Fire{bot.id});
        if (given.move)
            send(input::Move{bot.id, *given.move});
        if (given.fireAfter)
            send(input::Fire{bot.id});
    }

    /// As a host does, it keeps a step that comes too soon.
    void deliver(Bot& bot)
    {
        for (; !bot.onTheWay.empty(); bot.onTheWay.pop_front()) {
            const auto& [due, next] = bot.onTheWay.front();
            if (due > game.state().tick ||
                (std::holds_alternative<input::Move>(next) && !game.mayStep(bot.id)))
                return;
            game.apply(next);
        }
    }

    std::shared_ptr<const Atlas> m_atlas;
    uint64_t m_seed;
    int m_delayTicks;
    std::vector<Bot> m_bots;
    PageView m_view;
    RouteFinder m_routes;
};

} // namespace kz::test
