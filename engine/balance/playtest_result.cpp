#include "engine/balance/playtest_result.h"

namespace kz {
namespace {

void addCounts(std::vector<int64_t>& total, const std::vector<int64_t>& more)
{
    total.resize(std::max(total.size(), more.size()));
    std::transform(more.begin(), more.end(), total.begin(), total.begin(), std::plus());
}

} // namespace

double BotRecord::perMinute(int64_t count) const
{
    return played > 0 ? 60 * static_cast<double>(count) / secondsOf(played) : 0;
}

double BotRecord::spawnDeathShare() const
{
    return deaths > 0 ? static_cast<double>(spawnDeaths) / static_cast<double>(deaths) : 0;
}

BotRecord& BotRecord::operator+=(const BotRecord& other)
{
    played += other.played;
    kills += other.kills;
    deaths += other.deaths;
    spawnDeaths += other.spawnDeaths;
    lifetimes += other.lifetimes;
    return *this;
}

QString botKindName(const World& world, int kind)
{
    return (world.format() > 1 ? skillNames : botStyleNames).at(kind);
}

QString contenderName(const World& world, Contender contender)
{
    return contender < botStyleCount ? botKindName(world, contender) + " bot"
                                     : world.mobs[contender - botStyleCount].name;
}

BotRecord PlaytestResult::allBots() const
{
    BotRecord all;
    for (const BotRecord& style : styles)
        all += style;
    return all;
}

void PlaytestResult::append(const PlaytestResult& next)
{
    checksum = games == 0 ? next.checksum
                          : static_cast<uint32_t>(Random::scramble(uint64_t{checksum} << 32 | next.checksum));
    games += next.games;
    bots = next.bots;
    ticks += next.ticks;
    fights += next.fights;
    for (int style = 0; style < botStyleCount; ++style)
        styles[style] += next.styles[style];
    for (const auto& [pair, count] : next.kills)
        kills[pair] += count;
    for (const auto& [cause, count] : next.causes)
        causes[cause] += count;
    played.insert(played.end(), next.played.begin(), next.played.end());
    const size_t room = std::min(next.deaths.size(), maxKeptDeaths - deaths.size());
    deaths.insert(deaths.end(), next.deaths.begin(), next.deaths.begin() + static_cast<ptrdiff_t>(room));
    levels.resize(std::max(levels.size(), next.levels.size()));
    for (size_t level = 0; level < next.levels.size(); ++level) {
        addCounts(levels[level].deaths, next.levels[level].deaths);
        addCounts(levels[level].traffic, next.levels[level].traffic);
    }
}

} // namespace kz
