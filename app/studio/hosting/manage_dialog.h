#pragma once

#include "netclient/address.h"

#include <QDialog>

class QTabWidget;

namespace kz {

class HostedGame;
class StandingsPage;

/// The window from which a host runs an evening. It stays open beside the main one.
class ManageDialog : public QDialog {
    Q_OBJECT

public:
    enum Page : uint8_t { Rooms, Matches, Standings, Guests, Ranking, Internet };

    /// Gives `game` the settings that its pages remember. The actions belong to `parent`.
    /// `toggle` hosts or stops, from here too.
    ManageDialog(HostedGame& game, QAction* toggle, QWidget* parent);

    /// Its menu has an entry for each page.
    QAction* opener() const { return m_opener; }
    void showPage(Page page);
    bool isShowing(Page page) const;
    StandingsPage& standings() const { return *m_standings; }

signals:
    void watchWanted(const kz::Address& room);

private:
    QTabWidget* m_tabs;
    StandingsPage* m_standings;
    QAction* m_opener;
};

} // namespace kz
