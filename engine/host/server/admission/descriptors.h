#pragma once

#include <QObject>

#include <functional>

namespace kz {

/// Lets the process open as many sockets as the system would let it ask for.
void raiseDescriptorLimit();

/// Pauses the TCP servers among `owner`'s children while there is no descriptor to accept with, and reports
/// that at most once a minute. Left alone, Qt 6.4 either spins on such a server or stops it for good.
void pauseWhileOutOfDescriptors(QObject& owner, std::function<void(const QString&)> report);

} // namespace kz
