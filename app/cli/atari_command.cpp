#include "app/cli/atari_session.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/network_options.h"
#include "app/cli/stop_signal.h"
#include "atari-client/netsio/emulator_link.h"
#include "atari-client/program/client_file.h"
#include "atari-client/program/client_view.h"
#include "atari-client/program/program_file.h"
#include "atari-client/program/remembered_name.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QHostAddress>
#include <QImage>
#include <QJsonArray>
#include <QJsonObject>
#include <QSaveFile>
#include <QTimer>

namespace kz::cli {
namespace {

constexpr double defaultSeconds = 10;

struct AtariOptions {
    QString file;
    Address server;
    QString name;
    std::optional<double> seconds;
    QString firmware = "1.6";
    QString video = "ntsc";
    AtariPresses presses;
    QString screenshot;
    int netsioPort = atari::EmulatorLink::usualPort;
    bool json = false;

    atari::ClientSettings client() const { return {server.host, server.port, name, server.room}; }
};

Status exportTo(const AtariOptions& options)
{
    const QString error = atari::exportClient(options.file, options.client());
    if (!error.isEmpty())
        return fail(error);
    const QHostAddress address(options.server.host);
    if (address.isLoopback() || address == QHostAddress::AnyIPv4 || options.server.host == "localhost") {
        printMessage(options.server.host +
                     " suits only an emulator on the host's own computer; a real FujiNet needs that "
                     "computer's address on the network");
    }
    return Status::Done;
}

atari::Xex programToRun(const AtariOptions& options)
{
    const atari::ProgramFile program = options.file.isEmpty() ? atari::ProgramFile::of(atari::builtInClient())
                                                              : atari::ProgramFile::read(options.file);
    std::optional<atari::ClientSettings> settings = atari::settingsOf(program.bytes);
    if (!settings)
        return program.xex;
    if (!options.server.host.isEmpty())
        settings = {options.server.host, options.server.port, settings->name, options.server.room};
    if (!options.name.isEmpty())
        settings->name = options.name;
    const atari::PatchedClient patched = patchClient(program.bytes, *settings);
    return patched.error.isEmpty() ? atari::Xex::parse(patched.file) : atari::Xex{.error = patched.error};
}

void playInRealTime(AtariSession& session, double seconds)
{
    constexpr int pollMs = 4;
    // Sockets and signals get their turn even while a slow computer catches up.
    constexpr double longestBurst = 0.1;
    QElapsedTimer clock;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        const atari::Machine& machine = session.machine();
        session.runUntil(std::min(
            {seconds, static_cast<double>(clock.elapsed()) / 1000, machine.seconds() + longestBurst}));
        if (machine.isStopped() || machine.seconds() >= seconds)
            QCoreApplication::exit(0);
    });
    clock.start();
    timer.setTimerType(Qt::PreciseTimer);
    timer.start(pollMs);
    runUntilStopped();
}

void report(const AtariSession& session, bool json)
{
    const atari::Machine& machine = session.machine();
    const QStringList screen = plainText(machine);
    const auto overruns = static_cast<qint64>(machine.counters().overruns);
    if (json) {
        printJson({{"screen", QJsonArray::fromStringList(screen)},
                   {"updates", static_cast<qint64>(session.updates())},
                   {"updates_per_s", std::round(session.updatesPerSecond() * 100) / 100},
                   {"overruns", overruns}});
        return;
    }
    printResult(screen.join('\n'));
    printResult(
        QString("%1 updates a second, %2 overruns").arg(session.updatesPerSecond(), 0, 'f', 1).arg(overruns));
}

