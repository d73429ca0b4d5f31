#include "engine/world/checks/survey.h"

#include "engine/world/cells.h"
#include "engine/world/references.h"

namespace kz::checks {

QString cellText(Cell cell)
{
    return QString("(%1, %2)").arg(cell.x).arg(cell.y);
}

QString spawnKey(size_t index, const char* key)
{
    return QString("spawn[%1].%2").arg(index).arg(key);
}

Problem problemOf(const World& world, Severity severity, const PartKey& where, const QString& cause)
{
    const GroupInfo& info = infoOf(where.group);
    Problem problem{.severity = severity, .key = pathOf(world, where.group, where.index, where.key)};
    QString owner = info.named ? nameOf(world, where.group, where.index) : QString("[%1]").arg(info.key);
    if (where.group == ParameterGroup::Spawn) {
        const auto [index, spawn] = spawnPlace(world, where.index);
        const Level& level = world.levels[index];
        const Area area = level.areaOf(level.spawns[spawn]);
        owner = level.name + ": the spawn of " + level.spawns[spawn].what;
        problem.level = index;
        problem.cell = area.isEmpty() ? Cell{} : Cell{area.x, area.y};
    }
    problem.message = owner + ": " + cause;
    return problem;
}

bool hasRivals(const World& world)
{
    return world.teams.size() != 1 && world.rules.maxPlayers > 1;
}

Start startOf(const World& world, const QString& team)
{
    for (Start start; start.level < std::ssize(world.levels); ++start.level) {
        const Level& level = world.levels[start.level];
        for (const Spawn& spawn : level.spawns) {
            if (spawn.isForPlayers() && (spawn.team.isEmpty() || spawn.team == team))
                start.areas.push_back(level.areaOf(spawn));
        }
        if (!start.areas.empty())
            return start;
    }
    return {world.startLevel()};
}

QStringList sidesOf(const World& world)
{
    return world.teams.empty() ? QStringList{QString()} : namesOf(world, Referent::Team);
}

Survey::Survey(const World& world, int index, Problems& problems)
    : m_world(&world)
    , m_index(index)
    , m_problems(&problems)
{}

const MobType* Survey::mobOf(const Spawn& spawn) const
{
    const auto mob = spawn.isForPlayers() ? std::nullopt : m_world->findMob(spawn.what);
    return mob ? &m_world->mobs[*mob] : nullptr;
}

const Regions& Survey::mobRegions()
{
    if (!m_mobRegions)
        m_mobRegions.emplace(terrain(), Walker::Mob);
    return *m_mobRegions;
}

int Survey::standingCells(Walker walker, const Area& area)
{
    if (area.isEmpty())
        return 0;
    const TerrainGrid& grid = terrain();
    std::vector<int>& sums = m_roomSums[static_cast<size_t>(walker)];
    const size_t stride = grid.width() + 1;
    const auto before = [&](int x, int y) -> int& { return sums[y * stride + x]; };
    if (sums.empty()) {
        sums.resize(stride * (grid.height() + 1));
        forEachCell(grid.bounds(), [&](Cell cell) {
            before(cell.x + 1, cell.y + 1) = (grid.admits(walker, cell) ? 1 : 0) +
                                             before(cell.x, cell.y + 1) + before(cell.x + 1, cell.y) -
                                             before(cell.x, cell.y);
        });
    }
    return before(area.right(), area.bottom()) - before(area.x, area.bottom()) -
           before(area.right(), area.y) + before(area.x, area.y);
}

void Survey::report(const char* kind, Severity severity, const QString& cause, Cell cell, const QString& key)
{
    auto tally =
        std::ranges::find_if(m_tallies, [kind](const Tally& t) { return qstrcmp(t.kind, kind) == 0; });
    if (tally == m_tallies.end())
        tally = m_tallies.insert(tally, {kind});
    if (++tally->count > mostOfAKind)
        return;
    tally->lastListed = m_problems->size();
    const Cell onLevel{std::clamp(cell.x, 0, terrain().width() - 1),
                       std::clamp(cell.y, 0, terrain().height() - 1)};
    m_problems->push_back({severity, level().name + ": " + cause, 0, m_index, onLevel,
                           QString("level[%1].").arg(m_index) + key});
}

void Survey::reportOmissions()
{
    for (const Tally& tally : m_tallies) {
        if (tally.count > mostOfAKind)
            (*m_problems)[tally.lastListed].message +=
                QString(" (and %1 more like it on this level)").arg(tally.count - mostOfAKind);
    }
}

} // namespace kz::checks
