#pragma once

#include "app/studio/watch/map/entity_painter.h"
#include "engine/sim/minds/path_finder.h"

namespace kz {

class GameModel;

/// What a client was last told, in a level's cells.
struct ClientKnowledge {
    int level = 0;
    Area area;
    std::vector<Cell> entities;
};

/// For the model's selected client, from its tapped traffic. `nullopt` for a spectator or a remote game.
std::optional<ClientKnowledge> knowledgeOfSelected(const GameModel& model);

/// Draws what the mobs see and where they are going, and what the selected client is being told.
class DebugOverlay {
public:
    /// The view has changed.
    void invalidate() { m_paths.reset(); }
    /// Returns a line that says what is shown.
    QString paint(QPainter& painter, const MapMoment& moment, const GameModel& model);

private:
    void paintSight(QPainter& painter, const MapMoment& moment, const std::vector<EntityId>& mobs) const;
    void paintPaths(QPainter& painter, const MapMoment& moment, const std::vector<EntityId>& mobs);

    PathFinder m_finder;
    std::optional<std::vector<std::vector<Cell>>> m_paths;
};

} // namespace kz
