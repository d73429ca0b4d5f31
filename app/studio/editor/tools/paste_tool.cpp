#include "app/studio/editor/tools/paste_tool.h"

#include "app/studio/editor/model/group_edits.h"
#include "app/studio/editor/model/needed_parts.h"

namespace kz {

Cell PasteTool::cornerAt(const Pointer& pointer) const
{
    const Area size = session().held()->bounds();
    return cornerWithin(bounds(), size, minus(pointer.cell, middleOf(size)));
}

void PasteTool::press(const Pointer& pointer)
{
    if (!putDown(session(), "Paste", *session().held(), cornerAt(pointer)) || pointer.shift)
        return;
    ObjectGroup placed = session().group();
    session().hold({});
    session().setGroup(std::move(placed));
}

bool PasteTool::dismiss()
{
    session().hold({});
    return true;
}

Preview PasteTool::preview(const Pointer& pointer) const
{
    const std::optional<Clipping>& held = session().held();
    if (!held)
        return {};
    const Cell corner = cornerAt(pointer);
    Stamp terrain = held->terrain;
    terrain.replaceTiles(namesakeTiles(held->parts, session().world()));
    Stamp sheet(bounds());
    sheet.put(terrain, corner);
    return {.terrain = std::move(sheet),
            .box = Area{corner.x, corner.y, held->bounds().width, held->bounds().height},
            .heldCorner = corner};
}

} // namespace kz
