#pragma once

#include "engine/wire/framing.h"
#include "engine/wire/stream/messages.h"
#include "netclient/link.h"

namespace kz {

/// A host's rooms, kept up to date until close().
class RoomList : public QObject {
    Q_OBJECT

public:
    explicit RoomList(QObject* parent = nullptr);

    void open(const Address& address);
    void close();
    /// Empty until the host has answered, and for one of the first release.
    const std::vector<stream::ListedRoom>& rooms() const { return m_rooms; }

signals:
    void changed();

private:
    void ask();
    void take(const QByteArray& bytes);
    void show(std::vector<stream::ListedRoom> rooms);

    Link m_link;
    QTimer m_again;
    FrameSplitter m_frames{stream::maxBudget};
    std::vector<stream::ListedRoom> m_rooms;
    std::vector<stream::ListedRoom> m_arriving;
};

} // namespace kz
