#pragma once

#include "engine/view/stream/scene.h"
#include "engine/view/stream/slot_set.h"
#include "engine/wire/stream/update.h"

namespace kz::stream {

/// The host's copy of a client's picture, with whom each slot stands for.
struct Mirror {
    Picture picture;
    std::vector<EntityId> ids;
    uint8_t tick = 0;
    uint8_t lastInput = 0;
    SlotSet filled; ///< The slots that the latest update gave to somebody.

    void fill(size_t slot, EntityId id)
    {
        ids.resize(std::max(ids.size(), slot + 1));
        ids[slot] = id;
        filled.add(slot);
    }
};

/// Chooses what goes into each update for one player: the most urgent changes that fit, where waiting adds
/// urgency.
class UpdatePlanner {
public:
    /// A payload of at most `space` bytes that takes `mirror` towards `scene`, and has been applied to it.
    QByteArray plan(Mirror& mirror, const Scene& scene, const UpdateHeader& header, int slotCount, int space);

private:
    /// By a change's key: how many updates it has been left out of.
    std::vector<std::pair<uint32_t, int>> m_waits;
};

} // namespace kz::stream
