#include "engine/sim/rules_version.h"

namespace kz {

int rulesFor(const World& /*world*/)
{
    return firstRules;
}

} // namespace kz
