#pragma once

#include "engine/balance/odds.h"

namespace kz {

/// The sum that gives a fight's odds, with its own numbers, as two lines of rich text.
QString formulaText(const World& world, const Pairing& pairing);

} // namespace kz
