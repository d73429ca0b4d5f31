#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "engine/animation/animation.h"
#include "engine/record/playhead.h"
#include "engine/record/recording.h"
#include "engine/record/verify.h"

#include <QFileInfo>
#include <QJsonObject>

namespace kz::cli {
namespace {

struct VerifyOptions {
    QString file;
    bool json = false;
};

Status verifyFile(const VerifyOptions& options)
{
    QString error;
    const auto recording = record::Recording::open(options.file, error);
    if (!recording)
        return fail(error);
    const record::Verdict verdict = record::verify(*recording);
    const QString failure = verdict.failure.isEmpty() ? recording->damage() : verdict.failure;
    const Tick firstTick = recording->chapters().front().firstTick;
    const Tick lastTick = recording->chapters().back().lastTick;
    if (options.json) {
        printJson({{"verified", failure.isEmpty()},
                   {"ticks", qint64{verdict.ticks}},
                   {"first_tick", qint64{firstTick}},
                   {"last_tick", qint64{lastTick}},
                   {"edits", verdict.edits},
                   {"rules", verdict.rules},
                   {"closed", recording->wasClosed()},
                   {"first_difference",
                    verdict.firstDifference ? QJsonValue(qint64{*verdict.firstDifference}) : QJsonValue()}});
    } else if (failure.isEmpty()) {
        printResult(QString("Verified %1 ticks, from %2 to %3. Live edits: %4.")
                        .arg(verdict.ticks)
                        .arg(firstTick)
                        .arg(lastTick)
                        .arg(verdict.edits));
    }
    if (!failure.isEmpty())
        return fail(options.file + ": " + failure);
    if (!recording->wasClosed())
        printMessage(
            "The recording was never closed: its host was killed, ran out of disk or is still running.");
    return Status::Done;
}

struct AnimationOptions {
    QString file;
    QString output;
    std::optional<int> from;
    std::optional<int> to;
    QString follow;
};

Status exportAnimation(const AnimationOptions& options)
{
    if (!options.output.endsWith(".gif", Qt::CaseInsensitive))
        return fail(options.output + ": the name must end in .gif", Status::WrongUsage);
    if (options.from && options.to && options.from > options.to)
        return fail("--from must not come after --to", Status::WrongUsage);
    QString error;
    const auto recording = record::Recording::open(options.file, error);
    if (!recording)
        return fail(error);
    const Tick firstTick = std::ranges::min(recording->chapters(), {}, &record::Chapter::firstTick).firstTick;
    const Tick lastTick = std::ranges::max(recording->chapters(), {}, &record::Chapter::lastTick).lastTick;
    if ((options.from && options.from > lastTick) || (options.to && options.to < firstTick))
        return fail(options.file + QString(" holds only ticks %1 to %2").arg(firstTick).arg(lastTick));
    const auto positionOf = [&](std::optional<int> tick, record::Position near) {
        record::Playhead scout(*recording, record::Detail::NoBodies);
        return tick && scout.seekTick(*tick, near) ? scout.position() : near;
    };
    const record::Position first = positionOf(options.from, recording->first());
    const record::Position last = positionOf(options.to, options.to ? first : recording->last());
    error = saveAnimation(*recording, first, last, options.output, {.follow = options.follow});
    if (!error.isEmpty())
        return fail(error);
    const qint64 kilobytes = (QFileInfo(options.output).size() + 999) / 1000;
    printResult(QString("Wrote %1 seconds in %2 kB to ")
                    .arg(recording->secondsAt(last) - recording->secondsAt(first), 0, 'f', 1)
                    .arg(kilobytes) +
                options.output);
    if (constexpr qint64 mostForAPage = 5000; kilobytes > mostForAPage)
        printMessage("That is large for a web page. Choose a part with --from and --to.");
    return Status::Done;
}

void addReplayExport(Command& replay)
{
    auto options = std::make_shared<AnimationOptions>();
    Command command = replay.subcommand("export", "Draw a recording, or a part of it, as an animated GIF",
                                        "killzone replay export final.kzrec final.gif --from 1200 --to 1600");
    command.text("FILE", "", options->file, "A recording", true);
    command.text("OUT", "", options->output, "The GIF to write", true);
    command.number("--from", options->from, 0, INT_MAX, "The first tick; otherwise the recording's first");
    command.number("--to", options->to, 0, INT_MAX, "The last tick; otherwise the recording's last");
    command.text("--follow", "NAME", options->follow,
                 "Keep this player in view; otherwise go where the action is");
    command.action([options] { return exportAnimation(*options); });
}

} // namespace

void addReplayCommand(Command& root)
{
    auto options = std::make_shared<VerifyOptions>();
    Command replay = root.subcommand("replay", "Work with recordings");
    Command command =
        replay.subcommand("verify", "Run a host's recording again, and name the first tick that differs",
                          "killzone replay verify final.kzrec");
    command.text("FILE", "", options->file, "A recording made by a host", true);
    command.flag("--json", options->json, "Print the result as JSON");
    command.action([options] { return verifyFile(*options); });
    addReplayExport(replay);
}

} // namespace kz::cli
