#pragma once

#include "app/studio/watch/map/live_map.h"
#include "engine/host/host_options.h"

#include <QObject>

class QMenu;

namespace kz {

class AtariPane;
class HostedGame;
class HostingBar;
class JoinPanel;
class WatchWorkspace;

/// Offers the Atari pane to Watch and "How to Join" to the hosting bar, and keeps both in step with the game.
/// The pane owns it.
class AtariController : public QObject {
    Q_OBJECT

public:
    AtariController(WatchWorkspace& watch, HostedGame& hosted, HostingBar& bar);

    QMenu* menu() const;

signals:
    /// Watch should come to the front.
    void attentionWanted();
    /// Plain text for the status bar.
    void notice(const QString& text);

private:
    void addJoinPanel(HostingBar& bar);
    void describeHost();
    void exportClient();
    void followGame();
    void findConnection(const TappedBeat& beat);
    const ClientInfo* atariClient() const;
    std::optional<LiveMap::Outline> viewport() const;
    void selectAtari();

    WatchWorkspace& m_watch;
    HostedGame& m_hosted;
    AtariPane* m_pane;
    JoinPanel* m_panel;
    std::optional<quint16> m_unmatchedPort; ///< Of a connection that the tap has not shown yet.
    std::optional<ClientId> m_client;       ///< In the hosted game.
    bool m_selectsNextConnection = false;
};

} // namespace kz
