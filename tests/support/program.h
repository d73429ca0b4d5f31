#pragma once

#include <QJsonObject>
#include <QStringList>

#include <functional>

namespace kz::test {

struct ProgramResult {
    int status = 0;
    QByteArray output;
    QString messages;

    QJsonObject json() const;
};

/// Runs the built `killzone` to its end. Events are handled meanwhile, so it may talk to a host in this
/// process.
ProgramResult runKillzone(const QStringList& arguments);

/// For a command that runs for --seconds: runs it for longer and longer, until a slow machine too has done
/// enough.
ProgramResult runKillzoneUntil(const QStringList& arguments,
                               const std::function<bool(const QJsonObject&)>& isEnough);

} // namespace kz::test
