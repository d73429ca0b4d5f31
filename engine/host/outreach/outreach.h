#pragma once

#include "engine/host/host_options.h"
#include "engine/host/public_address.h"

#include <QTimer>

#include <map>

namespace kz {

class LobbyListing;
class PortMapper;
class Rooms;

/// Makes a listening host known as far as its options ask: it has the router forward the ports, keeps the
/// rooms' public address, and lists them in the Lobby. All that is undone when it goes.
class Outreach : public QObject {
    Q_OBJECT

public:
    Outreach(Rooms& rooms, const std::vector<Listener>& listeners);
    ~Outreach() override;

    void apply(const OutreachOptions& options);

signals:
    void reported(const kz::OutreachNews& news);
    void addressChanged(const kz::PublicAddress& address);

private:
    PublicAddress addressAt(const QString& host) const;
    void settleAddress();
    void updateLobby();

    Rooms& m_rooms;
    const std::vector<Listener>& m_listeners;
    OutreachOptions m_options;
    std::optional<PublicAddress> m_found; ///< Absent while the router has yet to answer.
    std::unique_ptr<PortMapper> m_mapper;
    /// Earlier ones are kept, to withdraw in their own time.
    std::map<QUrl, std::unique_ptr<LobbyListing>> m_lobbies;
    QTimer m_lobbyClock;
};

} // namespace kz
