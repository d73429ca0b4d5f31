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

    /// Asks first if the standings would be missed: they rank several people, and have not been exported.
    bool mayBeDropped(QWidget* asker);

private:
    bool exportStandings(QWidget* asker);
    void startNewEvening();
    void refresh();

    HostedGame& m_game;
    SheetView* m_standings;
    SheetView* m_matches;
    QLabel* m_hint;
    QPushButton* m_newEvening;
    QPushButton* m_exportStandings;
    QPushButton* m_exportMatches;
    QByteArray m_exported;
};

} // namespace kz
