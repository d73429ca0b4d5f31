#pragma once

#include "app/studio/watch/model/log_entry.h"

#include <QAbstractTableModel>

#include <deque>

namespace kz {

/// The latest events of the game that is shown, oldest first.
class CombatLog : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TickColumn, EventColumn, OddsColumn, RoundsColumn, PlaceColumn, ColumnCount };

    static constexpr int capacity = 20'000;

    using QAbstractTableModel::QAbstractTableModel;

    void append(const std::vector<LogEntry>& entries);
    void replace(const std::vector<LogEntry>& entries);
    /// Drops the entries of this tick and later.
    void dropFrom(Tick tick);
    const LogEntry& entry(int row) const { return m_entries[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::deque<LogEntry> m_entries;
};

/// A letter for each round, as the winner saw it: "WLW".
QString roundLetters(const LogEntry& entry);

} // namespace kz
