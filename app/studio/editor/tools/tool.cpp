#include "app/studio/editor/tools/object_tool.h"
#include "app/studio/editor/tools/paint_tools.h"
#include "app/studio/editor/tools/placing_tools.h"
#include "app/studio/editor/tools/select_tool.h"

namespace kz {

std::unique_ptr<Tool> makeTool(ToolKind kind, EditSession& session)
{
    switch (kind) {
    case ToolKind::Brush:
    case ToolKind::Eraser: return std::make_unique<BrushTool>(session, kind == ToolKind::Eraser);
    case ToolKind::Line: return std::make_unique<LineTool>(session);
    case ToolKind::Rectangle: return std::make_unique<ShapeTool>(session, Shape::Rectangle);
    case ToolKind::Ellipse: return std::make_unique<ShapeTool>(session, Shape::Ellipse);
    case ToolKind::Fill: return std::make_unique<FillTool>(session);
    case ToolKind::Picker: return std::make_unique<PickerTool>(session);
    case ToolKind::Select:
    case ToolKind::Wand: return std::make_unique<SelectTool>(session, kind == ToolKind::Wand);
    case ToolKind::Objects: return std::make_unique<ObjectTool>(session);
    case ToolKind::Spawn: return std::make_unique<SpawnTool>(session);
    case ToolKind::Route: return std::make_unique<RouteTool>(session);
    case ToolKind::Portal: break;
    }
    return std::make_unique<PortalTool>(session);
}

} // namespace kz