Status run(const AtariOptions& options)
{
    const atari::Xex program = programToRun(options);
    if (!program.error.isEmpty())
        return fail(program.error);
    QSaveFile picture(options.screenshot);
    const auto failToSave = [&] {
        return fail(QString("Cannot write %1: %2.").arg(options.screenshot, picture.errorString()));
    };
    if (!options.screenshot.isEmpty() && !picture.open(QIODevice::WriteOnly))
        return failToSave();

    const atari::Settings settings{.video = options.video == "pal" ? atari::Video::Pal : atari::Video::Ntsc,
                                   .firmware = options.firmware == "1.5" ? atari::Firmware::V15
                                                                         : atari::Firmware::V16};
    AtariSession session(program, settings, options.server, options.name, options.presses);
    playInRealTime(session, options.seconds.value_or(defaultSeconds));
    report(session, options.json);

    const atari::Machine& machine = session.machine();
    if (picture.isOpen() && !(machine.screen().image().save(&picture, "PNG") && picture.commit()))
        return failToSave();
    return machine.isStopped() ? fail(machine.stopReason()) : Status::Done;
}

Status serveEmulator(const AtariOptions& options)
{
    using atari::EmulatorLink;
    const auto port = static_cast<quint16>(options.netsioPort);
    EmulatorLink link(atari::usualCard());
    QObject::connect(&link, &EmulatorLink::stageChanged, [port](EmulatorLink::Stage stage) {
        printMessage(EmulatorLink::describe(stage, port));
    });
    catchStopSignals();
    QString error = link.setClient(options.client());
    if (error.isEmpty())
        error = link.start(port);
    if (!error.isEmpty())
        return fail(error);
    if (options.seconds)
        stopAfter(*options.seconds);
    runUntilStopped();
    return Status::Done;
}

void addExport(Command& parent)
{
    auto options = std::make_shared<AtariOptions>();
    Command command = parent.subcommand("export", "Write the Atari client with a host's address in it",
                                        "killzone atari export killzone.xex --server 192.168.1.20:6809");
    command.text("OUT", "", options->file, "The .xex file to write", true);
    addAddress(command, "--server", options->server, "The game, as the FujiNet reaches it");
    command.text("--name", "NAME", options->name,
                 "The player's name. With one, the client joins as it boots");
    command.action([options] { return exportTo(*options); });
}

void addRun(Command& parent)
{
    auto options = std::make_shared<AtariOptions>();
    Command command = parent.subcommand(
        "run", "Run the Atari client in real time with no window, and print its last screen",
        "killzone atari run --server 127.0.0.1:6809 --name andy --screenshot game.png");
    command.text("XEX", "", options->file, "An Atari executable; by default, the built-in client");
    addAddress(command, "--server", options->server, "The game to join, whatever address the program holds",
               false);
    command.text("--name", "NAME", options->name, "The player's name. With one, the client joins by itself");
    command.seconds("--seconds", options->seconds, "How long to run; 10 by default");
    command.choice("--firmware", options->firmware, {"1.5", "1.6"},
                   "The FujiNet's version. 1.5 has no NetStream, so the client falls back to N:");
    command.choice("--video", options->video, {"ntsc", "pal"}, "The Atari's television standard");
    command.repeated(
        "--press", "SCRIPT", [options](const QString& script) { return options->presses.add(script); },
        "Work the stick and keys from power-on, as in \"wait:2 right:0.5 fire tab\"");
    command.text("--screenshot", "PNG", options->screenshot, "Save the last frame as a picture");
    command.flag("--json", options->json, "Print JSON");
    command.action([options] { return run(*options); });
}

void addNetSio(Command& parent)
{
    auto options = std::make_shared<AtariOptions>();
    Command command = parent.subcommand(
        "netsio", "Be the FujiNet and boot disk of an emulator on this computer",
        "killzone atari netsio --server games.example.org:6809, and then: atari800 -netsio -no-kbdjoy1");
    addAddress(command, "--server", options->server, "The game that the emulator boots into");
    command.number("--port", options->netsioPort, 1, 65535, "The UDP port on which the emulator listens");
    command.text("--name", "NAME", options->name, "The player's name; by default, the last one entered");
    command.seconds("--seconds", options->seconds, "How long to run; by default, until it is stopped");
    command.action([options] { return serveEmulator(*options); });
}

} // namespace

void addAtariCommands(Command& root)
{
    Command parent = root.subcommand("atari", "Export or run the Atari client, or boot an emulator with it");
    addExport(parent);
    addRun(parent);
    addNetSio(parent);
}

} // namespace kz::cli
