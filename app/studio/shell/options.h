#pragma once

#include <QStringList>

#include <optional>

namespace kz {

/// What the command line asks of the window.
struct StudioOptions {
    QString file; ///< A path or a bundled world's name; empty if none was given.
    bool host = false;
    int bots = 0;
    QString watchHost; ///< Empty unless --watch was given.
    quint16 watchPort = 0;
};

struct ParsedArguments {
    StudioOptions options;
    std::optional<int> exitStatus; ///< Set when no window is to open.
    QString text;                  ///< Help, the version, or what was wrong.
};

/// `arguments` begins with the program's name.
ParsedArguments parseArguments(const QStringList& arguments);

} // namespace kz
