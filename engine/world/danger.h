#pragma once

#include "engine/world/world.h"

namespace kz {

/// Whether such a mob hurts players unprovoked: it attacks them, or it has a weapon.
inline bool isDangerous(const World& world, const MobType& mob)
{
    return mob.attacks() || (!mob.weapon.isEmpty() && world.findWeapon(mob.weapon));
}

} // namespace kz
