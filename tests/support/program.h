#pragma once

#include <QJsonObject>
#include <QStringList>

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

} // namespace kz::test
