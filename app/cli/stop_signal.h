#pragma once

namespace kz::cli {

/// Runs the event loop until it is told to exit, or until SIGINT or SIGTERM, which give 0.
int runUntilStopped();

/// From here on those signals end runUntilStopped() rather than the process. Call it before saying "ready".
void catchStopSignals();

} // namespace kz::cli
