#pragma once

#include "engine/wire/stream/messages.h"
#include "engine/wire/stream/picture.h"

#include <map>
#include <mutex>

namespace kz::stream {

/// What a player's picture should be, were there no budget.
struct Scene {
    struct Actor {
        EntityId id = 0;
        Figure figure;
    };

    View view;
    QByteArray tiles;
    Figure self;
    std::vector<Actor> others;
    Status status;
    std::array<QByteArray, LineCount> lines;
};

/// Who is in each view at one moment. Players on the same page share the work of finding out, from any
/// number of threads.
class Casting {
public:
    const std::vector<Scene::Actor>& actorsIn(const Board& board, const View& view);
    /// For the next moment. Nobody may be asking.
    void clear() { m_byView.clear(); }

private:
    struct Cast {
        std::once_flag found;
        std::vector<Scene::Actor> actors;
    };

    std::mutex m_mutex;
    std::map<std::array<int, 5>, Cast> m_byView;
};

/// Keeps one player's Scene in step with the game. It leaves the notice, the fight and the score lines to its
/// owner.
class Camera {
public:
    void shoot(Scene& scene, const Board& board, EntityId player, const Limits& limits, Casting& casting);

private:
    SharedWorld m_world;
};

} // namespace kz::stream
