#pragma once

#include "app/cli/command_line.h"
#include "netclient/address.h"

namespace kz::cli {

/// A HOST:PORT argument, or with dashes in its name an option.
void addAddress(Command& command, const char* name, Address& target, const char* help, bool required = true);

/// A port option: a number, 0 for a free port, or `off`. The help shows the target's value as the default.
void addPort(Command& command, const char* name, std::optional<quint16>& target, const QString& help);

} // namespace kz::cli
