#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/network_options.h"
#include "app/cli/stop_signal.h"
#include "netclient/classic_load.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace kz::cli {
namespace {

struct LoadOptions {
    Address address;
    int count = 64;
    std::optional<double> seconds;
    bool json = false;
};

Status load(const LoadOptions& options)
{
    constexpr double usualSeconds = 5;
    ClassicLoad players(options.address, options.count);
    QString fault;
    QObject::connect(&players, &ClassicLoad::lost, [&fault](const QString& cause) {
        fault = cause;
        QCoreApplication::exit(1);
    });
    QElapsedTimer clock;
    clock.start();
    stopAfter(options.seconds.value_or(usualSeconds));
    if (runUntilStopped() != 0)
        return fail(fault);
    const double seconds = static_cast<double>(clock.elapsed()) / 1000;
    if (options.json)
        printJson({{"players", options.count}, {"seconds", seconds}, {"rounds", players.rounds()}});
    else
        printResult(QString("%1 players made %2 moves and polls in %3 s")
                        .arg(options.count)
                        .arg(players.rounds())
                        .arg(seconds, 0, 'f', 1));
    return Status::Done;
}

} // namespace

void addLoadCommand(Command& root)
{
    auto options = std::make_shared<LoadOptions>();
    Command command = root.subcommand(
        "load", "Measure a server of your own with classic players who move and poll without pause",
        "killzone load 127.0.0.1:6809 --count 64 --seconds 5");
    addAddress(command, "HOST:PORT", options->address, "Any KillZone server's port for the 1.3 client");
    command.number("--count", options->count, 1, maxPlayersLimit, "How many players");
    command.seconds("--seconds", options->seconds, "For how long; 5 unless given");
    command.flag("--json", options->json, "Print players, seconds and rounds as JSON");
    command.action([options] { return load(*options); });
}

} // namespace kz::cli
