#pragma once

#include "engine/balance/matches/verdict.h"
#include "engine/balance/playtest.h"

/// Questions that need matches of their own, in which some sides have a Handicap. `settings` are those of a
/// playtest of whole matches, and each row of an answer costs as much as that did. As with runPlaytest(), the
/// answer does not depend on `threads`, and there is none if it was cancelled.
namespace kz {

struct SkillGap {
    Skill better = Skill::Expert;
    Skill worse = Skill::Novice;
    /// Of the matches with a winner, those that the better bots won. Its `expectedRate()` is what dice alone
    /// would give them.
    Tally wins;
};

/// Whether skill or dice decide a contest.
struct SkillStudy {
    std::vector<SkillGap> gaps; ///< Expert against novice, and against regular. None if co-operative.
    Findings findings;
};

std::optional<SkillStudy> studySkill(const SharedWorld& world, const PlaytestSettings& settings, int threads,
                                     PlaytestProgress& progress);

/// An item or a weapon, and how much it is used.
struct Usage {
    enum class Kind : uint8_t { Item, Weapon };

    Kind kind = Kind::Item;
    QString name;
    double uses = 0;  ///< Pickups or shots in a match.
    double kills = 0; ///< A weapon's, in a match.
};

struct UsageReport {
    std::vector<Usage> things; ///< Every item, and then every weapon.
    Findings findings;         ///< Names those that are never used, if any.
};

/// This needs no more matches.
UsageReport usageIn(const World& world, const PlayedMatches& matches);

struct Worth {
    Usage usage;
    /// How often the sides that go without it win, and how often they otherwise would. In a contest these are
    /// shares of the matches with a winner.
    Estimate winsWithout;
    double winsWith = 0;
    Estimate worth;           ///< `winsWith` less `winsWithout`, so that above 0 it helps.
    bool isClear = false;     ///< Chance does not explain it.
    double secondsLonger = 0; ///< What going without adds to the median match.
};

struct WorthStudy {
    /// What players use, the most valuable first. A weapon that only one item gives is listed once, as that
    /// item, and a flag not at all.
    std::vector<Worth> things;
    Findings findings;
};

/// `played` are the matches that `settings` gave.
std::optional<WorthStudy> studyWorth(const SharedWorld& world, const PlaytestSettings& settings,
                                     const PlayedMatches& played, int threads, PlaytestProgress& progress);

} // namespace kz
