#pragma once

#include "app/cli/command_line.h"

namespace kz::cli {

// Each command has a file of its own.
void addServeCommand(Command& root);
void addWatchCommand(Command& root);
void addBotsCommand(Command& root);
void addAtariCommands(Command& root);
void addLoadCommand(Command& root);
void addReplayCommand(Command& root);
void addCheckCommand(Command& root);
void addConvertCommand(Command& root);
void addOddsCommand(Command& root);
void addSimulateCommand(Command& root);
void addTuneCommand(Command& root);

inline void addAllCommands(Command& root)
{
    addServeCommand(root);
    addWatchCommand(root);
    addBotsCommand(root);
    addAtariCommands(root);
    addLoadCommand(root);
    addReplayCommand(root);
    addCheckCommand(root);
    addConvertCommand(root);
    addOddsCommand(root);
    addSimulateCommand(root);
    addTuneCommand(root);
}

} // namespace kz::cli
