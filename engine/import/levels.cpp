#include "engine/import/levels.h"

#include "engine/world/cells.h"
#include "engine/world/pieces.h"
#include "engine/world/regions.h"
#include "engine/world/unused_name.h"

namespace kz {
namespace {

/// The widest square of up to 3x3 cells, all in the largest region, nearest the middle of the level.
std::optional<Area> startingArea(const TerrainGrid& terrain)
{
    const Regions regions(terrain, Walker::Player);
    const auto largest =
        static_cast<int>(std::ranges::max_element(regions.sizes()) - regions.sizes().begin());
    const Cell middle{terrain.width() / 2, terrain.height() / 2};
    const auto isOpen = [&](const Area& area) {
        return !findCell(area, [&](Cell cell) { return regions.at(cell) != largest; });
    };
    for (const int radius : {1, 0}) {
        std::optional<Cell> best;
        forEachCell(terrain.bounds(), [&](Cell cell) {
            if ((!best || distance(cell, middle) < distance(*best, middle)) &&
                isOpen(Area::around(cell, radius)))
                best = cell;
        });
        if (best)
            return Area::around(*best, radius);
    }
    return std::nullopt;
}

/// A tile for a cell, and the name of what starts on it.
struct Placing {
    Tile tile;
    QString spawn;
};

/// Finds meanings in a world, and adds each ready-made piece when a part of it is first needed.
class Placings {
public:
    explicit Placings(World& world) : m_world(&world), m_before(world) {}

    Placing of(const Meaning& meaning)
    {
        const QString name = isInTheWorld(meaning) ? meaning.name : nameOfPart(meaning);
        if (meaning.kind != Meaning::Kind::Tile)
            return {Terrain::Floor, name};
        return {m_world->findTile(name).value_or(Terrain::Floor)};
    }

private:
    bool isInTheWorld(const Meaning& meaning) const
    {
        switch (meaning.kind) {
        case Meaning::Kind::Tile: return m_before.findTile(meaning.name).has_value();
        case Meaning::Kind::Item: return m_before.findItem(meaning.name).has_value();
        case Meaning::Kind::Mob: return m_before.findMob(meaning.name).has_value();
        case Meaning::Kind::Player: break;
        }
        return true;
    }

    static QStringList partsOf(const Piece& piece)
    {
        QStringList names;
        const auto add = [&](const auto& parts) {
            for (const auto& part : parts)
                names << part.name;
        };
        add(piece.tiles);
        add(piece.items);
        add(piece.mobs);
        return names;
    }

    QString nameOfPart(const Meaning& meaning)
    {
        for (const Piece& piece : legendPieces()) {
            const QStringList parts = partsOf(piece);
            if (m_added.contains(meaning.name) || !parts.contains(meaning.name))
                continue;
            if (const auto added = addPiece(*m_world, piece)) {
                for (qsizetype index = 0; index < parts.size(); ++index)
                    m_added[parts[index]] = partsOf(*added)[index];
            }
        }
        if (!m_added.contains(meaning.name))
            throw MapFault("the world has no room for a " + meaning.name);
        return m_added[meaning.name];
    }

    World* m_world;
    World m_before;
    QHash<QString, QString> m_added;
};

/// Cells side by side share a spawn, which fills them all.
void addSpawn(std::vector<Spawn>& spawns, const QString& what, Cell cell)
{
    Spawn* last = spawns.empty() ? nullptr : &spawns.back();
    if (last == nullptr || last->what != what || !last->area || last->area->y != cell.y ||
        last->area->right() != cell.x) {
        spawns.push_back({what, Area::around(cell, 0)});
        return;
    }
    ++last->area->width;
    last->count += last->isForPlayers() ? 0 : 1;
}

Level levelOf(const MarkGrid& grid, const Meanings& meanings, Placings& placings)
{
    if (!grid.fault.isEmpty())
        throw MapFault(grid.fault, grid.line);
    Level level{grid.name, TerrainGrid(grid.width, grid.height)};
    std::vector<std::optional<Placing>> byMark(meanings.size());
    std::vector<Spawn> placed;
    const auto place = [&](Cell cell, MarkId mark) {
        std::optional<Placing>& placing = byMark[mark];
        if (!placing)
            placing = placings.of(meanings[mark]);
        level.terrain.set(cell, placing->tile);
        if (!placing->spawn.isEmpty())
            addSpawn(placed, placing->spawn, cell);
    };
    forEachCell(grid.bounds(), [&](Cell cell) { place(cell, grid.at(cell)); });
    for (const MarkGrid::Entity& entity : grid.entities) {
        // An entity that means nothing leaves its cell as it is.
        if (meanings[entity.mark] != Meaning{})
            place(entity.cell, entity.mark);
    }
    level.spawns = grid.spawns;
    level.spawns.insert(level.spawns.end(), placed.begin(), placed.end());
    if (level.spawns.size() > maxSpawnsPerLevel)
        throw MapFault(QString("the legend makes %1 spawns, and a level may have %2 at most")
                           .arg(level.spawns.size())
                           .arg(maxSpawnsPerLevel),
                       grid.line);
    return level;
}

} // namespace

MadeLevels makeLevels(World& world, const MapFile& file, const std::vector<int>& chosen,
                      const Meanings& meanings)
{
    MadeLevels made;
    Placings placings(world);
    QStringList names;
    for (const Level& level : world.levels)
        names << level.name;
    for (const int index : chosen) {
        const MarkGrid& grid = file.maps.at(index);
        try {
            made.levels.push_back(levelOf(grid, meanings, placings));
            names << unusedName(grid.name, names);
            made.levels.back().name = names.last();
        } catch (const MapFault& fault) {
            const QString place =
                file.maps.size() > 1 ? QString("map %1, \"%2\": ").arg(index + 1).arg(grid.name) : "";
            made.problems.push_back({Severity::Error, place + fault.message, fault.line});
        }
    }
    return made;
}

Problems doubtsAbout(const std::vector<Level>& levels)
{
    QStringList open;
    QStringList solid;
    for (const Level& level : levels) {
        const TerrainGrid& terrain = level.terrain;
        if (terrain.count(Terrain::Wall) == 0)
            open << level.name;
        if (!findCell(terrain.bounds(), [&](Cell cell) { return terrain.admits(Walker::Player, cell); }))
            solid << level.name;
    }
    Problems doubts;
    for (const auto& [names, lack] : {std::pair(open, "walls"), std::pair(solid, "floor")}) {
        if (names.isEmpty())
            continue;
        const QString others = names.size() > 1 ? QString(" and %1 more").arg(names.size() - 1) : "";
        const QString subject = levels.size() == 1 ? "the map" : '"' + names.front() + '"' + others;
        doubts.push_back({Severity::Warning, subject + " came out with no " + lack});
    }
    return doubts;
}

World worldForMaps(const QString& name)
{
    World world{.name = usableName(name)};
    for (const Piece& piece : legendPieces()) {
        if (piece.name == "Goblin" || piece.name == "Hunter")
            addPiece(world, piece);
    }
    return world;
}

void ensurePlayerSpawn(World& world)
{
    Level& level = world.levels.at(world.startLevel());
    if (std::ranges::any_of(level.spawns, &Spawn::isForPlayers))
        return;
    if (const auto area = startingArea(level.terrain))
        level.spawns.push_back({playerTypeName.toString(), area});
}

} // namespace kz
