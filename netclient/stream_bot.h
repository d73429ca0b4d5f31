#pragma once

#include "netclient/bot.h"

namespace kz {

class StreamBot : public Bot {
public:
    StreamBot(const BotOptions& options, int index, PathFinder& paths);

    void setLink(const LinkProfile& profile) override { m_client.setLink(profile); }
    Traffic traffic() const override { return m_client.traffic(); }

private:
    void takeTurn() override;
    void learnTerrain(const stream::Picture& picture);

    PlayerClient m_client;
    QByteArray m_tiles;
    stream::View m_view;
    TerrainGrid m_terrain; ///< The view, inside a border that stands for whatever lies beyond it.
    Surroundings m_around;
};

} // namespace kz
