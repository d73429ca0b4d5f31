#pragma once

#include "engine/host/mailbox.h"
#include "engine/host/outreach/outreach_options.h"

#include <QJsonObject>

#include <condition_variable>
#include <map>
#include <thread>

class QNetworkAccessManager;

namespace kz {

struct PublicAddress;
struct RoomSummary;

/// A room as the FujiNet Lobby takes it. `toldName` is what its address ends in, if anything.
QJsonObject lobbyRecord(const RoomSummary& room, const QString& toldName, const PublicAddress& address,
                        const OutreachOptions& options);

/// Keeps rooms listed in a FujiNet Lobby for as long as this exists, from a thread of its own.
class LobbyListing {
public:
    /// `report` is called on the owner's thread, whenever the outcome changes.
    LobbyListing(const QUrl& lobby, std::function<void(const OutreachNews&)> report);
    /// Withdraws the rooms, and waits a few seconds at most for that.
    ~LobbyListing();
    Q_DISABLE_COPY_MOVE(LobbyListing)

    /// Rooms that are no longer among these are withdrawn.
    void list(const std::vector<QJsonObject>& records);
    /// Tries at once, even after a failure, and reports the outcome whatever it is.
    void askAgain();

private:
    /// By their addresses. An empty record withdraws its room.
    using Records = std::map<QString, QJsonObject>;

    void keepListed();
    /// Returns the first failure in words, if any.
    QString send(QNetworkAccessManager& network, const Records& records, bool isLast);

    QUrl m_route;
    std::function<void(const OutreachNews&)> m_report;
    Mailbox m_toOwner;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    Records m_wanted;
    bool m_asksAgain = false;
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

} // namespace kz
