#include "app/cli/playtest_options.h"

#include "app/cli/console.h"
#include "app/cli/skill_option.h"

#include <future>

namespace kz::cli {

void PlaytestOptions::addTo(Command& command)
{
    constexpr int mostThreads = 1024;
    command.world(world);
    command.number("--bots", bots, 0, maxPlayersLimit, "Bots in each game");
    addSkill(command, skill);
    command.seed(seed, "The same seed gives the same result; 1 by default");
    command.number("--threads", threads, 1, mostThreads, "Games run at once; it never changes the result");
    command.flag("--json", json, "Print one JSON object");
}

void PlaytestOptions::noteBotsLeftOut(const World& loaded) const
{
    if (bots > loaded.rules.maxPlayers)
        printMessage(
            QString("Only %1 bots play: that is the world's max_players.").arg(loaded.rules.maxPlayers));
}

void showProgress(const char* done, const std::function<void(PlaytestProgress&)>& work)
{
    PlaytestProgress progress;
    auto running = std::async(std::launch::async, [&] { work(progress); });
    while (running.wait_for(std::chrono::seconds(5)) == std::future_status::timeout)
        printMessage(QString("%1% %2").arg(static_cast<int>(100 * progress.share())).arg(done));
    running.get();
}

} // namespace kz::cli
