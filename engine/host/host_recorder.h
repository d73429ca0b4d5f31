#pragma once

#include "engine/record/recorder.h"

namespace kz {

class Host;

/// Gives the recorder every beat from now on, with its inputs and checksum, until either is destroyed. Call
/// it on the host's thread. A recorder that lives on another must be disconnected here before it goes.
void recordBeats(Host& host, record::Recorder& recorder);

} // namespace kz
