#pragma once

#include "engine/sim/minds/player/remote_mind.h"
#include "netclient/bot.h"

namespace kz {

/// In a world of format 2 it plays to win, on each frame that its lookout sees. In one of format 1, or where
/// nobody may watch, it plays by its style from its picture.
class StreamBot : public Bot {
public:
    StreamBot(const BotOptions& options, int index, PathFinder& paths, Lookout& lookout);

    void setLink(const LinkProfile& profile) override { m_client.setLink(profile); }
    Traffic traffic() const override { return m_client.traffic(); }

private:
    void takeTurn() override;
    void playToWin();
    void learnTerrain(const stream::Picture& picture);

    PlayerClient m_client;
    Lookout& m_lookout;
    int m_index;
    std::optional<Skill> m_skill;
    uint64_t m_seed;
    std::optional<RemoteMind> m_winner;
    std::shared_ptr<const Atlas> m_atlas; ///< The one that `m_winner` has.
    QByteArray m_tiles;
    stream::View m_view;
    TerrainGrid m_terrain; ///< The view, inside a border that stands for whatever lies beyond it.
    Surroundings m_around;
};

} // namespace kz
