#pragma once

#include "app/studio/map/heat_map.h"
#include "app/studio/widgets/workspace.h"

#include <QHash>

namespace kz {

class EditCanvas;
class EditSession;
class WorldDocument;

/// The level and world editor.
class EditWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit EditWorkspace(WorldDocument& document, QWidget* parent = nullptr);
    ~EditWorkspace() override;

    /// Lays a playtest's results over the levels, by level name. An empty hash clears them.
    void setHeatMaps(const QHash<QString, HeatMap>& byLevel);

    /// For commands that join the editor to other parts of the Studio.
    using Workspace::addMenu;

    EditSession& session() const { return *m_session; }
    EditCanvas& canvas() const { return *m_canvas; }

protected:
    void sizeDocks() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolBar* makeCentre();
    void addPanels(QMenu* viewMenu);
    const HeatMap* heatMap() const;
    void showHeatMap();

    EditSession* m_session;
    EditCanvas* m_canvas;
    QAction* m_showHeat = nullptr;
    QHash<QString, HeatMap> m_heatMaps;
    QDockWidget* m_levels = nullptr;
    QDockWidget* m_objects = nullptr;
    QDockWidget* m_things = nullptr;
    QDockWidget* m_problems = nullptr;
};

} // namespace kz
