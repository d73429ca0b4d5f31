#include "app/studio/shell/options.h"

#include "engine/world/formats/world_file.h"

#include <QCommandLineParser>

namespace kz {
namespace {

ParsedArguments wrongUsage(const QString& cause)
{
    return {.exitStatus = 2, .text = cause + "\nRun with --help for more information.\n"};
}

} // namespace

ParsedArguments parseArguments(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription("Edits, tunes, hosts and watches KillZone games.");
    parser.addPositionalArgument("FILE",
                                 QString("A world, a map, a recording, or a bundled world: %1. The default "
                                         "is the last world that was open, or keep.")
                                     .arg(bundledWorldNames().join(", ")),
                                 "[FILE]");
    parser.addOptions({{{"h", "help"}, "Show this help."},
                       {"version", "Show the version."},
                       {"host", "Host the world at once."},
                       {"bots", "Host the world, with N bots playing in it.", "N"},
                       {"watch", "Watch the game at that address.", "HOST:PORT"}});
    if (!parser.parse(arguments))
        return wrongUsage(parser.errorText());
    if (parser.isSet("help"))
        return {.exitStatus = 0, .text = parser.helpText()};
    if (parser.isSet("version"))
        return {.exitStatus = 0, .text = "killzone-studio " + QCoreApplication::applicationVersion() + '\n'};
    if (parser.positionalArguments().size() > 1)
        return wrongUsage("Only one file can be opened at a time.");

    StudioOptions options{.file = parser.positionalArguments().value(0),
                          .host = parser.isSet("host") || parser.isSet("bots")};
    if (parser.isSet("bots")) {
        bool valid = false;
        options.bots = parser.value("bots").toInt(&valid);
        if (!valid || options.bots < 0 || options.bots > maxPlayersLimit)
            return wrongUsage(QString("--bots must be a whole number from 0 to %1, not \"%2\".")
                                  .arg(maxPlayersLimit)
                                  .arg(parser.value("bots")));
    }
    if (parser.isSet("watch")) {
        options.watch = parseAddress(parser.value("watch"));
        if (!options.watch)
            return wrongUsage(QString("--watch must be HOST:PORT, such as localhost:6809, not \"%1\".")
                                  .arg(parser.value("watch")));
    }
    return {.options = options};
}

} // namespace kz
