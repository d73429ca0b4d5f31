#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/network_options.h"
#include "app/cli/numbers.h"
#include "app/cli/skill_option.h"
#include "app/cli/stop_signal.h"
#include "engine/host/server/admission/descriptors.h"
#include "netclient/bot_swarm.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace kz::cli {
namespace {

struct BotsOptions {
    BotOptions bots;
    int count = 4;
    std::optional<double> seconds;
    QString protocol = "stream";
    std::optional<uint64_t> seed;
    bool json = false;
};

void printSummary(const BotsOptions& options, const Traffic& traffic, double seconds)
{
    if (options.json) {
        printJson({{"bots", options.count},
                   {"seconds", seconds},
                   {"updates", traffic.updates},
                   {"bytes_received", traffic.bytesReceived},
                   {"bytes_sent", traffic.bytesSent},
                   {"largest_update", traffic.largestUpdate}});
        return;
    }
    printResult(
        QString("%1 bots in %2 s: %3 updates, %4 bytes received, %5 sent; the largest update was %6 bytes")
            .arg(options.count)
            .arg(seconds, 0, 'f', 1)
            .arg(traffic.updates)
            .arg(traffic.bytesReceived)
            .arg(traffic.bytesSent)
            .arg(traffic.largestUpdate));
}

Status play(BotsOptions& options)
{
    options.bots.classic = options.protocol == "classic";
    options.bots.seed = options.seed.value_or(0);
    raiseDescriptorLimit();
    BotSwarm swarm(options.bots);
    QString lastCause;
    QObject::connect(&swarm, &BotSwarm::lost, [&](const QString& cause) {
        // Once the host has been heard from, the bots ride out its faults; before that, the address is
        // probably wrong.
        if (swarm.traffic().bytesReceived == 0)
            QCoreApplication::exit(1);
        else if (cause != lastCause)
            printMessage(cause);
        lastCause = cause;
    });
    QElapsedTimer clock;
    clock.start();
    if (options.seconds)
        stopAfter(*options.seconds);
    swarm.setCount(options.count);
    runUntilStopped();
    if (swarm.traffic().updates == 0)
        return fail(lastCause.isEmpty() ? "no update came from " + options.bots.address.text() : lastCause);
    printSummary(options, swarm.traffic(), static_cast<double>(clock.elapsed()) / 1000);
    return Status::Done;
}

} // namespace

void addBotsCommand(Command& root)
{
    auto options = std::make_shared<BotsOptions>();
    BotOptions& bots = options->bots;
    Command command =
        root.subcommand("bots", "Play with bots over real sockets, then sum up their traffic",
                        "killzone bots 127.0.0.1:6809 --count 8 --seconds 10 --baud 19200 --loss 0.1%");
    addAddress(command, "HOST:PORT", bots.address, "The host's game port");
    command.number("--count", options->count, 1, maxPlayersLimit, "How many bots");
    command.seconds("--seconds", options->seconds, "Stop after this long; otherwise at SIGINT or SIGTERM");
    command.choice("--protocol", options->protocol, {"stream", "classic"},
                   "What the bots speak; classic is the 1.3 client's dialect");
    addSkill(command, bots.skill);
    command.number("--budget", bots.limits.budget, stream::minBudget, stream::maxBudget,
                   "The most bytes in one stream update");
    command.number("--baud", bots.link.baud, 0, 10'000'000,
                   "Simulate a serial line of this speed; 0 is no limit");
    command.number("--delay", bots.link.delayMs, 0, 2000,
                   "Simulate this many milliseconds of delay each way");
    command.number("--jitter", bots.link.jitterMs, 0, 2000, "Add up to this many more");
    const auto parseLoss = [&bots](const QString& text) {
        const auto loss = parseShare(text);
        bots.link.byteLoss = loss.value_or(0);
        const bool valid = loss && *loss >= 0 && *loss < 1;
        return valid ? QString() : QString("must be a share like 0.001 or 0.1%, not \"%1\"").arg(text);
    };
    command.custom("--loss", "SHARE", parseLoss, "Simulate losing this share of the stream's bytes");
    command.seed(options->seed, "For the bots' choices and the simulated line");
    command.flag("--json", options->json, "Print the summary as JSON");
    command.action([options] { return play(*options); });
}

} // namespace kz::cli
