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

inline double peakMibOf(qint64 pid)
{
    return QRegularExpression(R"(VmHWM:\s*(\d+))")
               .match(procFile(QString("%1/status").arg(pid)))
               .captured(1)
               .toDouble() /
           1024;
}

} // namespace kz::test
