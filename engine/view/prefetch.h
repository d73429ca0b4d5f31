#pragma once

#include "engine/sim/entity.h"

#include <span>

namespace kz {

/// Starts fetching memory that will soon be read. A player's has left the processor's caches by its next
/// turn, and waiting for all of it at once takes little longer than waiting for one line.
template <typename Element>
Q_ALWAYS_INLINE void prefetch(std::span<const Element> elements)
{
    const auto bytes = std::as_bytes(elements);
    for (size_t offset = 0; offset < bytes.size(); offset += cacheLineBytes)
        __builtin_prefetch(&bytes[offset]);
}

template <typename Object>
Q_ALWAYS_INLINE void prefetch(const Object* object)
{
    prefetch(std::span(object, 1));
}

} // namespace kz
