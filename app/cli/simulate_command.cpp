#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/skill_option.h"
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
    std::optional<int> matches;
    QString style = "mixed";
    std::optional<Skill> skill = Skill::Regular;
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

QString causeName(const QString& cause)
{
    return cause.isEmpty() ? QString("a fight") : cause;
}

QJsonObject toJson(const MatchRecord& matches)
{
    QJsonObject wins;
    for (const auto& [side, count] : matches.wins)
        wins[side] = qint64{count};
    return {{"count", qint64{matches.count()}},
            {"median_seconds", matches.medianSeconds()},
            {"wins", wins},
            {"no_winner", qint64{matches.noWinner}},
            {"cut_off", qint64{matches.cutOff}}};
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
        styles << QJsonObject{{"style", botKindName(world, style)},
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
    QJsonArray causes;
    for (const auto& [cause, count] : result.causes)
        causes << QJsonObject{{"cause", cause.isEmpty() ? QJsonValue() : cause}, {"count", qint64{count}}};
    QJsonObject json{{"ticks", qint64{result.ticks}},
                     {"checksum", qint64{result.checksum}},
                     {"games", result.games},
                     {"bots", result.bots},
                     {"fights", fights},
                     {"styles", styles},
                     {"kills", kills},
                     {"causes", causes},
                     {"spawn_deaths", result.allBots().spawnDeathShare()}};
    if (world.match)
        json["matches"] = toJson(result.matches);
    return json;
}

void printMatches(const MatchRecord& matches)
{
    if (matches.count() == 0) {
        printResult("No match was finished.\n");
        return;
    }
    const auto [shortest, longest] = std::ranges::minmax(matches.lengths);
    printResult(QString("%1 %2. The median lasted %3 s, the shortest %4 s and the longest %5 s.")
                    .arg(matches.count())
                    .arg(matches.count() == 1 ? "match" : "matches")
                    .arg(matches.medianSeconds(), 0, 'f', 0)
                    .arg(secondsOf(shortest), 0, 'f', 0)
                    .arg(secondsOf(longest), 0, 'f', 0));
    if (matches.cutOff > 0)
        printResult(QString("%1 did not end in that time, and count as won by nobody.").arg(matches.cutOff));
    QList<QStringList> table{{"Winner", "Matches", "Share", "95% interval"}};
    const auto addRow = [&](const QString& side, int64_t won) {
        const Tally tally{matches.count(), won};
        table << QStringList{side, QString::number(won), percentText(tally.rate(), 1),
                             percentText(tally.interval().low, 1) + " to " +
                                 percentText(tally.interval().high, 1)};
    };
    for (const auto& [side, won] : matches.wins)
        addRow(side, won);
    addRow("Nobody", matches.noWinner);
    printResult({});
    printTable(table);
    printResult({});
}

void printFights(const PlaytestResult& result)
{
    QList<QStringList> fights{{"Attacker and defender", "Fights", "Attacker won", "95% interval", "Exact"}};
    for (const auto& [names, tally] : result.fights.tallies()) {
        fights << QStringList{
            names.first + " on " + names.second, QString::number(tally.count), percentText(tally.rate(), 1),
            percentText(tally.interval().low, 1) + " to " + percentText(tally.interval().high, 1),
            percentText(tally.expectedRate(), 1)};
    }
    printTable(fights);
    printResult({});
}

void printReport(const World& world, const PlaytestResult& result)
{
    printResult(QString("%1 ticks with %2 bots, checksum %3\n")
                    .arg(result.ticks)
                    .arg(result.bots)
                    .arg(result.checksum));
    if (world.match)
        printMatches(result.matches);
    if (result.fights.count() > 0) {
        printFights(result);
    } else if (result.kills.empty() && result.causes.empty()) {
        printResult("Nobody fought.");
        return;
    }
    QList<QStringList> bots{{"Bots", "Median life", "Kills a minute", "Deaths", "Just after spawning"}};
    for (const int style : stylesIn(result)) {
        const BotRecord& record = result.styles[style];
        const auto median = record.lifetimes.medianSeconds();
        bots << QStringList{botKindName(world, style),
                            median ? QString::number(*median, 'f', 1) + " s" : "most survive",
                            QString::number(record.perMinute(record.kills), 'f', 2),
                            QString::number(record.deaths), percentText(record.spawnDeathShare(), 1)};
    }
    printTable(bots);
    if (world.format() == 1 || result.causes.empty())
        return;
    QList<QStringList> causes{{"Bots killed by", "Deaths"}};
    for (const auto& [cause, count] : result.causes)
        causes << QStringList{causeName(cause), QString::number(count)};
    printResult({});
    printTable(causes);
}

PlaytestResult runWithProgress(const SharedWorld& world, const PlaytestSettings& settings, int threads)
{
    PlaytestProgress progress;
    auto running =
        std::async(std::launch::async, [&] { return runPlaytest(world, settings, threads, progress); });
    const Tick total = settings.games * settings.ticksPerGame(*world);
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
    if (options.matches) {
        if (settings.games != 1)
            return fail("give --matches or --games, not both: each match is a game of its own");
        if (const QString obstacle = obstacleToMatches(*world, settings.bots); !obstacle.isEmpty())
            return fail(obstacle);
        settings.games = *options.matches;
        settings.wholeMatches = true;
        settings.seconds = usualCutOff(*world);
    }
    settings.seconds = options.seconds.value_or(settings.seconds);
    settings.skill = options.skill;
    settings.seed = options.seed.value_or(settings.seed);
    if (const auto* named = std::ranges::find(botStyleNames, options.style); named != botStyleNames.end())
        settings.style = static_cast<BotStyle>(named - botStyleNames.begin());
    if (settings.style && world->format() > 1)
        printMessage("--style is for worlds of format 1. In this one bots play to win: see --skill.");
    if (settings.bots > world->rules.maxPlayers)
        printMessage(
            QString("Only %1 bots play: that is the world's max_players.").arg(world->rules.maxPlayers));

    const PlaytestResult result = runWithProgress(world, settings, options.threads);
    if (options.json)
        printJson(toJson(*world, result));
    else
        printReport(*world, result);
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
    command.seconds("--seconds", options->seconds,
                    "Game time in each game; 600 by default. With --matches, when one is cut off");
    command.number("--matches", options->matches, 1, maxPlaytestGames, "Play this many whole matches");
    command.number("--bots", options->settings.bots, 0, maxPlayersLimit, "Bots in each game");
    command.choice("--style", options->style, styles, "How the bots play a world of format 1");
    addSkill(command, options->skill);
    command.seed(options->seed, "The same seed gives the same result; 1 by default");
    command.number("--games", options->settings.games, 1, maxPlaytestGames,
                   "Separate games, whose results are added up");
    command.number("--threads", options->threads, 1, mostThreads,
                   "Games run at once; it never changes the result");
    command.flag("--json", options->json, "Print one JSON object");
    command.action([options] { return simulate(*options); });
}

} // namespace kz::cli
