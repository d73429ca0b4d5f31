#pragma once

#include "engine/host/host_options.h"

namespace kz {

/// This computer's IPv4 addresses that another machine could dial, those of real network cards first.
QStringList addressesOnNetwork();

/// Rich text that tells each kind of player how to join a host with these listeners at this address.
QString joinGuide(const std::vector<Listener>& listeners, const QString& address);

} // namespace kz
