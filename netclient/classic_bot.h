#pragma once

#include "engine/wire/classic/messages.h"
#include "netclient/bot.h"

namespace kz {

/// Plays as a stock Long client does: one request at a time, and blind to walls until it walks into them.
class ClassicBot : public Bot {
public:
    ClassicBot(const BotOptions& options, int index, PathFinder& paths);

    /// The classic protocol has no way to survive a lost byte, so the profile's loss is left out.
    void setLink(const LinkProfile& profile) override;
    Traffic traffic() const override;

private:
    void takeTurn() override;
    void ask(const classic::Request& request);
    void join();
    void take(const QByteArray& bytes);
    void handle(const classic::Reply& reply, int size);

    Link m_link;
    bool m_belongsToHost;
    QByteArray m_unread;
    bool m_waiting = true;
    int m_turnsStalled = 0; ///< In the middle of a reply.
    QByteArray m_id;
    bool m_dead = false;
    std::optional<Direction> m_lastStep;
    TerrainGrid m_terrain{pageWidth, pageHeight};
    Surroundings m_around;
    Traffic m_traffic;
};

} // namespace kz
