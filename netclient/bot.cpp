#include "netclient/bot.h"

#include "netclient/classic_bot.h"
#include "netclient/stream_bot.h"

namespace kz {
namespace {
constexpr int turnMs = 1000 / BotMind::stepsPerSecond;
}

std::unique_ptr<Bot> Bot::create(const BotOptions& options, int index, PathFinder& paths, Lookout& lookout)
{
    if (options.classic)
        return std::make_unique<ClassicBot>(options, index, paths);
    return std::make_unique<StreamBot>(options, index, paths, lookout);
}

Bot::Bot(const BotOptions& options, int index, PathFinder& paths)
    : m_name(QString("Bot%1").arg(index + 1))
    , m_mind(BotMind::styleInCrowd(index), Random::scramble(options.seed) + index)
    , m_paths(paths)
{
    m_turns.setTimerType(Qt::PreciseTimer);
    connect(&m_turns, &QTimer::timeout, this, [this] {
        m_turns.setInterval(turnMs);
        takeTurn();
    });
    // Staggered, so that a crowd does not move as one.
    m_turns.start(Random(index).below(turnMs));
}

bool Bot::hasMournedEnough()
{
    if (++m_turnsDead * turnMs < BotMind::respawnDelayMs)
        return false;
    m_turnsDead = 0;
    return true;
}

} // namespace kz
