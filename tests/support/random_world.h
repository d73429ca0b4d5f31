#pragma once

#include "engine/world/world.h"

namespace kz::test {

/// A small, crowded world in format 2 that checkWorld() finds no error in. Its times are short, so that
/// random inputs make things happen within a few hundred ticks, and a few dozen seeds use every mechanic.
World randomWorld(uint64_t seed);

} // namespace kz::test
