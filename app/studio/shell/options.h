#pragma once

#include "netclient/address.h"

namespace kz {

/// What the command line asks of the window.
struct StudioOptions {
    QString file; ///< A path or a bundled world's name; empty if none was given.
    bool host = false;
    int bots = 0;
    std::optional<Address> watch;
};

struct ParsedArguments {
    StudioOptions options;
    std::optional<int> exitStatus; ///< Set when no window is to open.
    QString text;                  ///< Help, the version, or what was wrong.
};

/// `arguments` begins with the program's name.
ParsedArguments parseArguments(const QStringList& arguments);

} // namespace kz
