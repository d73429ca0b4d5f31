#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/network_options.h"
#include "app/cli/outreach_flags.h"
#include "app/cli/record_option.h"
#include "app/cli/room_option.h"
#include "app/cli/served_worlds.h"
#include "app/cli/server_console.h"
#include "app/cli/server_log.h"
#include "app/cli/skill_option.h"
#include "app/cli/stop_signal.h"
#include "atari-client/program/client_file.h"
#include "engine/host/host.h"
#include "engine/host/host_recorder.h"
#include "engine/host/outreach/beacon.h"
#include "engine/host/room/rooms.h"
#include "engine/host/scores/score_keeper.h"
#include "netclient/bot_thread.h"

namespace kz::cli {
namespace {

struct ServeOptions {
    QString world;
    std::vector<RoomSource> rooms;
    HostOptions host{.gamePort = defaultGamePort, .shortPort = defaultShortPort};
    int bots = 0;
    std::optional<Skill> skill = Skill::Regular;
    QString recording;
    QString dataFolder;
    bool noSpectators = false;
    bool console = false;
};

void logEvents(ServerLog& log, const Host& host, Room& room)
{
    const std::vector<Event>& events = room.broadcast().events();
    // Bots that only make up the numbers would fill the log all night.
    if (events.empty() ||
        (!room.seats().all().empty() && std::ranges::all_of(room.seats().all(), [](const SharedSeat& seat) {
            return seat->terms.givesWay;
        })))
        return;
    std::map<EntityId, Guest> players;
    if (std::ranges::find(events, EventType::Join, &Event::type) != events.end()) {
        for (const Guest& guest : host.guests()) {
            if (guest.info.player && guest.room == room.name())
                players[*guest.info.player] = guest;
        }
    }
    const QString where = host.rooms().all().size() > 1 ? '[' + room.name() + "] " : QString();
    for (const Event& event : events) {
        // One who came and went within the beat has no address any more, and may have passed on its id.
        const auto player = event.type == EventType::Join ? players.find(event.subject.id) : players.end();
        if (player != players.end() && player->second.info.name == event.subject.name)
            log.write(where + event.describe() + " from " + player->second.address.toString());
        else if (event.type == EventType::Announcement)
            log.write(where + "The host says: " + event.describe());
        else if (isNews(event.type) && event.type != EventType::Spawn && event.type != EventType::Portal)
            log.write(where + event.describe());
    }
}

QString wrongUsageIn(const ServeOptions& options)
{
    const OutreachOptions& outreach = options.host.outreach;
    if (options.bots > 0 && !options.host.gamePort && !options.host.shortPort)
        return "bots need --port or --short-port";
    if (outreach.lobby.isEmpty() != (outreach.lobbyAppKey == 0))
        return "--lobby and --lobby-appkey go together";
    return {};
}

Status serve(ServeOptions options)
{
    if (const QString wrong = wrongUsageIn(options); !wrong.isEmpty())
        return fail(wrong, Status::WrongUsage);
    if (options.rooms.empty() || !options.world.isEmpty())
        options.rooms.insert(options.rooms.begin(),
                             {usualRoomName, {options.world.isEmpty() ? QString("classic") : options.world}});
    const auto plans = loadRooms(options.rooms);
    if (!plans)
        return Status::Failed;
    catchStopSignals();
    options.host.dataFolder = options.dataFolder.isEmpty() ? defaultDataFolder() : options.dataFolder;
    options.host.house.spectators = !options.noSpectators;
    options.host.house.fillSkill = options.skill;
    ServerLog log;
    Host host(*plans, options.host);
    const auto warn = [&log](const QString& message) { log.write("Warning: " + message); };
    QObject::connect(&host, &Host::troubled, warn);
    QObject::connect(&host, &Host::noted, [&log](const QString& message) { log.write(message); });
    QObject::connect(&host, &Host::reported,
                     [&](const OutreachNews& news) { news.isGood ? log.write(news.text) : warn(news.text); });
    if (const auto error = host.start()) {
        const QString flag = error->kind == "game" ? QString("--port") : "--" + error->kind + "-port";
        return fail(error->message +
                    (error->inUse ? ". Choose another with " + flag + ", or 0 for any free one" : QString()));
    }
    if (host.listeners().empty())
        return fail("every port is off, so nobody could join", Status::WrongUsage);
    Beacon::addIfOpen(host);
    record::Recorder recorder;
    QObject::connect(&recorder, &record::Recorder::failed, warn);
    if (!options.recording.isEmpty()) {
        if (!startRecording(recorder, options.recording))
            return Status::Failed;
        recordBeats(host, recorder);
    }
    QObject::connect(&host, &Host::roomPublished, [&](Room& room) { logEvents(log, host, room); });
    ServedWorlds served(host.rooms(), log, options.rooms);
    std::optional<ServerConsole> console;
    if (options.console)
        console.emplace(host, served, log);
    for (const Listener& listener : host.listeners())
        printResult("listening " + listener.kind + ' ' + listener.text());
    printResult("ready");

    const Listener& first = host.listeners().front();
    BotThread bots({.address = {first.localAddress().toString(), first.port},
                    .seed = options.host.seed.value_or(0),
                    .skill = options.skill,
                    .belongsToHost = true});
    bots.setCount(options.bots);
    runUntilStopped();
    log.write("Stopping");
    return Status::Done;
}

} // namespace

void addServeCommand(Command& root)
{
    auto options = std::make_shared<ServeOptions>();
    HostOptions& host = options->host;
    Command command = root.subcommand(
        "serve", "Host a game until SIGINT or SIGTERM. A port of 0 picks a free one; off disables it",
        "killzone serve keep --bind 0.0.0.0 --bots 4");
    command.world(options->world);
    options->world.clear(); // It is `classic` only if there is no --room either.
    addRooms(command, options->rooms);
    command.number("--fill", host.house.fill, 0, maxPlayersLimit,
                   "Bots make each room up to this many players, and give way to people");
    command.text("--record-matches", "DIR", host.house.matchFolder,
                 "Write each match to a .kzrec file of its own there");
    const auto parseBind = [&host](const QString& text) {
        const bool valid = host.address.setAddress(text == "localhost" ? QString("127.0.0.1") : text);
        return valid ? QString() : QString("must be an address like 0.0.0.0, not \"%1\"").arg(text);
    };
    command.custom("--bind", "ADDR=127.0.0.1", parseBind,
                   "Where to listen; 0.0.0.0 opens the game to the network");
    addPort(command, "--port", host.gamePort, "For stream clients, spectators and the classic 1.3 client");
    addPort(command, "--short-port", host.shortPort, "For the classic 1.2 client");
    host.httpPort = defaultHttpPort;
    addPort(command, "--http-port", host.httpPort, "For browsers, and the original's HTTP routes");
    host.tnfsPort = defaultTnfsPort;
    host.atariClient = atari::clientAddressedTo;
    addPort(command, "--tnfs-port", host.tnfsPort, "UDP, for a FujiNet to boot the Atari client from");
    command.seed(host.seed, "Make the game repeatable. Whoever knows the seed can foresee its rolls");
    addSkill(command, options->skill);
    command.number("--bots", options->bots, 0, maxPlayersLimit,
                   "Bots that join over sockets like any player");
    command.text("--record", "FILE", options->recording, "Write the game to a .kzrec file as it runs");
    command.number("--max-rate", host.maxRate, 0, 1'000'000,
                   "Requests a second on one connection; more are slowed. 0 is no limit");
    command.flag("--classic-ten", host.classicTenOnly,
                 "Tell classic clients of only the ten others that they can draw");
    command.flag("--old-clients", host.oldClients,
                 "Serve the classic 1.2 client on --port too. The 1.3 client's first step then takes 2 s");
    command.text("--data", "DIR", options->dataFolder,
                 "The folder for scores and bans, in place of the user's own");
    command.number("--max-players", host.house.playerCap, 0, maxPlayersLimit,
                   "Let fewer players join than the world does");
    command.flag("--no-spectators", options->noSpectators, "Refuse spectators from other machines");
    command.flag("--console", options->console,
                 "Take commands such as kick, ban and say from standard input; help lists them");
    addOutreachFlags(command, host);
    command.action([options] { return serve(*options); });
}

} // namespace kz::cli
