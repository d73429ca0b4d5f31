#include "engine/sim/rules_version.h"

#include "engine/world/search_load.h"

namespace kz {

RuleSet RuleSet::of(int rules, const World& world)
{
    return {rules >= 2 && world.format() >= 2, rules >= 2 && isHeavy(world)};
}

int rulesFor(const World& world)
{
    return world.format() >= 2 || isHeavy(world) ? 2 : firstRules;
}

} // namespace kz
