#pragma once

#include "engine/balance/odds.h"

namespace kz {

/// The sum that gives a fight's odds, with its own numbers, as rich text: a line for the weights and one for
/// the chance.
QString formulaText(const World& world, const Pairing& pairing);

} // namespace kz
