#include "engine/balance/matches/deaths.h"

#include "engine/balance/matches/estimate.h"
#include "engine/world/words.h"

#include <map>

namespace kz {
namespace {

/// "by Lich with Hellfire", "by Orc in a fight", "by Spikes".
QString mannerOf(const Death& death)
{
    if (death.killer == Death::nobody)
        return "by " + death.cause;
    return "by " + death.killer + (death.cause == Death::fight ? " in " : " with ") + death.cause;
}

std::vector<DeathCount> commonestFirst(const std::map<QString, int64_t>& counts)
{
    std::vector<DeathCount> ranked;
    ranked.reserve(counts.size());
    for (const auto& [name, count] : counts)
        ranked.push_back({name, count});
    std::ranges::sort(ranked, [](const DeathCount& a, const DeathCount& b) {
        return std::tie(b.count, a.name) < std::tie(a.count, b.name);
    });
    return ranked;
}

} // namespace

bool DeathFilter::passes(const Death& death) const
{
    return (!spot || death.spot == spot) && (killer.isEmpty() || death.killer == killer) &&
           (side.isEmpty() || death.side == side) && (cause.isEmpty() || death.cause == cause);
}

std::vector<DeathCount> countDeaths(std::span<const Death> deaths, QString Death::*by,
                                    const DeathFilter& filter)
{
    std::map<QString, int64_t> counts;
    for (const Death& death : deaths) {
        if (filter.passes(death))
            ++counts[death.*by];
    }
    return commonestFirst(counts);
}

std::vector<int64_t> deathsByCell(std::span<const Death> deaths, const World& world, int level,
                                  const DeathFilter& filter)
{
    const TerrainGrid& terrain = world.levels[level].terrain;
    std::vector<int64_t> counts(terrain.cells().size());
    for (const Death& death : deaths) {
        if (death.spot.level == level && terrain.contains(death.spot.cell) && filter.passes(death))
            ++counts[terrain.indexOf(death.spot.cell)];
    }
    return counts;
}

QString describeDeaths(std::span<const Death> deaths, const DeathFilter& filter)
{
    constexpr qsizetype mostNamed = 3;
    std::map<QString, int64_t> manners;
    int64_t total = 0;
    int64_t justSpawned = 0;
    for (const Death& death : deaths) {
        if (!filter.passes(death))
            continue;
        ++manners[mannerOf(death)];
        ++total;
        justSpawned += death.justSpawned ? 1 : 0;
    }
    if (total == 0)
        return filter.spot ? "Nobody died here." : "Nobody died.";
    QStringList parts;
    int64_t others = 0;
    for (const auto& [manner, count] : commonestFirst(manners)) {
        if (parts.size() < mostNamed)
            parts << QString::number(count) + " " + manner;
        else
            others += count;
    }
    if (others > 0)
        parts << QString("%1 otherwise").arg(others);
    return countText(total, "death") + ": " + parts.join(", ") + "." +
           (justSpawned > 0 ? QString(" %1 came within 3 s of spawning.").arg(justSpawned) : QString());
}

QString describe(const Death& death)
{
    return death.victim + " was killed " + mannerOf(death);
}

} // namespace kz
