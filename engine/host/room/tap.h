#pragma once

#include "engine/host/host_options.h"

namespace kz {

/// Where a room's clients leave their frames while somebody is inspecting them.
struct Tap {
    bool enabled = false;
    std::vector<TappedFrame> frames;
};

} // namespace kz
