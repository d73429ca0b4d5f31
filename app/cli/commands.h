#pragma once

#include "app/cli/command_line.h"

namespace kz::cli {

// One file for each.
void addCheckCommand(Command& root);
void addConvertCommand(Command& root);
void addOddsCommand(Command& root);
void addSimulateCommand(Command& root);

inline void addAllCommands(Command& root)
{
    addCheckCommand(root);
    addConvertCommand(root);
    addOddsCommand(root);
    addSimulateCommand(root);
}

} // namespace kz::cli
