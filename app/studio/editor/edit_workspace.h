#pragma once

#include "app/studio/common/heat_map.h"
#include "app/studio/common/workspace.h"

#include <QHash>

namespace kz {

class MapView;
class WorldDocument;

/// The level and world editor.
class EditWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit EditWorkspace(WorldDocument& document, QWidget* parent = nullptr);

    /// Lays a playtest's results over the levels, by level name. An empty hash clears them.
    void setHeatMaps(const QHash<QString, HeatMap>& byLevel);

private:
    void showLevel();

    WorldDocument& m_document;
    MapView* m_canvas;
    QHash<QString, HeatMap> m_heatMaps;
};

} // namespace kz
