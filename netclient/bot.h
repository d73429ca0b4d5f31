#pragma once

#include "engine/sim/minds/bot_mind.h"
#include "netclient/player_client.h"

namespace kz {

struct BotOptions {
    Address address;
    bool classic = false; ///< The Long dialect, rather than the stream.
    stream::Limits limits;
    LinkProfile link;
    uint64_t seed = 0;
};

/// A BotMind that plays over a real socket, knowing only what its protocol tells it.
class Bot : public QObject {
    Q_OBJECT

public:
    static std::unique_ptr<Bot> create(const BotOptions& options, int index, PathFinder& paths);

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
