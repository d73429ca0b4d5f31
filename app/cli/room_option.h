#pragma once

#include "app/cli/command_line.h"
#include "engine/host/host_options.h"

namespace kz::cli {

struct RoomSource {
    QString name;
    QStringList worlds; ///< Paths, or bundled worlds' names.
};

void addRooms(Command& command, std::vector<RoomSource>& target);
/// Nothing, after a message, if a world cannot be played or two rooms have one name.
std::optional<std::vector<RoomPlan>> loadRooms(const std::vector<RoomSource>& sources);

} // namespace kz::cli
