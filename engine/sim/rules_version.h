#pragma once

#include "engine/world/world.h"

namespace kz {

/// A game runs under one version of the rules, which its recordings and its followers are told. Whatever
/// changes what a game does needs a new version and a flag below, so that older recordings still verify.
inline constexpr int firstRules = 1;
inline constexpr int newestRules = 2;

struct RuleSet {
    /// From rules 2: the mechanics of world format 2, with facing and the choice of a safe place to start.
    bool formatTwo = false;
    /// From rules 2: a world whose mobs could overrun the clock has their searching bounded.
    bool boundsSearch = false;

    static RuleSet of(int rules, const World& world);
};

/// The oldest rules that play this world as it is meant, so that older programs can follow all that they can.
int rulesFor(const World& world);

} // namespace kz
