#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "engine/record/recording.h"
#include "engine/record/verify.h"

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

} // namespace

void addReplayCommand(Command& root)
{
    auto options = std::make_shared<VerifyOptions>();
    Command command =
        root.subcommand("replay", "Work with recordings")
            .subcommand("verify", "Run a host's recording again, and name the first tick that differs",
                        "killzone replay verify final.kzrec");
    command.text("FILE", "", options->file, "A recording made by a host", true);
    command.flag("--json", options->json, "Print the result as JSON");
    command.action([options] { return verifyFile(*options); });
}

} // namespace kz::cli
