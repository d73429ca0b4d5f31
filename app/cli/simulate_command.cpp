#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "engine/balance/playtest.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QThread>

#include <future>

namespace kz::cli {
namespace {

struct SimulateOptions {
    QString world;
    PlaytestSettings settings;
    std::optional<double> seconds;
    std::optional<uint64_t> seed;
    QString style = "mixed";
    int threads = QThread::idealThreadCount();
    bool json = false;
};

/// Only the styles of bot that played.
std::vector<int> stylesIn(const PlaytestResult& result)
{
    std::vector<int> styles;
    for (int style = 0; style < botStyleCount; ++style) {
        if (result.styles[style].played > 0)
            styles.push_back(style);
    }
    return styles;
}

QJsonObject toJson(const World& world, const PlaytestResult& result)
{
    QJsonArray fights;
    for (const auto& [names, tally] : result.fights.tallies()) {
        fights << QJsonObject{{"attacker", names.first},
                              {"defender", names.second},
                              {"count", qint64{tally.count}},
                              {"attacker_won", qint64{tally.won}},
                              {"expected", tally.expectedRate()},
                              {"interval", QJsonArray{tally.interval().low, tally.interval().high}}};
    }
    QJsonArray styles;
    for (const int style : stylesIn(result)) {
        const BotRecord& record = result.styles[style];
        const auto median = record.lifetimes.medianSeconds();
        styles << QJsonObject{{"style", botStyleNames[style]},
                              {"kills", qint64{record.kills}},
                              {"deaths", qint64{record.deaths}},
                              {"spawn_deaths", qint64{record.spawnDeaths}},
                              {"kills_per_minute", record.perMinute(record.kills)},
                              {"median_life_s", median ? QJsonValue(*median) : QJsonValue()}};
    }
    QJsonArray kills;
    for (const auto& [pair, count] : result.kills) {
        kills << QJsonObject{{"winner", contenderName(world, pair.first)},
                             {"loser", contenderName(world, pair.second)},
                             {"count", qint64{count}}};
    }
    return {{"ticks", qint64{result.ticks}},
            {"checksum", qint64{result.checksum}},
            {"games", result.games},
            {"bots", result.bots},
            {"fights", fights},
            {"styles", styles},
            {"kills", kills}};
}

void printReport(const PlaytestResult& result)
{
    printResult(QString("%1 ticks with %2 bots, checksum %3\n")
                    .arg(result.ticks)
                    .arg(result.bots)
                    .arg(result.checksum));
    if (result.fights.count() == 0) {
        printResult("Nobody fought.");
        return;
    }
    QList<QStringList> fights{{"Attacker and defender", "Fights", "Attacker won", "95% interval", "Exact"}};
    for (const auto& [names, tally] : result.fights.tallies()) {
        fights << QStringList{
            names.first + " on " + names.second, QString::number(tally.count), percentText(tally.rate(), 1),
            percentText(tally.interval().low, 1) + " to " + percentText(tally.interval().high, 1),
            percentText(tally.expectedRate(), 1)};
    }
    printTable(fights);
    printResult({});
    QList<QStringList> bots{{"Bots", "Median life", "Kills a minute", "Deaths", "Just after spawning"}};
    for (const int style : stylesIn(result)) {
        const BotRecord& record = result.styles[style];
        const auto median = record.lifetimes.medianSeconds();
        bots << QStringList{botStyleNames[style],
                            median ? QString::number(*median, 'f', 1) + " s" : "most survive",
                            QString::number(record.perMinute(record.kills), 'f', 2),
                            QString::number(record.deaths), percentText(record.spawnDeathShare(), 1)};
    }
    printTable(bots);
}

PlaytestResult runWithProgress(const SharedWorld& world, const PlaytestSettings& settings, int threads)
{
    PlaytestProgress progress;
    auto running =
        std::async(std::launch::async, [&] { return runPlaytest(world, settings, threads, progress); });
    const Tick total = settings.games * settings.ticksPerGame(world->rules);
    while (running.wait_for(std::chrono::seconds(5)) == std::future_status::timeout)
        printMessage(QString("%1% simulated").arg(100 * progress.ticks / total));
    return running.get().value_or(PlaytestResult{});
}

Status simulate(const SimulateOptions& options)
{
    std::optional<World> loaded = loadPlayableWorld(options.world);
    if (!loaded)
        return Status::Failed;
    const auto world = std::make_shared<const World>(std::move(*loaded));
    PlaytestSettings settings = options.settings;
    settings.seconds = options.seconds.value_or(settings.seconds);
    settings.seed = options.seed.value_or(settings.seed);
    if (const auto* named = std::ranges::find(botStyleNames, options.style); named != botStyleNames.end())
        settings.style = static_cast<BotStyle>(named - botStyleNames.begin());
    if (settings.bots > world->rules.maxPlayers)
        printMessage(
            QString("Only %1 bots play: that is the world's max_players.").arg(world->rules.maxPlayers));

    const PlaytestResult result = runWithProgress(world, settings, options.threads);
    if (options.json)
        printJson(toJson(*world, result));
    else
        printReport(result);
    return Status::Done;
}

} // namespace

void addSimulateCommand(Command& root)
{
    constexpr int mostThreads = 1024;
    auto options = std::make_shared<SimulateOptions>();
    Command command =
        root.subcommand("simulate", "Let bots play a world as fast as they can, and report how it went",
                        "killzone simulate keep --seconds 3600 --bots 8 --seed 1");
    QStringList styles{options->style};
    std::ranges::copy(botStyleNames, std::back_inserter(styles));
    command.world(options->world);
    command.seconds("--seconds", options->seconds, "Game time in each game; 600 by default");
    command.number("--bots", options->settings.bots, 0, maxPlayersLimit, "Bots in each game");
    command.choice("--style", options->style, styles, "How the bots play");
    command.seed(options->seed, "The same seed gives the same result; 1 by default");
    command.number("--games", options->settings.games, 1, maxPlaytestGames,
                   "Separate games, whose results are added up");
    command.number("--threads", options->threads, 1, mostThreads,
                   "Games run at once; it never changes the result");
    command.flag("--json", options->json, "Print one JSON object");
    command.action([options] { return simulate(*options); });
}

} // namespace kz::cli
