#pragma once

#include "engine/world/world.h"

namespace kz {

/// A game runs under one version of the rules, which its recordings and its followers are told. Whatever
/// changes what a game does needs a new version and a question below, so that older recordings still verify.
inline constexpr int firstRules = 1;
inline constexpr int newestRules = 1;

/// The oldest rules that play this world as it is meant, so that older programs can follow all that they can.
int rulesFor(const World& world);

} // namespace kz
