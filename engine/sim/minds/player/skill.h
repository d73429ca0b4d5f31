#pragma once

#include "engine/sim/entity.h"

namespace kz {

/// How well a bot plays a world of format 2.
enum class Skill : uint8_t { Novice, Regular, Expert };

inline constexpr std::array skillNames{"novice", "regular", "expert"};

/// Chances and odds are in thousandths.
struct SkillTraits {
    // Reaction.
    int noticeMs;   ///< From a shot or bomb appearing to minding it.
    int thinkMs;    ///< Between plans, while there are enemies about.
    int hesitation; ///< The chance of letting a step go by.
    // Aim.
    int aimMs;     ///< From an enemy coming into line to firing.
    int wildShots; ///< The chance of firing at an enemy who is one cell out of line.
    bool leads;    ///< Fires at where a running enemy will be.
    // Care.
    int dodges;       ///< The chance of seeing a shot coming at all.
    int wantedOdds;   ///< Of a fight that it would pick.
    int room;         ///< The free cells that it wants ahead, if it cannot stop.
    bool looksAhead;  ///< Minds chains of blasts, the lines of mobs' guns, and being cut off.
    bool timesBlasts; ///< Keeps its way out of a blast clear of rivals, and can wait out one blast inside
                      ///< another.
};

inline constexpr std::array<SkillTraits, 3> allSkillTraits{{
    {600, 1500, 150, 400, 300, false, 250, 450, 6, false, false},
    {300, 1000, 50, 120, 80, false, 500, 600, 40, true, false},
    {100, 700, 10, 0, 0, true, 800, 700, 400, true, true},
}};

constexpr const SkillTraits& traitsOf(Skill skill)
{
    return allSkillTraits[static_cast<size_t>(skill)];
}

/// The skill of the `index`th bot to join a mixed crowd. Every team gets the same mix.
inline Skill skillInCrowd(const World& world, int index)
{
    constexpr std::array crowd{Skill::Regular, Skill::Expert, Skill::Novice};
    return crowd[index / std::max<size_t>(1, world.teams.size()) % crowd.size()];
}

} // namespace kz
