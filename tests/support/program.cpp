#include "tests/support/program.h"

#include "tests/support/paths.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTest>

namespace kz::test {

QJsonObject ProgramResult::json() const
{
    return QJsonDocument::fromJson(output).object();
}

ProgramResult runKillzone(const QStringList& arguments)
{
    QProcess process;
    process.start(programPath("killzone"), arguments);
    const bool ended = QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 120'000);
    if (!ended || process.error() != QProcess::UnknownError)
        qFatal("killzone %s did not end well: %s", qPrintable(arguments.join(' ')),
               process.readAllStandardError().constData());
    return {process.exitCode(), process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace kz::test
