#pragma once

#include "engine/view/stream/actor_set.h"
#include "engine/wire/stream/messages.h"

#include <QHash>

#include <functional>
#include <map>
#include <span>

namespace kz::stream {

/// What a player's picture should be, were there no budget.
struct Scene {
    /// How an update may mend tiles. Format 1 keeps to the released host's one Terrain record.
    enum Mending : uint8_t { OneRecord, SeveralRecords, WithCells };

    View view;
    QByteArray tiles;
    Figure self;
    EntityId selfId = 0;
    ActorSet actors; ///< Players may share one, so the player may be among them, and then counts for nothing.
    Status status;
    std::array<QByteArray, LineCount> lines;
    Mending mending = OneRecord;
    bool scrolls = false; ///< The client keeps what it has when the view moves.
    QByteArray kinds;
    MatchStatus match;
    Counters counters;
    Weapon weapon;
    uint8_t sound = 0;
    QHash<EntityId, QByteArray> names; ///< Those that are out of view are not sent.
    /// Holds, sides and drawings. The client may have what it likes in those that are absent.
    std::map<StringId, QByteArray> strings;

    /// Where nearness is measured from.
    Cell centre() const
    {
        return self.present ? self.cell() : Cell{view.area.width / 2, view.area.height / 2};
    }
    /// A copy of the actors, without the player.
    std::vector<Actor> others() const;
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
    const ActorSet& in(const View& view) const;

private:
    std::vector<View> m_views; ///< Sorted.
    std::vector<ActorSet> m_actors;
};

} // namespace kz::stream
