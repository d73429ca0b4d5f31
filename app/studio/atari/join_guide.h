#pragma once

#include "engine/host/host_options.h"

namespace kz {

/// Rich text that tells each kind of player how to join a host with these listeners at this address.
QString joinGuide(const std::vector<Listener>& listeners, const QString& address);

} // namespace kz
