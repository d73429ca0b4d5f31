#pragma once

#include "engine/wire/stream/messages.h"
#include "engine/wire/stream/picture.h"

#include <functional>
#include <span>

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

/// The page of its level that a player is on.
View viewOf(const Board& board, EntityId player, const Limits& limits);

/// Who is in each of some views at one moment, found once for all the players on a page. It never changes, so
/// any number of threads may read it.
class ActorsByView {
public:
    /// Calls `work` with each index below `count`, on any threads, and returns when all are done.
    using ForEach = std::function<void(size_t count, const std::function<void(size_t)>& work)>;

    /// Views may repeat.
    ActorsByView(const Board& board, std::span<const View> views, const ForEach& forEach);

    /// The view is one of those given.
    const std::vector<Scene::Actor>& in(const View& view) const;

private:
    std::vector<View> m_views; ///< Sorted.
    std::vector<std::vector<Scene::Actor>> m_actors;
};

/// Keeps one player's Scene in step with the game. It leaves the notice, the fight and the score lines to its
/// owner.
class Camera {
public:
    /// `actors` includes this player's view.
    void shoot(Scene& scene, const Board& board, EntityId player, const Limits& limits,
               const ActorsByView& actors);
    /// For a player who shares the work with nobody.
    void shoot(Scene& scene, const Board& board, EntityId player, const Limits& limits);

private:
    SharedWorld m_world;
};

} // namespace kz::stream
