#pragma once

#include "engine/sim/minds/bot_mind.h"
#include "engine/sim/minds/player/skill.h"
#include "netclient/player_client.h"

namespace kz {

class Lookout;

struct BotOptions {
    Address address;
    bool classic = false; ///< The Long dialect, rather than the stream.
    stream::Limits limits;
    LinkProfile link;
    uint64_t seed = 0;
    std::optional<Skill> skill = Skill::Regular; ///< In a world of format 2. A mixed crowd if absent.
    bool belongsToHost = false; ///< It says that it is a bot, which keeps it out of the ranking.
};

/// A bot that plays over a real socket.
class Bot : public QObject {
    Q_OBJECT

public:
    static std::unique_ptr<Bot> create(const BotOptions& options, int index, PathFinder& paths,
                                       Lookout& lookout);

    virtual void setLink(const LinkProfile& profile) = 0;
    virtual Traffic traffic() const = 0;

signals:
    void lost(const QString& cause);

protected:
    Bot(const BotOptions& options, int index, PathFinder& paths);

    /// Called BotMind::stepsPerSecond times a second.
    virtual void takeTurn() = 0;
    const QString& name() const { return m_name; }
    std::optional<Direction> decide(const Surroundings& around) { return m_mind.decide(around, m_paths); }
    /// Counts a turn spent dead, and says when it is time to come back.
    bool hasMournedEnough();

private:
    QString m_name;
    BotMind m_mind;
    PathFinder& m_paths;
    QTimer m_turns;
    int m_turnsDead = 0;
};

} // namespace kz
