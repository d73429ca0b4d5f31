#pragma once

#include "engine/view/world_looks.h"
#include "engine/wire/game_view.h"

#include <QAbstractTableModel>

namespace kz {

/// Every connection and every player: a spectator has no body, and a player whose line has dropped no client.
class Roster : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        NameColumn,
        KillsColumn,
        DeathsColumn,
        StreakColumn,
        PingColumn,
        BytesColumn,
        ProtocolColumn,
        TeamColumn,
        PointsColumn,
        LivesColumn,
        HoldsColumn,
        ColumnCount
    };

    static constexpr int sortRole = Qt::UserRole;
    static constexpr size_t mostHoldingsShown = 4;

    struct Member {
        std::optional<ClientInfo> client;
        std::optional<EntityId> player;
        Body body;

        /// By its name, which is what marks a bot on every screen and in every recording.
        bool isBot() const;
        /// Stays the same from frame to frame.
        std::pair<ClientId, EntityId> key() const;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void show(const GameView& view, const WorldLooks& looks);
    /// Sets that column's title apart.
    void markSorted(int column);
    const Member& member(int row) const { return m_members[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Member> m_members;
    SharedWorld m_world;
    WorldLooks m_looks;
    int m_sortedColumn = NameColumn;
};

/// "812 B", "12.4 kB", "3.1 MB".
QString byteText(int64_t bytes);

} // namespace kz
