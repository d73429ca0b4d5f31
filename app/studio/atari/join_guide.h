#pragma once

#include "engine/host/host_options.h"
#include "engine/host/public_address.h"

namespace kz {

struct JoinTarget {
    PublicAddress address;
    QString room;          ///< Empty if the players choose.
    quint16 shortPort = 0; ///< 0 if it is off, or not known at that address.
};

/// Rich text that tells each kind of player how to join a host with these listeners and rooms.
QString joinGuide(const JoinTarget& target, const std::vector<Listener>& listeners, const QStringList& rooms);

} // namespace kz
