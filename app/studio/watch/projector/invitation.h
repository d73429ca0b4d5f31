#pragma once

#include "engine/host/public_address.h"

#include <QObject>

namespace kz {

class HostedGame;
class LiveSource;

/// What the projector tells a room about joining the game that Watch is turned to.
class Invitation : public QObject {
    Q_OBJECT

public:
    Invitation(HostedGame& hosted, const LiveSource& live, QObject* parent = nullptr);

    /// The address for a browser, which the QR code holds. Empty if none is known.
    QString page() const;
    /// HOST:PORT/ROOM, for an Atari or a Studio. Empty if the game cannot be joined.
    QString game() const;
    /// The page's address on the local network, where page() is a public one. Many routers cannot turn a call
    /// to that back inside.
    QString pageNearby() const;
    /// Whether those addresses lead nowhere but on this computer.
    bool isPrivate() const;

    /// Another host does not say where its page is. This stands for it until Watch turns to a different host.
    void setPage(const QString& page);
    QString typedPage() const;

private:
    PublicAddress known() const;
    QString room() const;
    QString host() const;

    const LiveSource& m_live;
    PublicAddress m_hosted; ///< Kept, since finding this computer's own address is too slow for each paint.
    PublicAddress m_nearby;
    QString m_typedPage;
    QString m_typedFor;
};

} // namespace kz
