#pragma once

#include "engine/record/recorder.h"

namespace kz {

class Host;

/// Gives the recorder every beat from now on, with its inputs and checksum, until either is destroyed. They
/// must be on one thread.
void recordBeats(Host& host, record::Recorder& recorder);

} // namespace kz
