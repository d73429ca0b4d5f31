#pragma once

#include "engine/sim/minds/player/player_mind.h"

#include <deque>

namespace kz {

/// A PlayerMind at the far end of a socket. Its orders take a while to show, so it measures how long, and
/// decides for where its body will be by the time that they arrive.
class RemoteMind {
public:
    RemoteMind(std::shared_ptr<const Atlas> atlas, Skill skill, uint64_t seed);

    /// Takes its body from each frame, and says whether it wants a turn.
    bool follow(const Body& self, GameTime now);
    /// For the frame just followed. It changes the view into the one that it expects.
    Orders decide(PageView& view, RouteFinder& routes);

    /// Beyond the one tick that an order takes to show over no distance.
    GameTime lag() const { return m_delays.empty() ? 0 : std::ranges::min(m_delays); }

private:
    struct Pose {
        Spot spot;
        Direction facing = Direction::Up;

        bool operator==(const Pose&) const = default;
    };
    struct SentMove {
        GameTime sent = 0;
        Pose after; ///< For one who keeps moving, only the facing.
    };
    struct SentBomb {
        GameTime sent = 0;
        SeenShot shot;
    };

    void confirm(const Pose& seen, GameTime now);
    void expect(GameTime now);
    void showUnanswered(PageView& view);
    bool isClear(const PageView& view, Cell cell) const;
    void noteSent(const Orders& orders, const PageView& view);

    std::shared_ptr<const Atlas> m_atlas;
    PlayerMind m_mind;
    Pose m_seen;
    Pose m_expected;
    GameTime m_lastStep = 0;    ///< To within a tick, when one who keeps moving last did.
    std::vector<Cell> m_passed; ///< From where it is seen, up to where it is expected.
    std::deque<SentMove> m_moves;
    std::deque<SentBomb> m_bombs;
    std::deque<GameTime> m_delays; ///< The last few.
};

} // namespace kz
