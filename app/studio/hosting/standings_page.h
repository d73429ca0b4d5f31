#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace kz {

class HostedGame;
class SheetView;

/// The evening's standings, and the matches that they come from.
class StandingsPage : public QWidget {
    Q_OBJECT

public:
    explicit StandingsPage(HostedGame& game, QWidget* parent = nullptr);

private:
    void startNewEvening();
    void refresh();

    HostedGame& m_game;
    SheetView* m_standings;
    SheetView* m_matches;
    QLabel* m_hint;
    QPushButton* m_newEvening;
    QPushButton* m_exportStandings;
    QPushButton* m_exportMatches;
};

} // namespace kz
