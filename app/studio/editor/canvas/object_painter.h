#pragma once

#include "app/studio/editor/canvas/overlays.h"
#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/markers.h"

namespace kz {

/// Draws the current level's spawns, routes and portal links, and the chosen mob's sight.
class ObjectPainter {
public:
    explicit ObjectPainter(const EditSession& session) : m_session(session) {}

    /// `ghost` is where the chosen mob is about to be placed.
    void paint(const Overlay& overlay, std::optional<Cell> ghost);

private:
    void paintSight(const Overlay& overlay, std::optional<Cell> ghost);
    void paintArea(const Overlay& overlay, const Spawn& spawn, const SpawnLook& look) const;
    void paintMarker(const Overlay& overlay, size_t index) const;
    void paintPortals(const Overlay& overlay) const;

    const EditSession& m_session;

    // Cached results, and the inputs that they came from.
    SharedWorld m_world;
    int m_level = 0;
    std::vector<Cell> m_markers;
    std::vector<SpawnLook> m_looks;
    std::optional<std::pair<int, Cell>> m_watcher;
    CellSet m_noticed;
};

} // namespace kz
