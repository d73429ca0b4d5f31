#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/map_options.h"
#include "engine/export/export.h"
#include "engine/import/world_or_map.h"

#include <QStringList>

namespace kz::cli {
namespace {

struct ConvertOptions {
    QString input;
    QString output;
    MapChoices choices;
    QString level;
};

Status convert(const ConvertOptions& options)
{
    LoadedWorld loaded = loadAndCheckWorld(options.input, options.choices);
    for (Problem& problem : loaded.problems) {
        // What stops a game does not stop a conversion. The checks' notes, which have keys, are `check`'s to
        // give.
        if (loaded.world)
            problem.severity = std::min(problem.severity, Severity::Warning);
        if (problem.severity != Severity::Note || problem.key.isEmpty())
            printMessage(problem.text(options.input));
    }
    if (!loaded.world)
        return Status::Failed;

    World& world = *loaded.world;
    const auto level = options.level.isEmpty() ? world.startLevel() : world.findLevel(options.level);
    if (!level) {
        QStringList names;
        for (const Level& other : world.levels)
            names << other.name;
        return fail("no level is named \"" + options.level + "\"; the levels are \"" + names.join("\", \"") +
                    '"');
    }
    Problems findings = exportWorld(world, *level, options.output, loaded.bytes);
    if (!options.level.isEmpty() && exportFormatOf(options.output)->holdsAllLevels)
        findings.push_back({Severity::Note, "this format holds every level, so --level has no effect"});
    for (const Problem& finding : findings)
        printMessage(finding.text(options.output));
    return hasErrors(findings) ? Status::Failed : Status::Done;
}

} // namespace

void addConvertCommand(Command& root)
{
    auto options = std::make_shared<ConvertOptions>();
    Command command = root.subcommand("convert", "Convert between worlds, text maps, Tiled maps and pictures",
                                      "killzone convert dungeon.tmx dungeon.kzworld --walls Collision");
    command.text(
        "IN", "", options->input,
        "A world or a bundled world's name; a text, CSV, Moving AI, Tiled, LDtk or Ogmo map; or a picture",
        true);
    const auto takeOutput = [options](const QString& path) {
        options->output = path;
        return exportFormatOf(path) != nullptr ? QString() : "must end in one of " + exportSuffixes();
    };
    command.custom("OUT", "", takeOutput, qPrintable("The file to write: " + exportSuffixes()), true);
    addMapOptions(command, options->choices);
    command.text("--level", "NAME", options->level,
                 "The level to write, in a format that holds one; by default, the one where players start");
    command.action([options] { return convert(*options); });
}

} // namespace kz::cli
