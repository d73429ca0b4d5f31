#pragma once

#include "app/cli/command_line.h"
#include "engine/import/world_or_map.h"

namespace kz::cli {

/// --walls, --legend and --maps.
void addMapOptions(Command& command, MapChoices& choices);

} // namespace kz::cli
