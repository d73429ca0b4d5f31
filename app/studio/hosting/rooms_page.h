#pragma once

#include "app/studio/hosting/room_setup.h"

#include <QWidget>

#include <map>

class QComboBox;
class QLabel;
class QLayout;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace kz {

class Banner;
class HostedGame;
class NumberField;

/// Sets up the game's rooms, their worlds and the bots that fill them, and remembers all that.
class RoomsPage : public QWidget {
    Q_OBJECT

public:
    explicit RoomsPage(HostedGame& game, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeRoomColumn();
    QLayout* makeWorldColumn();
    QLayout* makeFillRow();
    /// Gives the button a menu of the bundled worlds and of files. `take` gets only worlds that can be
    /// played.
    void offerWorlds(QPushButton* button, void (RoomsPage::*take)(const QString& path));
    const RoomWorld& worldAt(const QString& path);

    void addRoom(const QString& path);
    void removeRoom();
    void rename();
    void addWorld(const QString& path);
    void removeWorld();
    void moveWorld(int by);
    /// Takes the rooms as they now are, and selects a room and a row of its worlds.
    void change(const std::vector<RoomSetup>& rooms, int room, int worldRow);
    void applyFill();

    int roomIndex() const;
    /// How many rows of the list come before the room's own worlds: the open world's, in the first room.
    int fixedRows() const { return roomIndex() == 0 ? 1 : 0; }
    void showRoom();
    void showWorld();
    void showState();

    HostedGame& m_game;
    std::map<QString, RoomWorld> m_loaded; ///< Since the page was last shown.
    Banner* m_banner;
    QListWidget* m_rooms;
    QPushButton* m_addRoom;
    QPushButton* m_removeRoom;
    QLineEdit* m_name;
    QListWidget* m_worlds;
    QPushButton* m_removeWorld;
    QPushButton* m_earlier;
    QPushButton* m_later;
    QLabel* m_complaint;
    QLabel* m_hint;
    NumberField* m_fill;
    QComboBox* m_skill;
};

} // namespace kz
