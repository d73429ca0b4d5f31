#pragma once

#include "engine/wire/stream/messages.h"
#include "engine/wire/stream/picture.h"

#include <functional>
#include <map>
#include <span>

namespace kz::stream {

/// An actor's id is an entity's, or one of these plus a place in the state's items or shots.
inline constexpr EntityId firstItemActor = 1 << 20;
inline constexpr EntityId firstShotActor = 2 << 20;

/// What a player's picture should be, were there no budget.
struct Scene {
    struct Actor {
        EntityId id = 0;
        Figure figure;
    };

    /// How an update may mend tiles. Format 1 keeps to the released host's one Terrain record.
    enum Mending : uint8_t { OneRecord, SeveralRecords, WithCells };

    View view;
    QByteArray tiles;
    Figure self;
    std::vector<Actor> others;
    Status status;
    std::array<QByteArray, LineCount> lines;
    Mending mending = OneRecord;
    bool scrolls = false; ///< The client keeps what it has when the view moves.
    QByteArray kinds;
    MatchStatus match;
    Counters counters;
    Weapon weapon;
    uint8_t sound = 0;
    EntityId selfId = 0;
    std::map<EntityId, QByteArray> names;
    /// Holds, sides and drawings. The client may have what it likes in those that are absent.
    std::map<StringId, QByteArray> strings;
};

/// As version 1 shows a body in format 1.
Figure figureOf(const World& world, const Body& body, const Area& area);

/// The page of its level that a player is on, or that it watches while it is out.
View viewOf(const Board& board, EntityId player, const Limits& limits);

/// The level and the cell of a player, or of the one that it watches while it is out.
std::pair<int, Cell> placeWatchedBy(const Board& board, EntityId player);
/// A view that stays as it was `before` until that place nears its edge, and is then centred on it. The close
/// view shows only its middle, and so needs it to follow more closely.
View followingView(const Board& board, EntityId player, const Limits& limits, const View& before,
                   bool isClose);
/// What an Atari's close view shows of a level, round a cell.
Area closeViewAround(const Area& bounds, Cell cell);

/// Who and what is in each of some views at one moment, found once for all the players on a page. It never
/// changes, so any number of threads may read it.
class ActorsByView {
public:
    /// Calls `work` with each index below `count`, on any threads, and returns when all are done.
    using ForEach = std::function<void(size_t count, const std::function<void(size_t)>& work)>;

    /// Views may repeat.
    ActorsByView(const Board& board, std::span<const View> views, const ForEach& forEach);

    /// The view is one of those given. Items and shots have no look yet.
    const std::vector<Scene::Actor>& in(const View& view) const;

private:
    std::vector<View> m_views; ///< Sorted.
    std::vector<std::vector<Scene::Actor>> m_actors;
};

} // namespace kz::stream
