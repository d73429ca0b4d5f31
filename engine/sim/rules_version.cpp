#include "engine/sim/rules_version.h"

namespace kz {

int rulesFor(const World& world)
{
    return world.format() >= 2 ? 2 : firstRules;
}

} // namespace kz
