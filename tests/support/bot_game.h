#pragma once

#include "engine/record/recorder.h"
#include "engine/sim/game.h"
#include "engine/sim/minds/bot_mind.h"

namespace kz::test {

/// Bots at play, a beat at a time and without sockets, as a host would show and record them. The clients'
/// byte counts and pings are made up.
class BotGame {
public:
    BotGame(const SharedWorld& world, int bots, uint64_t seed = 1) : m_game(world, seed), m_random(seed)
    {
        while (std::ssize(m_minds) < bots)
            addBot();
    }

    void addBot()
    {
        const auto index = static_cast<int>(m_minds.size());
        const QString name = QString("Bot%1").arg(index + 1);
        const EntityId player = apply(input::Join{name}).player;
        m_minds.emplace_back(BotMind::styleInCrowd(index), m_random.next());
        m_view.clients.push_back({static_cast<ClientId>(index + 1), name, Protocol::Stream, player, 128});
    }

    Outcome apply(const Input& input)
    {
        const Outcome outcome = m_game.apply(input);
        if (outcome.accepted)
            m_beat.inputs.push_back(input);
        return outcome;
    }

    /// Valid until the next beat.
    record::NewFrame beat(bool paused = false)
    {
        if (!paused) {
            apply(input::Reseed{static_cast<uint32_t>(m_random.next())});
            for (size_t index = 0; index < m_minds.size(); ++index)
                play(index);
            m_game.tick();
        }
        m_beat.ticked = !paused;
        m_proof = record::Proof::of(std::exchange(m_beat, {}), m_game.state());
        m_view.show(m_game.state());
        m_view.paused = paused;
        m_view.events = m_game.takeEvents();
        return {m_view, false, &m_proof, &m_game.state()};
    }

    const GameView& view() const { return m_view; }
    /// Changes made here are not logged.
    Game& game() { return m_game; }

private:
    void play(size_t index)
    {
        ClientInfo& client = m_view.clients[index];
        client.bytesOut += m_random.between(8, 14);
        if ((m_game.state().tick + index) % 4 != 0)
            return;
        client.bytesIn += m_random.between(6, 8);
        client.pingMs = m_random.below(50) == 0 ? m_random.below(300) : client.pingMs;
        const EntityId player = client.player.value_or(0);
        if (m_game.entity(player).alive) {
            m_around.observe(m_game.board(), player);
            if (const auto direction = m_minds[index].decide(m_around, m_paths))
                apply(input::Move{player, *direction, 1});
        } else if (m_random.below(8) == 0) {
            apply(input::Respawn{player});
        }
    }

    Game m_game;
    Random m_random;
    std::vector<BotMind> m_minds;
    Surroundings m_around;
    PathFinder m_paths;
    spectator::Beat m_beat;
    record::Proof m_proof;
    GameView m_view;
};

inline bool sameMoment(const GameView& a, const GameView& b)
{
    return a.world && b.world && *a.world == *b.world && a.tick == b.tick && a.paused == b.paused &&
           a.bodies == b.bodies && a.notice == b.notice && a.events == b.events && a.clients == b.clients;
}

} // namespace kz::test
