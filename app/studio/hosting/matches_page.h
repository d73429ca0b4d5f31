#pragma once

#include "netclient/address.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLayout;
class QMenu;
class QPushButton;

namespace kz {

class HostedGame;
class SheetView;
struct HostedRoom;

/// The rooms of the running game, and the host's say in their matches and teams.
class MatchesPage : public QWidget {
    Q_OBJECT

public:
    explicit MatchesPage(HostedGame& game, QWidget* parent = nullptr);

signals:
    void watchWanted(const kz::Address& room);

private:
    QLayout* makeMatchButtons();
    QLayout* makeTeamButtons();
    QLayout* makeRecordingRow();
    /// Runs a command on the host's thread, for the selected room.
    void inRoom(const std::function<void(HostedRoom&)>& command);
    void watchRoom();
    void offerTeams();
    void chooseFolder();
    void applyRecording();
    void refresh();

    HostedGame& m_game;
    QStringList m_teams; ///< Of the selected room.
    QString m_folder;
    SheetView* m_rooms;
    SheetView* m_players;
    QLabel* m_hint;
    QList<QPushButton*> m_commands; ///< By MatchCommand.
    QPushButton* m_watch;
    QPushButton* m_move;
    QPushButton* m_evenOut;
    QCheckBox* m_records;
    QLabel* m_shownFolder;
};

} // namespace kz
