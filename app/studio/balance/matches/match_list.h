#pragma once

#include "engine/export/csv.h"

#include <QWidget>

class QTreeWidget;

namespace kz {

class Playtester;
class Replayer;

/// Every match of the latest playtest, to sort and to watch. Its actions() belong in a menu.
class MatchList : public QWidget {
    Q_OBJECT

public:
    MatchList(const Playtester& playtester, Replayer& replayer);

    Table table() const;

private:
    void listMatches();

    const Playtester& m_playtester;
    QTreeWidget* m_list;
};

} // namespace kz
