#include "app/studio/editor/model/group_edits.h"

namespace kz {
namespace {

bool remap(EditSession& session, World world, const ObjectGroup& group, const QString& verb,
           const CellMap& map, Step step)
{
    const QString name = verb + ' ' + titleOf(world.levels[session.levelIndex()], group);
    std::optional<CellSet> cells = moveGroup(world, session.levelIndex(), group, map);
    if (!cells)
        return false;
    ObjectGroup moved{group.objects, std::move(*cells)};
    session.document().edit(
        name, [&](World& edited) { edited = std::move(world); }, step);
    session.setGroup(std::move(moved));
    return true;
}

} // namespace

void shiftGroup(EditSession& session, const World& from, const ObjectGroup& group, Cell offset, Step step)
{
    const Level& level = from.levels[session.levelIndex()];
    const Area extent = extentOf(level, group);
    const Cell corner = cornerWithin(level.terrain.bounds(), extent, plus(cornerOf(extent), offset));
    const Cell allowed = minus(corner, cornerOf(extent));
    remap(
        session, from, group, "Move", [allowed](Cell cell) { return plus(cell, allowed); }, step);
}

void turnGroup(EditSession& session, Turn turn)
{
    const Area extent = extentOf(session.level(), session.group());
    const Area box = turnedBox(extent, turn);
    const Cell centred{extent.x + (extent.width - box.width) / 2,
                       extent.y + (extent.height - box.height) / 2};
    const CellMap map = turning(extent, turn, cornerWithin(session.level().terrain.bounds(), box, centred));
    const bool flips = turn == Turn::FlipX || turn == Turn::FlipY;
    if (!remap(session, session.world(), session.group(), flips ? "Flip" : "Rotate", map, Step::Whole))
        emit session.refused("It would not fit on the level, or two portals would share a cell.");
}

void deleteGroup(EditSession& session, const QString& verb)
{
    session.editLevel(verb + ' ' + titleOf(session.level(), session.group()),
                      [&](Level& level) { removeGroup(level, session.group()); });
}

void duplicateGroup(EditSession& session)
{
    const Level& level = session.level();
    const Area bounds = level.terrain.bounds();
    const Area extent = extentOf(level, session.group());
    const Clipping copy = clip(session.world(), level, session.group());
    for (const Cell offset :
         {Cell{extent.width, 0}, Cell{0, extent.height}, Cell{-extent.width, 0}, Cell{0, -extent.height}}) {
        if (const Cell corner = plus(cornerOf(extent), offset);
            cornerWithin(bounds, extent, corner) == corner) {
            putDown(session, "Duplicate " + titleOf(level, session.group()), copy, corner);
            return;
        }
    }
    session.hold(copy);
    emit session.notice("There is no room beside it. Click where the copy is to go.");
}

void mirrorGroup(EditSession& session, Turn flip)
{
    const Level& level = session.level();
    const Area extent = extentOf(level, session.group());
    const CellMap across = turning(level.terrain.bounds(), flip, {});
    putDown(session, "Mirror " + titleOf(level, session.group()),
            turned(clip(session.world(), level, session.group()), flip),
            cornerOf(spanning(across(cornerOf(extent)), across(lastCellOf(extent)))));
}

void toggleGroupTerrain(EditSession& session)
{
    ObjectGroup group = session.group();
    if (group.objects.empty()) {
        group.objects = objectsOn(session.level(), group.cells);
        if (group.objects.empty())
            emit session.notice("No spawn or portal stands on the selected cells.");
    } else if (group.cells.isEmpty()) {
        group.cells.insert(extentOf(session.level(), group));
    } else {
        group.cells = {};
    }
    session.setGroup(std::move(group));
}

bool putDown(EditSession& session, const QString& name, const Clipping& clipping, Cell corner)
{
    World world = session.world();
    Placement placed = place(world, session.levelIndex(), clipping, corner);
    if (!placed.fault.isEmpty()) {
        emit session.refused(placed.fault);
        return false;
    }
    session.document().replace(name, std::move(world));
    session.setGroup(std::move(placed.group));
    emit session.notice(placed.remark.trimmed());
    return true;
}

} // namespace kz
