#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/network_options.h"
#include "app/cli/stop_signal.h"
#include "app/cli/view_json.h"
#include "engine/sim/standings.h"
#include "netclient/spectator_client.h"

#include <QCoreApplication>

namespace kz::cli {
namespace {

struct WatchOptions {
    Address address;
    bool json = false;
    bool lockstep = false;
    bool classic = false;
    std::optional<int> frames;
};

/// "; playing, 95 s left: Red 2, Blue 1". Empty in a game that has no match and no points.
QString matchText(const GameView& view)
{
    constexpr size_t mostSides = 4;
    std::vector<Side> sides = standingsOf(*view.world, view, view.bodies);
    if (view.match.phase == Phase::Endless && (sides.empty() || sides.front().points == 0))
        return {};
    QString text = QString("; ") + phaseNames[static_cast<size_t>(view.match.phase)];
    if (view.match.secondsLeft)
        text += QString(", %1 s left").arg(*view.match.secondsLeft);
    sides.resize(std::min(sides.size(), mostSides));
    for (const Side& side : sides)
        text += (&side == &sides.front() ? ": " : ", ") + side.name + ' ' + QString::number(side.points);
    return text;
}

bool printText(const GameView& view, qint64 bytes, bool first)
{
    bool read = true;
    if (first || view.tick % view.world->rules.tickRate == 0) {
        const auto alive = std::ranges::count_if(view.bodies, &Body::alive);
        const auto players = std::ranges::count_if(view.bodies, &Body::isPlayer);
        read = printResult(QString("tick %1: %2 entities, %3 players, %4 bytes in this frame")
                               .arg(view.tick)
                               .arg(alive)
                               .arg(players)
                               .arg(bytes) +
                           matchText(view));
    }
    for (const Event& event : view.events) {
        if (isNews(event.type))
            read = printResult(QString("tick %1: ").arg(view.tick) + event.describe());
    }
    return read;
}

Status watch(const WatchOptions& options)
{
    using Mode = SpectatorClient::Mode;
    if (options.classic && options.lockstep)
        return fail("--classic and --lockstep exclude each other: an original server sends no inputs",
                    Status::WrongUsage);
    if (options.classic)
        printMessage(QString("Warning: ") + classicWatchWarning);
    SpectatorClient client;
    int printed = 0;
    qint64 bytes = 0;
    std::optional<Tick> lastTick;
    std::vector<Event> events;
    const auto finish = [&client](int status) {
        client.close();
        QCoreApplication::exit(status);
    };
    QObject::connect(&client, &SpectatorClient::frameReceived, [&](qint64 frameBytes) {
        // A paused game sends frames without ticking. Their bytes and events go with the next tick.
        bytes += frameBytes;
        events.insert(events.end(), client.view().events.begin(), client.view().events.end());
        if (std::exchange(lastTick, client.view().tick) == client.view().tick)
            return;
        GameView view = client.view();
        view.events = std::exchange(events, {});
        const bool read =
            options.json ? printJson(frameJson(view, bytes)) : printText(view, bytes, printed == 0);
        bytes = 0;
        if (++printed == options.frames || !read)
            finish(0);
    });
    QObject::connect(&client, &SpectatorClient::lost, [&](const QString& cause) {
        fail(cause);
        finish(1);
    });
    QObject::connect(&client, &SpectatorClient::fellBack, [](const QString& cause) { printMessage(cause); });
    client.open(options.address, options.classic    ? Mode::Classic
                                 : options.lockstep ? Mode::Lockstep
                                                    : Mode::Deltas);
    const int status = runUntilStopped();
    if (client.resyncs() > 0)
        printMessage(QString("Resynchronised %1 times.").arg(client.resyncs()));
    return status == 0 ? Status::Done : Status::Failed;
}

} // namespace

void addWatchCommand(Command& root)
{
    auto options = std::make_shared<WatchOptions>();
    Command command = root.subcommand("watch", "Spectate a game, as text or as JSON",
                                      "killzone watch 127.0.0.1:6809 --json --frames 100");
    addAddress(command, "HOST:PORT", options->address, "The host's game port");
    command.flag("--json", options->json,
                 "Print one JSON object a tick, with every entity, event and client");
    command.number("--frames", options->frames, 1, INT_MAX, "Stop after this many ticks");
    command.flag("--lockstep", options->lockstep, "Receive only the inputs, and run the game here");
    command.flag("--classic", options->classic,
                 "Poll an original KillZone server, slowly. Each poll advances its world");
    command.action([options] { return watch(*options); });
}

} // namespace kz::cli
