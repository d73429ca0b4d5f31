#pragma once

#include "app/studio/editor/model/route_trace.h"

#include <QFutureWatcher>

namespace kz {

class Overlay;

/// Draws routes as the ways that their mobs walk. Those that take long to find are found in the background.
class RouteLayer : public QObject {
    Q_OBJECT

public:
    RouteLayer();
    ~RouteLayer() override;

    /// Costs little if neither has changed. If they are an edit of those before, the old picture stays until
    /// the new one has been found.
    void setRoutes(const TerrainGrid& terrain, std::vector<PatrolRoute> routes, bool isEdit);
    /// False while the background is at work.
    bool isCurrent() const { return m_current; }
    /// Where in the route a point would go that was added on this cell of a leg.
    std::optional<int> legAt(Cell cell) const;

    void paint(const Overlay& overlay, bool chosen) const;

signals:
    void traced();

private:
    TerrainGrid m_terrain;
    std::vector<PatrolRoute> m_routes;
    RouteTrace m_trace;
    bool m_current = true;
    QFutureWatcher<RouteTrace> m_search;
};

} // namespace kz
