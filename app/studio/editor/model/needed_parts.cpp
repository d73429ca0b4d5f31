#include "app/studio/editor/model/needed_parts.h"

#include "engine/world/art/appearance.h"
#include "engine/world/art/own_drawings.h"
#include "engine/world/references.h"
#include "engine/world/unused_name.h"

#include <set>

namespace kz {
namespace {

using SourcePart = std::pair<ParameterGroup, int>;

/// In the order of Referent, less drawings.
constexpr std::array referredGroups{ParameterGroup::Tile, ParameterGroup::Item, ParameterGroup::Weapon,
                                    ParameterGroup::Team, ParameterGroup::Mob};

/// `source` has one level, with the clipping's spawns.
std::set<SourcePart> lackingParts(const World& world, const World& source, const Stamp& terrain)
{
    const std::vector<Reference> references = referencesIn(source);
    std::set<SourcePart> lacking;
    const std::function<void(ParameterGroup, const QString&)> need = [&](ParameterGroup group,
                                                                         const QString& name) {
        const auto index = findPart(source, group, name);
        if (!index || findPart(world, group, name) || !lacking.emplace(group, *index).second)
            return;
        for (const Reference& use : references) {
            if (use.group == group && use.index == *index && use.referent != Referent::Drawing)
                need(referredGroups.at(static_cast<size_t>(use.referent)), use.name);
        }
    };
    for (const Reference& use : references) {
        if (use.group == ParameterGroup::Spawn)
            need(referredGroups.at(static_cast<size_t>(use.referent)), use.name);
    }
    std::vector<bool> used(source.tileCount());
    terrain.cells().forEach([&](Cell cell) { used[terrain.terrain().tileAt(cell).id] = true; });
    for (int id = firstOwnTile; id < source.tileCount(); ++id) {
        if (used[id])
            need(ParameterGroup::Tile, source.tileName(id));
    }
    return lacking;
}

/// A mob and an item may not share a name.
void renameClashes(const World& world, World& source, const std::set<SourcePart>& lacking)
{
    for (const auto& [group, index] : lacking) {
        const QString name = nameOf(source, group, index);
        if (!nameFault(world, group, countOf(world, group), name))
            continue;
        const QString free =
            unusedName(name, namesOf(world, Referent::Mob) + namesOf(world, Referent::Item) +
                                 namesOf(source, Referent::Mob) + namesOf(source, Referent::Item));
        renamePart(source, group, index, free);
    }
}

/// Returns the `art` that shows the same in `world`. A part may be shown by a drawing that it does not name.
QString bringDrawing(World& world, const World& source, const Appearance& appearance, const QString& art)
{
    Drawing drawing = *appearance.drawing;
    if (std::ranges::count(source.drawings, drawing) == 0)
        return art;
    const auto namesAnother = [&](const QString& name) {
        Drawing renamed = drawing;
        renamed.name = name;
        const Drawing* namesake = findDrawing(world, name);
        return namesake && *namesake != renamed;
    };
    drawing.name = unusedName(drawing.name, namesAnother);
    if (!findDrawing(world, drawing.name))
        world.drawings.push_back(drawing);
    return drawing.name;
}

void addCopy(World& world, const World& source, SourcePart part)
{
    const auto add = [&](auto& parts, const auto& original, const Appearance& appearance) {
        parts.emplace_back(original).art = bringDrawing(world, source, appearance, original.art);
    };
    const int index = part.second;
    switch (part.first) {
    case ParameterGroup::Mob: return add(world.mobs, source.mobs[index], appearanceOfMob(source, index));
    case ParameterGroup::Item: return add(world.items, source.items[index], appearanceOfItem(source, index));
    case ParameterGroup::Weapon:
        return add(world.weapons, source.weapons[index], appearanceOfShot(source, index, Direction::Right));
    case ParameterGroup::Team: return world.teams.push_back(source.teams[index]);
    default: break;
    }
    add(world.tiles, source.tiles[index], appearanceOfTile(source, firstOwnTile + index));
    char32_t& mark = world.tiles.back().mark;
    for (char32_t spare = 'A'; markFault(world, static_cast<int>(world.tiles.size()) - 1, mark); ++spare)
        mark = spare;
}

} // namespace

std::vector<Tile> namesakeTiles(const World& source, const World& world)
{
    std::vector<Tile> tiles;
    tiles.reserve(source.tileCount());
    for (int id = 0; id < source.tileCount(); ++id)
        tiles.push_back(world.findTile(source.tileName(id)).value_or(source.tile(id).like));
    return tiles;
}

Placement bringNeededParts(World& world, Clipping& clipping)
{
    World& source = clipping.parts;
    source.levels = {{.spawns = std::move(clipping.spawns)}};
    const std::set<SourcePart> lacking = lackingParts(world, source, clipping.terrain);
    renameClashes(world, source, lacking);
    clipping.spawns = std::move(source.levels.front().spawns);
    source.levels.clear();

    QStringList added;
    for (const SourcePart& part : lacking) {
        added << nameOf(source, part.first, part.second);
        if (const GroupInfo& kind = infoOf(part.first); countOf(world, part.first) >= kind.most)
            return {.fault = QString("There is no room for %1: a world can have at most %2 %3s.")
                                 .arg(added.last(), QString::number(kind.most), kind.key)};
        addCopy(world, source, part);
    }
    if (world.drawings.size() > maxDrawings)
        return {.fault = QString("A world can have at most %1 drawings.").arg(maxDrawings)};
    clipping.terrain.replaceTiles(namesakeTiles(source, world));
    return {.remark = added.isEmpty() ? QString() : "Added " + added.join(", ") + " to this world. "};
}

} // namespace kz
