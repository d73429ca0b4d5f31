#include "engine/balance/matches/played_match.h"

namespace kz {
namespace {

std::vector<StartingPlace> quartersOf(const StartingPlace& whole)
{
    const Area& area = whole.area;
    const int west = area.width / 2;
    const int north = area.height / 2;
    std::vector<StartingPlace> quarters;
    const auto add = [&](const Area& part, const char* name) {
        if (!part.isEmpty())
            quarters.push_back({whole.level, part, whole.team, QString("the %1 of the spawn").arg(name)});
    };
    add({area.x, area.y, west, north}, "north-west");
    add({area.x + west, area.y, area.width - west, north}, "north-east");
    add({area.x, area.y + north, west, area.height - north}, north > 0 ? "south-west" : "west");
    add({area.x + west, area.y + north, area.width - west, area.height - north},
        north > 0 ? "south-east" : "east");
    return quarters;
}

} // namespace

SideScore PlayedSide::scoreAt(GameTime time) const
{
    const auto after = std::ranges::upper_bound(scores, time, {}, &SideScore::time);
    return after == scores.begin() ? SideScore{} : *std::prev(after);
}

int PlayedMatch::contenders() const
{
    const auto empty = std::ranges::count(sides, 0, &PlayedSide::players);
    return std::max(1, static_cast<int>(std::ssize(sides) - empty));
}

QString Milestone::label() const
{
    constexpr std::array verbs{"Reach ", "Take ", "Open ", "Win"};
    return verbs[static_cast<size_t>(kind)] + name;
}

std::vector<StartingPlace> startingPlaces(const World& world)
{
    std::vector<StartingPlace> places;
    for (int index = 0; index < std::ssize(world.levels); ++index) {
        const Level& level = world.levels[index];
        for (const Spawn& spawn : level.spawns) {
            if (!spawn.isForPlayers())
                continue;
            const Area area = level.areaOf(spawn);
            const QString where = world.levels.size() > 1 ? " in " + level.name : QString();
            places.push_back(
                {index, area, spawn.team, QString("the spawn at %1, %2").arg(area.x).arg(area.y) + where});
        }
    }
    if (places.empty())
        places.push_back({0, world.levels.front().terrain.bounds()});
    return places.size() == 1 ? quartersOf(places.front()) : places;
}

} // namespace kz
