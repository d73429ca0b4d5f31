#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/match_report.h"
#include "app/cli/playtest_options.h"
#include "engine/balance/matches/replay.h"

namespace kz::cli {
namespace {

struct SimulateOptions : PlaytestOptions {
    std::optional<double> seconds;
    int games = 1;
    std::optional<int> matches;
    QString style = "mixed";
    QStringList studies;
    bool lists = false;
    QString recording;
    int recordedGame = 1;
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
    return {{"ticks", qint64{result.ticks}},
            {"checksum", qint64{result.checksum}},
            {"games", result.games},
            {"bots", result.bots},
            {"fights", fights},
            {"styles", styles},
            {"kills", kills},
            {"causes", causes},
            {"spawn_deaths", result.allBots().spawnDeathShare()}};
}

void printDeadliestCells(const World& world, const std::vector<Death>& deaths)
{
    constexpr size_t mostShown = 3;
    std::map<std::pair<int, Cell>, int64_t> counts;
    for (const Death& death : deaths)
        ++counts[{death.spot.level, death.spot.cell}];
    printResult("\nThe deadliest cells:");
    for (size_t shown = 0; shown < mostShown && !counts.empty(); ++shown) {
        const auto worst = std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
        const auto [level, cell] = worst->first;
        printResult(world.levels[level].name + QString(" %1, %2 has ").arg(cell.x).arg(cell.y) +
                    describeDeaths(deaths, {.spot = Spot{level, cell}}));
        counts.erase(worst);
    }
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

void printReport(const World& world, const PlaytestResult& result, const MatchStudies& studies)
{
    printResult(QString("%1 ticks with %2 bots, checksum %3\n")
                    .arg(result.ticks)
                    .arg(result.bots)
                    .arg(result.checksum));
    if (world.match)
        printMatchReport(world, result.played, studies);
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
        causes << QStringList{cause.isEmpty() ? Death::fight.toString() : cause, QString::number(count)};
    printResult({});
    printTable(causes);
    printDeadliestCells(world, result.deaths);
}

QString parseStudy(const QString& name, QStringList& studies)
{
    studies << name;
    return QStringList{"skill", "worth", "sensitivity"}.contains(name)
               ? QString()
               : "must be skill, worth or sensitivity, not \"" + name + '"';
}

MatchStudies runStudies(const SimulateOptions& options, const SharedWorld& world,
                        const PlaytestSettings& settings, const PlayedMatches& played)
{
    MatchStudies studies;
    const auto ifAsked = [&](const char* name, const std::function<void(PlaytestProgress&)>& work) {
        if (options.studies.contains(name))
            showProgress(qPrintable(QString("of the %1 study").arg(name)), work);
    };
    ifAsked("skill", [&](PlaytestProgress& progress) {
        studies.skill = studySkill(world, settings, options.threads, progress);
    });
    ifAsked("worth", [&](PlaytestProgress& progress) {
        studies.worth = studyWorth(world, settings, played, options.threads, progress);
    });
    ifAsked("sensitivity", [&](PlaytestProgress& progress) {
        studies.sensitivity =
            studySensitivity(world, settings, tunablesOf(*world), options.threads, progress);
    });
    return studies;
}

/// Returns what is wrong, if anything.
QString chooseSettings(const SimulateOptions& options, const World& world, PlaytestSettings& settings)
{
    settings = {.games = options.games, .bots = options.bots};
    if (options.matches) {
        if (options.games != 1)
            return "give --matches or --games, not both: each match is a game of its own";
        if (QString obstacle = obstacleToMatches(world, options.bots); !obstacle.isEmpty())
            return obstacle;
        settings = PlaytestSettings::forMatches(world, *options.matches, options.bots);
    } else if (!options.studies.empty()) {
        return "--study needs --matches";
    }
    settings.seconds = options.seconds.value_or(settings.seconds);
    settings.skill = options.skill;
    settings.seed = options.seed.value_or(settings.seed);
    if (const auto* named = std::ranges::find(botStyleNames, options.style); named != botStyleNames.end())
        settings.style = static_cast<BotStyle>(named - botStyleNames.begin());
    if (options.recordedGame != 1 && options.recording.isEmpty())
        return "--game needs --record FILE";
    if (options.recordedGame > settings.games)
        return QString("there is no game %1 to record among %2")
            .arg(options.recordedGame)
            .arg(settings.games);
    return {};
}

Status simulate(const SimulateOptions& options)
{
    std::optional<World> loaded = loadPlayableWorld(options.world);
    if (!loaded)
        return Status::Failed;
    const auto world = std::make_shared<const World>(std::move(*loaded));
    PlaytestSettings settings;
    if (const QString error = chooseSettings(options, *world, settings); !error.isEmpty())
        return fail(error);
    if (settings.style && world->format() > 1)
        printMessage("--style is for worlds of format 1. In this one bots play to win: see --skill.");
    options.noteBotsLeftOut(*world);

    if (!options.recording.isEmpty()) {
        QString error;
        showProgress("recorded", [&](PlaytestProgress& progress) {
            error = recordGame(world, settings, options.recordedGame - 1, options.recording, progress);
        });
        if (!error.isEmpty())
            return fail(error);
    }
    PlaytestResult result;
    showProgress("simulated", [&](PlaytestProgress& progress) {
        result = runPlaytest(world, settings, options.threads, progress).value_or(result);
    });
    const MatchStudies studies = runStudies(options, world, settings, result.played);
    if (!options.json && !options.lists) {
        printReport(*world, result, studies);
        return Status::Done;
    }
    QJsonObject json = toJson(*world, result);
    if (world->match)
        json["matches"] = matchReportJson(*world, result.played, studies);
    if (options.lists) {
        json["each_match"] = eachMatchJson(result.played);
        json["each_death"] = eachDeathJson(*world, result.deaths);
    }
    printJson(json);
    return Status::Done;
}

} // namespace

void addSimulateCommand(Command& root)
{
    auto options = std::make_shared<SimulateOptions>();
    Command command =
        root.subcommand("simulate", "Let bots play a world as fast as they can, and report how it went",
                        "killzone simulate keep --seconds 3600 --bots 8 --seed 1");
    QStringList styles{options->style};
    std::ranges::copy(botStyleNames, std::back_inserter(styles));
    options->addTo(command);
    command.seconds("--seconds", options->seconds,
                    "Game time in each game; 600 by default. With --matches, when one is cut off");
    command.number("--matches", options->matches, 1, maxPlaytestGames, "Play this many whole matches");
    command.repeated(
        "--study", "skill|worth|sensitivity",
        [options](const QString& name) { return parseStudy(name, options->studies); },
        "Play more matches, to learn whether skill decides, what items are worth, or which numbers matter; "
        "may be repeated");
    command.choice("--style", options->style, styles, "How the bots play a world of format 1");
    command.number("--games", options->games, 1, maxPlaytestGames,
                   "Separate games, whose results are added up");
    command.flag("--each", options->lists, "As --json, and list each match and each death too");
    command.text("--record", "FILE", options->recording, "Write one of the games or matches as a recording");
    command.number("--game", options->recordedGame, 1, maxPlaytestGames, "Which one to record");
    command.action([options] { return simulate(*options); });
}

} // namespace kz::cli
