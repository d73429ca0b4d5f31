#pragma once

namespace kz::cli {

/// Runs the event loop until it is told to exit, or until SIGINT or SIGTERM, which give 0.
int runUntilStopped();

/// Ends runUntilStopped() with 0 once this much time has passed.
void stopAfter(double seconds);

/// From here on those signals end runUntilStopped() rather than the process. Call it before saying "ready".
void catchStopSignals();

} // namespace kz::cli
