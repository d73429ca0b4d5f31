#pragma once

#include "app/cli/command_line.h"
#include "engine/host/host_options.h"

namespace kz::cli {

/// The public address, the router, proxies and the Lobby.
void addOutreachFlags(Command& command, HostOptions& target);

} // namespace kz::cli
