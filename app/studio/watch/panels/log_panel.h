#pragma once

#include "app/studio/watch/lazy_refresh.h"
#include "app/studio/watch/model/log_entry.h"
#include "engine/export/csv.h"

#include <QPersistentModelIndex>
#include <QWidget>

class QComboBox;
class QTableView;
class QToolButton;

namespace kz {

class CombatLog;
class LogFilter;

/// The combat log, filtered by name and kind. It follows the newest row unless it is being read: scrolled
/// back, or under the pointer.
class LogPanel : public QWidget {
    Q_OBJECT

public:
    explicit LogPanel(CombatLog& log, QWidget* parent = nullptr);

    /// The rows that pass the filter.
    Table table() const;
    QAction* exportAction() const { return m_export; }

    /// Makes space for the world's places. For a game, it offers the filters for pickups and results.
    void suit(const SharedWorld& world, bool isGame);

signals:
    /// A row was clicked.
    void entryChosen(const kz::LogEntry& entry);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void keepPlaceThroughRemovals();
    void choose(const QModelIndex& index);
    void scroll();
    void showNewest();
    void exportCsv();

    LogFilter* m_filter;
    QTableView* m_table;
    QComboBox* m_kind;
    QToolButton* m_newest;
    QAction* m_export;
    LazyRefresh m_scroll;
    SharedWorld m_suited;
    bool m_following = true;
    bool m_pointedAt = false;
    QPersistentModelIndex m_top;
};

} // namespace kz
