#include "engine/balance/matches/studies.h"

#include "engine/balance/playtest_batch.h"
#include "engine/world/words.h"

namespace kz {
namespace {

constexpr double luckThatCounts = 0.01;

/// Of the matches with a winner, those that a handicapped side won.
Tally winsOfHandicapped(const PlayedMatches& matches)
{
    Tally wins;
    for (const PlayedMatch& match : matches) {
        if (!match.winner)
            continue;
        const auto handicapped = std::ranges::count(match.sides, true, &PlayedSide::handicapped);
        wins += {1, match.sides[*match.winner].handicapped ? 1 : 0,
                 static_cast<double>(handicapped) / match.contenders()};
    }
    return wins;
}

Estimate shareWon(const PlayedMatches& matches)
{
    return shareOf(std::ranges::count_if(matches, [](const PlayedMatch& match) { return !!match.winner; }),
                   std::ssize(matches));
}

bool hasRivals(const World& world, const PlaytestSettings& settings)
{
    return !isCooperative(world) && std::min(settings.bots, world.rules.maxPlayers) > 1;
}

Findings judgeSkill(const std::vector<SkillGap>& gaps)
{
    const Tally& wide = gaps.front().wins;
    if (wide.count == 0)
        return {{"No match between better and worse bots had a winner."}};
    QStringList rates;
    for (const SkillGap& gap : gaps) {
        rates << skillNames[static_cast<size_t>(gap.worse)] + QString("s in ") +
                     shareText(shareOf(gap.wins.won, gap.wins.count));
    }
    const QString facts = "Experts beat " + listText(rates) + " of matches, where dice alone would give " +
                          shareText(wide.expectedRate()) + ".";
    // How much of the way from luck to certainty the experts get.
    const double mastery = (wide.rate() - wide.expectedRate()) / (1 - wide.expectedRate());
    if (chanceOfLuck(wide) >= luckThatCounts)
        return {{"Skill makes no difference that these matches can show. " + facts, Finding::Tone::Warning}};
    if (mastery < 0)
        return {{"Careful play loses. " + facts, Finding::Tone::Warning}};
    return {{(mastery > 0.6 ? "Skill decides. " : "Skill and dice both count. ") + facts}};
}

/// Whether it is something that players could go without, and that no other row stands for.
bool isWorthDenying(const World& world, const Usage& usage)
{
    if (usage.uses == 0)
        return false;
    if (usage.kind == Usage::Kind::Item)
        return world.items[world.findItem(usage.name).value_or(0)].team.isEmpty();
    return world.player.weapon == usage.name ||
           std::ranges::count(world.items, usage.name, &ItemType::weapon) > 1;
}

Worth worthOf(const Usage& usage, bool isContest, const PlayedMatches& with, const PlayedMatches& without)
{
    Worth worth{usage};
    worth.secondsLonger = medianOf(secondsOfEach(without)).value - medianOf(secondsOfEach(with)).value;
    if (isContest) {
        const Tally wins = winsOfHandicapped(without);
        worth.winsWithout = shareOf(wins.won, wins.count);
        worth.winsWith = wins.count > 0 ? wins.expectedRate() : 0;
        worth.worth = differenceOf({worth.winsWith, worth.winsWith, worth.winsWith}, worth.winsWithout);
        worth.isClear = chanceOfLuck(wins) < luckThatCounts;
    } else {
        worth.winsWithout = shareWon(without);
        worth.winsWith = shareWon(with).value;
        worth.worth = differenceOf(shareWon(with), worth.winsWithout);
        worth.isClear = differClearly(shareWon(with), worth.winsWithout);
    }
    return worth;
}

Findings judgeWorth(const World& world, const std::vector<Worth>& things)
{
    Findings findings;
    QStringList unclear;
    for (const Worth& thing : things) {
        if (!thing.isClear) {
            unclear << thing.usage.name;
            continue;
        }
        const bool helps = thing.worth.value > 0;
        findings.push_back({"Without " + thing.usage.name +
                                (isCooperative(world) ? " the party wins " : " the sides that lack it win ") +
                                shareText(thing.winsWithout) + " instead of " + shareText(thing.winsWith) +
                                (helps ? "." : ": it does more harm than good."),
                            helps ? Finding::Tone::Plain : Finding::Tone::Warning});
    }
    if (!unclear.empty()) {
        findings.push_back(
            {"Going without makes no difference that these matches can show for " + listText(unclear) + "."});
    }
    if (things.empty())
        findings.push_back({"Players use no item or weapon that they could go without."});
    return findings;
}

} // namespace

std::optional<SkillStudy> studySkill(const SharedWorld& world, const PlaytestSettings& settings, int threads,
                                     PlaytestProgress& progress)
{
    SkillStudy study;
    if (!hasRivals(*world, settings))
        return study;
    std::vector<Playtest> playtests;
    for (const Skill worse : {Skill::Novice, Skill::Regular}) {
        study.gaps.push_back({Skill::Expert, worse});
        PlaytestSettings& uneven = playtests.emplace_back(Playtest{world, settings}).settings;
        uneven.skill = Skill::Expert;
        uneven.handicap = Handicap{.skill = worse};
    }
    progress.plannedGames += gamesIn(playtests);
    const auto results = runPlaytests(playtests, threads, progress);
    if (!results)
        return std::nullopt;
    for (size_t gap = 0; gap < study.gaps.size(); ++gap)
        study.gaps[gap].wins = winsOfHandicapped((*results)[gap].played).reversed();
    study.findings = judgeSkill(study.gaps);
    return study;
}

UsageReport usageIn(const World& world, const PlayedMatches& matches)
{
    UsageReport report;
    if (matches.empty())
        return report;
    std::map<QString, int64_t> pickups;
    std::map<QString, WeaponUse> weapons;
    for (const PlayedMatch& match : matches) {
        for (const auto& [name, count] : match.pickups)
            pickups[name] += count;
        for (const auto& [name, use] : match.weapons)
            weapons[name] = {weapons[name].shots + use.shots, weapons[name].kills + use.kills};
    }
    const auto each = [&](int64_t count) {
        return static_cast<double>(count) / static_cast<double>(matches.size());
    };
    for (const ItemType& item : world.items)
        report.things.push_back({Usage::Kind::Item, item.name, each(pickups[item.name])});
    for (const WeaponType& weapon : world.weapons) {
        const WeaponUse& use = weapons[weapon.name];
        report.things.push_back({Usage::Kind::Weapon, weapon.name, each(use.shots), each(use.kills)});
    }
    for (const Usage::Kind kind : {Usage::Kind::Item, Usage::Kind::Weapon}) {
        QStringList unused;
        for (const Usage& usage : report.things) {
            if (usage.kind == kind && usage.uses == 0)
                unused << usage.name;
        }
        if (!unused.empty()) {
            report.findings.push_back(
                {listText(unused) + (unused.size() == 1 ? " is" : " are") +
                     (kind == Usage::Kind::Item ? " never picked up." : " never fired."),
                 Finding::Tone::Warning});
        }
    }
    return report;
}

std::optional<WorthStudy> studyWorth(const SharedWorld& world, const PlaytestSettings& settings,
                                     const PlayedMatches& played, int threads, PlaytestProgress& progress)
{
    std::vector<Usage> things = usageIn(*world, played).things;
    std::erase_if(things, [&](const Usage& usage) { return !isWorthDenying(*world, usage); });
    std::vector<Playtest> playtests;
    playtests.reserve(things.size());
    for (const Usage& usage : things) {
        playtests.emplace_back(Playtest{world, settings}).settings.handicap =
            usage.kind == Usage::Kind::Item ? Handicap{.item = usage.name} : Handicap{.weapon = usage.name};
    }
    progress.plannedGames += gamesIn(playtests);
    const auto results = runPlaytests(playtests, threads, progress);
    if (!results)
        return std::nullopt;
    WorthStudy study;
    for (size_t index = 0; index < things.size(); ++index) {
        study.things.push_back(
            worthOf(things[index], hasRivals(*world, settings), played, (*results)[index].played));
    }
    std::ranges::sort(study.things, {}, [](const Worth& thing) {
        return std::tuple(-thing.worth.value, -thing.secondsLonger, thing.usage.name);
    });
    study.findings = judgeWorth(*world, study.things);
    return study;
}

} // namespace kz
