#pragma once

#include "app/studio/editor/canvas/overlays.h"
#include "app/studio/editor/canvas/route_layer.h"
#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/markers.h"

namespace kz {

/// Draws the current level's spawns, routes and portal links, and the chosen mob's sight.
class ObjectPainter : public QObject {
    Q_OBJECT

public:
    explicit ObjectPainter(const EditSession& session);

    /// `ghost` is where the chosen mob is about to be placed.
    void paint(const Overlay& overlay, std::optional<Cell> ghost);
    /// The objects of the session's held clipping, with its corner on that cell.
    void paintHeld(const Overlay& overlay, Cell corner) const;
    /// See RouteLayer::legAt(). It is of the chosen spawn's route.
    std::optional<int> routeLegAt(Cell cell);
    bool hasAllRoutes();
    /// Of the spawn whose figure is drawn on that cell, or empty.
    QString nameAt(Cell cell);

signals:
    /// Routes have been found in the background.
    void changed();

private:
    void followSession();
    void paintSight(const Overlay& overlay, std::optional<Cell> ghost);
    void paintArea(const Overlay& overlay, int index) const;
    void paintMarker(const Overlay& overlay, int index) const;
    void paintPortals(const Overlay& overlay) const;
    void paintPortalLabels(const Overlay& overlay) const;

    const EditSession& m_session;

    // Cached results, and the inputs that they came from.
    SharedWorld m_world;
    int m_level = 0;
    std::vector<ObjectRef> m_chosen;
    bool m_inObjectTool = false;
    RouteLayer m_routes;
    RouteLayer m_chosenRoutes;
    std::vector<Cell> m_markers;
    std::vector<SpawnLook> m_looks;
    std::optional<std::pair<int, Cell>> m_watcher;
    CellSet m_noticed;
};

} // namespace kz
