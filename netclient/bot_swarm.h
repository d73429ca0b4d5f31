#pragma once

#include "netclient/bot.h"
#include "netclient/lookout.h"

namespace kz {

/// Any number of bots, on the thread that made it.
class BotSwarm : public QObject {
    Q_OBJECT

public:
    explicit BotSwarm(BotOptions options) : m_options(std::move(options)) {}

    /// The newest leave first.
    void setCount(int count);
    void setLink(const LinkProfile& profile);
    /// Over the bots that are there now.
    Traffic traffic() const;

signals:
    void lost(const QString& cause);

private:
    BotOptions m_options;
    PathFinder m_paths;
    /// Made with the first bot, so that its socket is on their thread.
    std::unique_ptr<Lookout> m_lookout;
    std::vector<std::unique_ptr<Bot>> m_bots;
};

} // namespace kz
