#pragma once

#include "engine/balance/odds.h"

namespace kz {

/// As labels give it: "Goblin", "Player". Files and exports have typeName().
inline QString fighterTitle(const World& world, FighterType type)
{
    return type ? typeName(world, type) : QString("Player");
}

} // namespace kz
