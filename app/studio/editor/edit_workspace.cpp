#include "app/studio/editor/edit_workspace.h"

#include "app/studio/common/icons.h"
#include "app/studio/common/map_view.h"
#include "app/studio/common/world_document.h"

namespace kz {

EditWorkspace::EditWorkspace(WorldDocument& document, QWidget* parent)
    : Workspace("Edit", parent)
    , m_document(document)
    , m_canvas(new MapView)
{
    setWindowIcon(themedIcon("brush"));
    setCentralWidget(m_canvas);
    connect(&document, &WorldDocument::changed, this, &EditWorkspace::showLevel);
    showLevel();
}

void EditWorkspace::setHeatMaps(const QHash<QString, HeatMap>& byLevel)
{
    m_heatMaps = byLevel;
    showLevel();
}

void EditWorkspace::showLevel()
{
    const Level& level = m_document.world().levels.front();
    m_canvas->setLevel(level);
    m_canvas->setHeatMap(m_heatMaps.contains(level.name) ? std::optional(m_heatMaps[level.name])
                                                         : std::nullopt);
}

} // namespace kz
