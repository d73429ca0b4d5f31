#pragma once

#include "netclient/bot.h"

#include <QThread>

namespace kz {

class BotSwarm;

/// A BotSwarm on a thread of its own, so that bots play on whatever the caller's thread is doing. They leave
/// when it goes.
class BotThread {
public:
    explicit BotThread(const BotOptions& options);
    ~BotThread();
    Q_DISABLE_COPY_MOVE(BotThread)

    void setCount(int count);
    void setLink(const LinkProfile& profile);

private:
    QThread m_thread;
    BotSwarm* m_swarm; ///< Deleted on the thread, as that ends.
};

} // namespace kz
