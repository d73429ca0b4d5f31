#pragma once

#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace kz::test {

// Linux only: elsewhere these give 0.

inline QByteArray procFile(const QString& path)
{
    QFile file("/proc/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Over all of a process's threads.
inline double cpuSecondsOf(qint64 pid)
{
    double nanoseconds = 0;
    const QString tasks = QString("%1/task/").arg(pid);
    for (const QString& task : QDir("/proc/" + tasks).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        nanoseconds += procFile(tasks + task + "/schedstat").split(' ').front().toDouble();
    return nanoseconds / 1e9;
}

inline qint64 kibOf(qint64 pid, const QString& figure)
{
    return QRegularExpression(figure + R"(:\s*(\d+))")
        .match(procFile(QString("%1/status").arg(pid)))
        .captured(1)
        .toLongLong();
}

inline qint64 residentKibOf(qint64 pid)
{
    return kibOf(pid, "VmRSS");
}

inline qint64 peakKibOf(qint64 pid)
{
    return kibOf(pid, "VmHWM");
}

} // namespace kz::test
