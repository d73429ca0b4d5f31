#pragma once

#include "engine/world/problem.h"
#include "engine/world/world.h"

namespace kz {

/// What a reader made of a file. There is no world if the file had errors.
struct LoadedWorld {
    std::optional<World> world;
    Problems problems;
    SourceLines lines;
    QByteArray bytes;      ///< The file as it was read; set by loadWorld().
    bool imported = false; ///< It is a map in another format, not a .kzworld.

    static LoadedWorld failure(const QString& message, int line = 0)
    {
        return {.problems = {{Severity::Error, message, line}}};
    }
};

} // namespace kz
