#include "app/studio/watch/trial/trial_game.h"

namespace kz {

TrialGame::TrialGame()
{
    connect(&m_spectator, &SpectatorClient::frameReceived, this, [this](qint64, bool whole) {
        handOverKit();
        emit frameReady(std::exchange(m_isNew, false) ? Continuity::NewGame
                        : whole                       ? Continuity::Jump
                                                      : Continuity::Next);
    });
    connect(&m_spectator, &SpectatorClient::lost, this, &FrameSource::interrupted);
}

std::optional<QString> TrialGame::start(const World& world, const TrialStart& from)
{
    std::optional<World> derived = worldForTrial(world, from);
    if (!derived)
        return "There is no open ground on this level for a player to start on.";
    m_spectator.close();
    m_start = from;
    m_world = std::make_shared<const World>(std::move(*derived));
    m_withKit.reset();
    m_life = {-1, -1};
    m_isNew = true;
    emit cleared("Starting…");
    if (const auto error = m_host.start(m_world, {}))
        return error->message + '.';
    const Listener& game = m_host.listeners().front();
    m_spectator.open({game.localAddress().toString(), game.port}, SpectatorClient::Mode::Deltas, "Studio");
    return std::nullopt;
}

void TrialGame::setWorld(const World& world)
{
    // The level keeps its place through a rename.
    if (const auto index = m_world->findLevel(m_start.level);
        index && !world.findLevel(m_start.level) && world.levels.size() == m_world->levels.size())
        m_start.level = world.levels[*index].name;
    m_world = std::make_shared<const World>(worldForTrial(world, m_start).value_or(world));
    m_withKit.reset();
    m_kitLaidAt.reset();
    m_host.setWorld(m_world);
}

TrialKit TrialGame::lackedBy(const Body& player) const
{
    const World& world = *view().world;
    TrialKit lacked;
    for (const auto& [name, wanted] : m_start.kit) {
        const auto item = world.findItem(name);
        if (const int count = item ? std::min(wanted, world.items[*item].carry) - player.held(*item) : 0;
            count > 0)
            lacked[name] = count;
    }
    return lacked;
}

void TrialGame::handOverKit()
{
    const auto player = std::ranges::find_if(view().bodies, &Body::isPlayer);
    if (player == view().bodies.end() || (m_withKit && m_withKit->levels != view().world->levels))
        return;
    if (std::exchange(m_withKit, nullptr))
        m_host.setWorld(m_world);
    if (const std::pair life(view().match.number, player->score.deaths);
        std::exchange(m_life, life) != life) {
        m_kitIsOwed = true;
        m_kitLaidAt.reset();
    }
    if (!m_kitIsOwed || !player->alive || !view().match.countsPoints())
        return;
    // If the player stepped away before it was laid, it is laid again.
    const TrialKit lacked = lackedBy(*player);
    const auto level = m_world->findLevel(view().world->levels[player->level].name);
    m_kitIsOwed = level && !lacked.empty() && std::exchange(m_kitLaidAt, player->cell) != player->cell;
    if (m_kitIsOwed) {
        m_withKit = std::make_shared<const World>(withKitLaidAt(*m_world, *level, player->cell, lacked));
        m_host.setWorld(m_withKit);
    }
}

} // namespace kz
