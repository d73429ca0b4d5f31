#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTimer>

#include <sys/resource.h>
#include <unistd.h>

namespace kz::test {

/// Handles events until the condition holds or the time is up.
inline bool spinUntil(const std::function<bool()>& condition, int mostMs = 60'000)
{
    QTimer wake;
    wake.start(5);
    const QDeadlineTimer deadline(mostMs);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return true;
}

inline void spinFor(int ms)
{
    spinUntil([] { return false; }, ms);
}

/// The built `killzone serve` on free loopback ports, with a data folder of its own unless it is given one.
class ServerProcess : public QProcess {
public:
    ServerProcess() = default;
    ~ServerProcess() override
    {
        kill();
        waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(ServerProcess)

    void limitDescriptors(rlim_t soft, rlim_t hard)
    {
        setChildProcessModifier([limit = rlimit{soft, hard}] { setrlimit(RLIMIT_NOFILE, &limit); });
    }

    /// Returns once it is ready.
    void serve(QStringList options = {})
    {
        if (!options.contains("--data"))
            options << "--data" << m_data.path();
        start(QCoreApplication::applicationDirPath() + "/killzone",
              QStringList{"serve", "--port", "0", "--short-port", "off", "--http-port", "0", "--tnfs-port",
                          "off"} +
                  options);
        m_output.clear();
        spinUntil([this] { return (m_output += readAllStandardOutput()).contains("ready") || !isUp(); });
        if (!isUp())
            qFatal("serve did not start: %s", qPrintable(log()));
    }

    bool isUp() const { return state() != NotRunning; }
    quint16 port(const QString& kind = "game") const
    {
        return QRegularExpression("listening " + kind + R"( \S+:(\d+))")
            .match(m_output)
            .captured(1)
            .toUShort();
    }

    QString log() { return QString::fromUtf8(m_log += readAllStandardError()); }
    bool logs(const QString& text)
    {
        return spinUntil([&] { return log().contains(text); });
    }

    /// SIGTERM, and whether it then ended with status 0.
    bool stopsWell()
    {
        terminate();
        return waitForFinished() && exitStatus() == NormalExit && exitCode() == 0;
    }

    // These three are from Linux's /proc.
    qint64 residentKiB() const { return statistic(24) * sysconf(_SC_PAGESIZE) / 1024; }
    qint64 cpuMs() const { return (statistic(14) + statistic(15)) * 1000 / sysconf(_SC_CLK_TCK); }
    qsizetype descriptors() const
    {
        return QDir(QString("/proc/%1/fd").arg(processId()))
            .entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)
            .size();
    }

private:
    qint64 statistic(int field) const
    {
        QFile file(QString("/proc/%1/stat").arg(processId()));
        return file.open(ReadOnly) ? file.readAll().split(' ').value(field - 1).toLongLong() : 0;
    }

    QTemporaryDir m_data;
    QString m_output;
    QByteArray m_log;
};

} // namespace kz::test
