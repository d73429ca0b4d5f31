#pragma once

#include "engine/balance/odds.h"

namespace kz {

/// The sum that gives a fight's odds, with its own numbers, as rich text: two lines in two columns,
/// or four in one if `narrow`.
QString formulaText(const World& world, const Pairing& pairing, bool narrow = false);

} // namespace kz
