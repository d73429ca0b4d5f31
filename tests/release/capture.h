#pragma once

#include "engine/world/world.h"

#include <QList>

namespace kz::test {

/// A file in tests/fixtures/release-1.
QString releasedPath(const QString& name);
World releasedWorld(const QString& name);

/// One line of every-rule.wire: see the README beside it.
struct CaptureStep {
    enum Kind : uint8_t { ToHost, ToClient, Beat, Say, ChangeWorld };

    Kind kind = Beat;
    QByteArray client;
    QByteArray data; ///< The bytes, the announcement or the world's file name.
};

/// All that crossed the released host's sockets in one game.
struct Capture {
    int ticksBefore = 0; ///< Before the first client spoke.
    std::vector<CaptureStep> steps;

    static Capture load();
    QByteArray bytes(const QByteArray& client, CaptureStep::Kind direction) const;
};

/// The payloads of the whole frames. A damaged frame gives an empty one.
QByteArrayList payloadsIn(const QByteArray& bytes);

} // namespace kz::test
