#pragma once

#include "app/studio/watch/lazy_refresh.h"
#include "app/studio/watch/model/roster.h"

#include <QSortFilterProxyModel>
#include <QWidget>

class QTableView;

namespace kz {

class GameModel;

/// The roster, sorted by any column. A click selects, and a double click asks to follow.
class RosterPanel : public QWidget {
    Q_OBJECT

public:
    explicit RosterPanel(GameModel& model, QWidget* parent = nullptr);

signals:
    void followRequested(kz::EntityId player);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void chooseColumns();
    const Roster::Member& memberAt(const QModelIndex& index) const;
    void refresh();
    void showSelection();
    void picked();

    GameModel& m_model;
    Roster m_roster;
    QSortFilterProxyModel m_sorted;
    QTableView* m_table;
    LazyRefresh m_refresh;
    std::array<int, Roster::ColumnCount> m_widths{}; ///< As they were when last shown.
    bool m_showsGame = false;
    bool m_refreshing = false; ///< The selection is changing, but not by the user's hand.
};

} // namespace kz
