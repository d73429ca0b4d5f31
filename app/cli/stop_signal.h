#pragma once

#include "app/cli/terminal.h"

namespace kz::cli {

/// Runs the event loop until it is told to exit, or until a signal to stop, which gives 0. Call
/// catchStopSignals() before saying "ready".
int runUntilStopped();

/// Ends runUntilStopped() with 0 once this much time has passed.
void stopAfter(double seconds);

} // namespace kz::cli
