#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/match_report.h"
#include "app/cli/numbers.h"
#include "app/cli/playtest_options.h"
#include "app/cli/world_output.h"
#include "engine/balance/tuning/tuner.h"

#include <cmath>

namespace kz::cli {
namespace {

/// In the units of a file.
struct WrittenRange {
    QString key;
    double low = 0;
    double high = 0;
};

struct TuneOptions : PlaytestOptions {
    std::vector<WrittenRange> ranges;
    std::vector<std::pair<QString, double>> wanted;
    int matches = TuningRequest().matches;
    QString output;
};

QString parseRange(const QString& text, std::vector<WrittenRange>& ranges)
{
    const qsizetype equals = text.lastIndexOf('=');
    const QStringList ends = text.mid(equals + 1).split("..");
    const auto low = parseNumber(ends.front());
    const auto high = parseNumber(ends.back());
    if (equals < 1 || ends.size() != 2 || ends.back().startsWith('.') || !low || !high)
        return "must be KEY=LOW..HIGH, such as match.points=5..30, not \"" + text + '"';
    ranges.push_back({text.left(equals).trimmed(), *low, *high});
    return {};
}

QString parseWanted(const QString& text, std::vector<std::pair<QString, double>>& wanted)
{
    const qsizetype equals = text.lastIndexOf('=');
    const QString key = text.left(equals).trimmed();
    const QString number = text.mid(equals + 1);
    const auto value = key == MatchFigure().key() ? parseNumber(number) : parseShare(number);
    if (equals < 1 || !value)
        return "must be FIGURE=VALUE, such as median_seconds=180 or win_share.Red=50%, not \"" + text + '"';
    wanted.emplace_back(key, *value);
    return {};
}

/// Returns what is wrong, if anything.
QString fillRequest(const TuneOptions& options, const World& world, TuningRequest& request)
{
    QString error;
    for (const auto& [key, low, high] : options.ranges) {
        const auto tunable = findTunable(world, key, error);
        if (!tunable)
            return error;
        // One past a limit is as good as any further, and is refused below.
        const Parameter& parameter = *tunable->parameter;
        const auto stored = [&](double value) {
            return std::clamp(std::round(value * parameter.scale * milli) / milli, parameter.minimum - 1.0,
                              parameter.maximum + 1.0);
        };
        const TuningRange range{*tunable, static_cast<int>(std::ceil(stored(low))),
                                static_cast<int>(std::floor(stored(high)))};
        if (low <= high && range.low > range.high)
            return "the range of " + key + " holds no value that it can have";
        request.ranges.push_back(range);
    }
    for (const auto& [key, value] : options.wanted) {
        const auto figure = findFigure(world, options.bots, key, error);
        if (!figure)
            return error;
        request.wanted.push_back({*figure, value});
    }
    return request.obstacle(world);
}

QJsonObject tuningJson(const TuningResult& result)
{
    QJsonArray values;
    for (const auto& [tunable, before, after] : result.values) {
        values << QJsonObject{{"key", tunable.key},
                              {"before", writtenValue(tunable, before)},
                              {"after", writtenValue(tunable, after)}};
    }
    QJsonArray figures;
    for (const auto& [wanted, before, after, reached] : result.figures) {
        figures << QJsonObject{{"figure", wanted.figure.key()},   {"wanted", wanted.value},
                               {"before", before.value},          {"after", after.value},
                               {"interval", intervalJson(after)}, {"reached", reached}};
    }
    return {{"reached", result.reached},
            {"values", values},
            {"figures", figures},
            {"matches_played", qint64{result.matchesPlayed}},
            {"verdict", findingsJson(result.findings)}};
}

Status tuneAndSave(const TuneOptions& options)
{
    if (options.ranges.empty() || options.wanted.empty())
        return fail(options.ranges.empty() ? "say what may change, with --vary KEY=LOW..HIGH"
                                           : "say what you want, with --want FIGURE=VALUE",
                    Status::WrongUsage);
    std::optional<World> world = loadPlayableWorld(options.world);
    if (!world || checkWorldOutput(options.output) != Status::Done)
        return Status::Failed;
    TuningRequest request{.bots = options.bots,
                          .skill = options.skill,
                          .seed = options.seed.value_or(1),
                          .matches = options.matches};
    if (const QString error = fillRequest(options, *world, request); !error.isEmpty())
        return fail(error);
    options.noteBotsLeftOut(*world);

    TuningResult result;
    showProgress("searched", [&](PlaytestProgress& progress) {
        result =
            tune(std::make_shared<const World>(*world), request, options.threads, progress).value_or(result);
    });
    if (options.json)
        printJson(tuningJson(result));
    else
        printFindings(result.findings);
    if (!result.reached)
        return fail("what you want is out of reach in these ranges, so " + options.output +
                    " was not written");
    result.applyTo(*world);
    if (saveChangedWorld(options.world, *world, options.output) != Status::Done)
        return Status::Failed;
    printMessage("Wrote " + options.output);
    return Status::Done;
}

} // namespace

void addTuneCommand(Command& root)
{
    auto options = std::make_shared<TuneOptions>();
    Command command = root.subcommand(
        "tune", "Search for the numbers that make a world play as you want",
        "killzone tune arena --vary match.points=5..40 --want median_seconds=120 --output longer.kzworld");
    options->addTo(command);
    command.several(
        "--vary", "KEY=LOW..HIGH",
        [options](const QString& text) { return parseRange(text, options->ranges); },
        "A number that may change, such as mob.Lich.bonus=0..500; may be repeated");
    command.several(
        "--want", "FIGURE=VALUE",
        [options](const QString& text) { return parseWanted(text, options->wanted); },
        "median_seconds, win_share.SIDE, no_winner or spawn_deaths, to within a tenth; may be repeated");
    command.number("--matches", options->matches, 20, maxPlaytestGames / 2,
                   "About how many confirm a close call; the search's effort is in proportion");
    command.text("--output", "FILE", options->output,
                 "Where to write the world, comments and all; it may be WORLD itself", true);
    command.action([options] { return tuneAndSave(*options); });
}

} // namespace kz::cli
