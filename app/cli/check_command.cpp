#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/map_options.h"
#include "engine/import/world_or_map.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kz::cli {
namespace {

struct CheckOptions {
    QString file;
    MapChoices choices;
    bool json = false;
};

QJsonObject toJson(const std::vector<Level>& levels, const Problems& problems)
{
    QJsonArray levelList;
    for (const Level& level : levels) {
        levelList << QJsonObject{{"name", level.name},
                                 {"width", level.terrain.width()},
                                 {"height", level.terrain.height()},
                                 {"walls", level.terrain.count(Terrain::Wall)}};
    }
    QJsonArray problemList;
    for (const Problem& problem : problems) {
        QJsonObject entry{
            {"severity", nameOf(problem.severity)}, {"message", problem.message}, {"line", problem.line}};
        if (problem.level && problem.cell) {
            entry["level"] = levels.at(*problem.level).name;
            entry["x"] = problem.cell->x;
            entry["y"] = problem.cell->y;
        }
        if (!problem.key.isEmpty())
            entry["key"] = problem.key;
        problemList << entry;
    }
    return {{"levels", levelList}, {"problems", problemList}};
}

Status check(const CheckOptions& options)
{
    const LoadedWorld loaded = loadAndCheckWorld(options.file, options.choices);
    const std::vector<Level> levels = loaded.world.value_or(World{}).levels;
    if (options.json) {
        printJson(toJson(levels, loaded.problems));
    } else {
        for (const Level& level : levels) {
            printResult(level.name + QString(": %1x%2, %3 walls")
                                         .arg(level.terrain.width())
                                         .arg(level.terrain.height())
                                         .arg(level.terrain.count(Terrain::Wall)));
        }
        for (const Problem& problem : loaded.problems)
            printResult(problem.text(options.file));
        if (loaded.problems.empty())
            printResult("No problems.");
    }
    if (!hasErrors(loaded.problems))
        return Status::Done;
    const auto first = std::ranges::find(loaded.problems, Severity::Error, &Problem::severity);
    return options.json ? fail(first->text(options.file)) : fail(options.file + " has errors");
}

} // namespace

void addCheckCommand(Command& root)
{
    auto options = std::make_shared<CheckOptions>();
    Command command = root.subcommand("check", "List a world's levels and problems; status 1 on any error",
                                      "killzone check arena.kzworld --json");
    command.text("FILE", "", options->file, "A world, a map, or a bundled world's name", true);
    addMapOptions(command, options->choices);
    command.flag("--json", options->json, "Print one JSON object");
    command.action([options] { return check(*options); });
}

} // namespace kz::cli
