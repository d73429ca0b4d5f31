#pragma once

#include "engine/wire/classic/messages.h"
#include "engine/wire/game_view.h"
#include "netclient/link.h"

namespace kz {

inline constexpr const char* classicWatchWarning =
    "An original server has no clock: each poll advances its world by a tick, so watching speeds up the mobs "
    "for everyone who plays there. It is polled only twice a second.";

/// Turns `view` into what a classic State reply shows. The reply has no ids, names or health, so an entity is
/// taken for the nearest one of its kind in the view before, and is shown unhurt.
void showClassicState(GameView& view, const classic::StateReply& state);

/// Asks for the classic State at a slow pace, one request at a time, and never joins.
class ClassicPoller : public QObject {
    Q_OBJECT

public:
    static constexpr int pollsPerSecond = 2;

    explicit ClassicPoller(Link& link);

    /// For a new connection.
    void start();
    void stop() { m_active = false; }
    void take(const QByteArray& bytes);

signals:
    void answered(const kz::classic::StateReply& state, qint64 bytes);

private:
    void poll();

    Link& m_link;
    QTimer m_pause;
    QByteArray m_unread;
    bool m_active = false;
    bool m_waiting = false;
};

} // namespace kz
