#pragma once

#include "tests/support/process_usage.h"
#include "tests/support/system.h"
#include "tests/support/waiting.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace kz::test {

/// The built `killzone serve` on free loopback ports, with a data folder of its own unless it is given one.
class ServerProcess : public StoppableProcess {
public:
    /// `program` may name another `killzone`.
    explicit ServerProcess(const QString& program = QCoreApplication::applicationDirPath() + "/killzone")
    {
        setProgram(program);
    }
    ~ServerProcess() override
    {
        kill();
        waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(ServerProcess)

#ifdef Q_OS_UNIX
    void limitDescriptors(rlim_t soft, rlim_t hard)
    {
        setChildProcessModifier([limit = rlimit{soft, hard}] { setrlimit(RLIMIT_NOFILE, &limit); });
    }

    void limitFileSize(rlim_t bytes)
    {
        setChildProcessModifier([limit = rlimit{bytes, bytes}] { setrlimit(RLIMIT_FSIZE, &limit); });
    }
#endif

    /// Returns once it is ready.
    void serve(QStringList options = {})
    {
        if (!options.contains("--data"))
            options << "--data" << m_data.path();
        start(program(), QStringList{"serve", "--port", "0", "--short-port", "0", "--http-port", "0",
                                     "--tnfs-port", "0"} +
                             options);
        m_output.clear();
        waitUntil([this] { return (m_output += readAllStandardOutput()).contains("ready") || !isUp(); });
        if (!isUp())
            qFatal("serve did not start: %s", qPrintable(log()));
    }

    bool isUp() const
    {
        return state() != NotRunning;
    }
    quint16 port(const QString& kind = "game") const
    {
        return QRegularExpression("listening " + kind + R"( \S+:(\d+))")
            .match(m_output)
            .captured(1)
            .toUShort();
    }

    QString address(const QString& kind = "game") const
    {
        return "127.0.0.1:" + QString::number(port(kind));
    }
    const QString& output() const
    {
        return m_output;
    }

    QString log()
    {
        return QString::fromUtf8(m_log += readAllStandardError());
    }
    bool logs(const QString& text)
    {
        return waitUntil([&] { return log().contains(text); });
    }

    /// Asks it to stop, and says whether it then ended with status 0.
    bool stopsWell()
    {
        askToStop();
        return waitForFinished() && exitStatus() == NormalExit && exitCode() == 0;
    }

    qint64 residentKiB() const
    {
        return residentKibOf(processId());
    }
    qint64 cpuMs() const
    {
        return qRound64(1000 * cpuSecondsOf(processId()));
    }
    qsizetype descriptors() const
    {
        return QDir(QString("/proc/%1/fd").arg(processId()))
            .entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)
            .size();
    }

private:
    QTemporaryDir m_data;
    QString m_output;
    QByteArray m_log;
};

} // namespace kz::test
