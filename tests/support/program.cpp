#include "tests/support/program.h"

#include "tests/support/paths.h"
#include "tests/support/waiting.h"

#include <QJsonDocument>
#include <QProcess>

namespace kz::test {

QJsonObject ProgramResult::json() const
{
    return QJsonDocument::fromJson(output).object();
}

ProgramResult runKillzone(const QStringList& arguments)
{
    QProcess process;
    process.start(programPath("killzone"), arguments);
    const bool ended = waitUntil([&] { return process.state() == QProcess::NotRunning; });
    if (!ended || process.error() != QProcess::UnknownError)
        qFatal("killzone %s did not end well: %s", qPrintable(arguments.join(' ')),
               process.readAllStandardError().constData());
    return {process.exitCode(), process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

ProgramResult runKillzoneUntil(const QStringList& arguments,
                               const std::function<bool(const QJsonObject&)>& isEnough)
{
    ProgramResult result;
    for (const char* seconds : {"1,5", "4", "12", "40"}) {
        result = runKillzone(arguments + QStringList{"--seconds", seconds, "--json"});
        if (isEnough(result.json()))
            break;
    }
    return result;
}

} // namespace kz::test
